package org.jeton.ui.assist;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.swt.SWT;
import org.jeton.assist.Proposal;
import org.jeton.diagram.change.SetStatement;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.ui.text.CodeViewer;

/** Offers the words that can stand at the cursor: when asked, and a moment after a dot. */
final class Completion {
    private static final int PAUSE_MILLIS = 250;
    private static final int MOST_OFFERS = 500;

    /** Every object has these methods, and no net should call them. */
    private static final Set<String> MONITOR_METHODS =
            Set.of("void wait()", "void wait(long)", "void wait(long, int)", "void notify()", "void notifyAll()");

    private final AssistedViewer assisted;
    private final ProposalPopup popup;
    private final Runnable nothingFound;
    private final Runnable afterDot = this::offerMembers;
    /** An answer is stale once a proposal has been taken since its question. */
    private int taken;

    Completion(AssistedViewer assisted, ProposalPopup popup, Runnable nothingFound) {
        this.assisted = assisted;
        this.popup = popup;
        this.nothingFound = nothingFound;
        var widget = assisted.viewer().getTextWidget();
        widget.addListener(SWT.KeyDown, event -> {
            if (event.character == '.') {
                widget.getDisplay().timerExec(PAUSE_MILLIS, afterDot);
            }
        });
    }

    void offer() {
        offer(true);
    }

    private void offerMembers() {
        if (assisted.isOpen()) {
            int start = wordStart();
            var before = assisted.text().substring(Math.max(0, start - 40), start);
            // The dot of a number starts no name.
            if (before.endsWith(".") && !before.matches("(?s)(.*\\W)?\\d+\\.")) {
                offer(false);
            }
        }
    }

    private void offer(boolean asked) {
        int caret = assisted.caret();
        int start = wordStart();
        var before = assisted.text().substring(0, caret);
        int takenBefore = taken;
        assisted.ask(
                (excerpt, assistant) -> assistant.complete(excerpt.span().start() + caret, JdtEngine.ENGINE),
                proposals -> {
                    if (taken != takenBefore
                            || !assisted.viewer().getTextWidget().isFocusControl()) {
                        return;
                    }
                    var word = wordSince(before, start);
                    if (asked && proposals.isEmpty()) {
                        nothingFound.run();
                    } else if (asked || proposals.stream().noneMatch(one -> word.equals(Optional.of(one.word())))) {
                        popup.show(() -> offers(proposals, before, start));
                    }
                });
    }

    private int wordStart() {
        return JavaText.wordStart(assisted.text(), assisted.caret());
    }

    /** The word before the cursor, if all that has been typed since the question belongs to it. */
    private Optional<String> wordSince(String before, int start) {
        return assisted.caret() >= before.length()
                        && wordStart() == start
                        && assisted.text().startsWith(before)
                ? Optional.of(assisted.text().substring(start, assisted.caret()))
                : Optional.empty();
    }

    private List<Offer> offers(List<Proposal> proposals, String before, int start) {
        return wordSince(before, start).stream()
                .flatMap(word -> proposals.stream()
                        .filter(proposal -> !MONITOR_METHODS.contains(proposal.detail()))
                        .filter(proposal -> start + word.length() == before.length() || matches(word, proposal.word())))
                .limit(MOST_OFFERS)
                .map(proposal -> new Offer(label(proposal), icon(proposal.kind()), () -> insert(proposal, start)))
                .toList();
    }

    private static boolean matches(String typed, String word) {
        return word.regionMatches(true, 0, typed, 0, typed.length())
                || CharOperation.camelCaseMatch(typed.toCharArray(), word.toCharArray());
    }

    /** As in Eclipse, the name comes first: {@code size() : int}. */
    private static String label(Proposal proposal) {
        var detail = proposal.detail();
        int name = (detail + "(").indexOf(" " + proposal.word() + "(");
        if (proposal.kind() != Proposal.Kind.TYPE && name >= 0) {
            return detail.substring(name + 1) + " : " + detail.substring(0, name);
        }
        return detail.isEmpty() ? proposal.word() : proposal.word() + " – " + detail;
    }

    private static String icon(Proposal.Kind kind) {
        return switch (kind) {
            case PLACE, TRANSITION -> kind.name().toLowerCase(Locale.ROOT);
            case VARIABLE, FIELD -> "word-variable";
            case METHOD -> "word-method";
            case TYPE, PACKAGE -> "word-type";
            case KEYWORD -> "word-keyword";
        };
    }

    private void insert(Proposal proposal, int start) {
        taken++;
        var text = assisted.text();
        boolean call = proposal.kind() == Proposal.Kind.METHOD
                && !text.startsWith("(", assisted.caret())
                && !text.startsWith("::", start - 2);
        var inserted = proposal.word() + (call ? "()" : "");
        assisted.replace(new Span(start, assisted.caret()), inserted);
        boolean takesArguments = call && !proposal.detail().endsWith("()");
        assisted.viewer().setSelectedRange(start + inserted.length() - (takesArguments ? 1 : 0), 0);
        if (!proposal.missingImport().isEmpty()) {
            addImport(proposal.missingImport());
        }
    }

    private void addImport(String type) {
        if (assisted.viewer().content() == CodeViewer.Content.NET) {
            var text = assisted.text();
            assisted.ask(
                    (_, assistant) -> assistant.importing(type),
                    edit -> edit.filter(found -> assisted.text()
                                    .regionMatches(0, text, 0, found.span().end()))
                            .ifPresent(found -> assisted.replace(found.span(), found.text())));
        } else {
            assisted.submit()
                    .accept(source -> new SetStatement(
                                    SetStatement.Kind.IMPORT,
                                    source.net()
                                            .statements(Statement.Import.class)
                                            .size(),
                                    type)
                            .plan(source));
        }
    }
}
