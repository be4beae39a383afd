package org.jeton.ui.assist;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.SourceVersion;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.ListDialog;
import org.jeton.assist.Excerpt;
import org.jeton.assist.FileSpan;
import org.jeton.assist.RenameSymbol;
import org.jeton.assist.Symbol;
import org.jeton.diagram.edit.Refusal;
import org.jeton.language.model.Span;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.project.HelperNames;
import org.jeton.ui.project.NetSearcher;

/** What can be done with a name in a viewer: explain it, go to its declaration, and rename it. */
record NameActions(AssistedViewer assisted, Assistance.Host host) {
    private record Found(Excerpt excerpt, Optional<Symbol> symbol, Optional<FileSpan> elsewhere) {}

    /** For the thread of a hover, which may wait. */
    Optional<String> explain(int offset) {
        return Optional.ofNullable(PlatformUI.getWorkbench()
                        .getDisplay()
                        .syncCall(() -> assisted.isOpen() ? assisted.snapshot().get() : null))
                .flatMap(typed -> assisted.questions().ask(typed, at(offset)).join())
                .flatMap(Found::symbol)
                .map(symbol -> (symbol.signature() + "\n\n" + symbol.doc()).strip());
    }

    void goToDefinition() {
        withDeclaration(found -> {
            if (found.elsewhere().isPresent()) {
                host.open(found.elsewhere().get());
                return;
            }
            var declaration = declarationOf(found).orElseThrow();
            found.excerpt()
                    .inside(declaration)
                    .ifPresentOrElse(
                            span -> {
                                assisted.viewer().setSelectedRange(span.start(), span.length());
                                assisted.viewer().revealRange(span.start(), span.length());
                            },
                            () -> host.show(found.excerpt().inStored(declaration)));
        });
    }

    void findReferences() {
        int caret = assisted.caret();
        assisted.ask(
                at(caret),
                found -> inJava(found)
                        .ifPresentOrElse(
                                HelperNames::findReferences,
                                () -> assisted.ask(
                                        (excerpt, assistant) -> assistant.references(
                                                excerpt.span().start() + caret, Map.of()),
                                        this::choose)));
    }

    private void choose(Set<FileSpan> mentions) {
        if (mentions.isEmpty()) {
            host.say("The cursor is not on a name.");
            return;
        }
        var dialog = new ListDialog(Ui.shell());
        dialog.setTitle("References");
        dialog.setHelpAvailable(false);
        dialog.setWidthInChars(90);
        dialog.setContentProvider(ArrayContentProvider.getInstance());
        dialog.setLabelProvider(NetSearcher.labels());
        dialog.setInput(mentions);
        dialog.setInitialSelections(mentions.iterator().next());
        if (dialog.open() == Window.OK && dialog.getResult().length > 0) {
            host.open((FileSpan) dialog.getResult()[0]);
        }
    }

    private static Optional<FileSpan> inJava(Found found) {
        return found.symbol().map(Symbol::inJava);
    }

    void rename() {
        withDeclaration(found -> {
            var old = found.symbol().orElseThrow().name();
            Dialogs.askText(
                            "Rename",
                            "New name for " + old + ", wherever the net uses it:",
                            old,
                            name -> SourceVersion.isIdentifier(name.strip()) ? null : "A name is a Java identifier.")
                    .filter(name -> !name.equals(old))
                    .ifPresent(name -> rename(found, old, name));
        });
    }

    private void rename(Found found, String old, String name) {
        if (inJava(found).isPresent()) {
            HelperNames.rename(inJava(found).get(), name);
            return;
        }
        if (found.elsewhere().isPresent()) {
            host.renameIn(found.elsewhere().get(), name);
            return;
        }
        int start = found.excerpt().inStored(declarationOf(found).orElseThrow()).start();
        assisted.submit()
                .accept(new RenameSymbol(
                        host.file(),
                        source -> {
                            if (!source.text().startsWith(old, start)) {
                                throw new Refusal("The net does not have " + old + " as it is typed here.");
                            }
                            return start;
                        },
                        name));
    }

    private void withDeclaration(Consumer<Found> action) {
        assisted.ask(at(assisted.caret()), found -> {
            if (declarationOf(found).isPresent() || found.elsewhere().isPresent()) {
                action.accept(found);
            } else {
                host.say(found.symbol()
                        .map(symbol -> symbol.name() + " is declared outside the project.")
                        .orElse("The cursor is not on a name that the net declares."));
            }
        });
    }

    private static Optional<Span> declarationOf(Found found) {
        return found.symbol().map(Symbol::declaration);
    }

    private static AssistantQueue.Question<Found> at(int offset) {
        return (excerpt, assistant) -> {
            var symbol = assistant.symbolAt(excerpt.span().start() + offset);
            var declaration = symbol.map(Symbol::declaration).filter(span -> !assistant.isOwn(span));
            return new Found(
                    excerpt,
                    symbol,
                    declaration.isEmpty()
                            ? symbol.map(Symbol::inJava)
                            : Optional.of(assistant.locate(declaration.get())));
        };
    }
}
