package org.jeton.ui.assist;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jeton.assist.Assistant;
import org.jeton.assist.Excerpt;

/** Offers the ways to mend the problems on the cursor's line. */
record QuickFixes(AssistedViewer assisted, ProposalPopup popup, Runnable nothingFound) {
    void offer() {
        var text = assisted.text();
        int caret = assisted.caret();
        assisted.ask((excerpt, assistant) -> find(excerpt, assistant, text, caret), offers -> {
            if (offers.isEmpty()) {
                nothingFound.run();
            } else {
                popup.show(() -> assisted.text().equals(text) ? offers : List.of());
            }
        });
    }

    private List<Offer> find(Excerpt excerpt, Assistant assistant, String text, int caret)
            throws IOException, InterruptedException {
        int lineStart = text.lastIndexOf('\n', caret - 1) + 1;
        int lineEnd = (text + "\n").indexOf('\n', caret);
        var offers = new ArrayList<Offer>();
        for (var problem : assistant.problems()) {
            if (excerpt.inside(problem.span())
                    .filter(span -> lineStart <= span.start() && span.start() <= lineEnd)
                    .isPresent()) {
                for (var fix : assistant.fixes(problem)) {
                    offers.add(new Offer(fix.title(), "fix", () -> assisted.apply(excerpt, fix.edit())));
                }
            }
        }
        return offers;
    }
}
