package org.jeton.ui.stepping;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.ui.IEditorPart;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Span;
import org.jeton.ui.canvas.DiagramCanvas;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.player.Player;
import org.jeton.ui.text.LineSpans;
import org.jeton.ui.text.TextPage;
import org.jeton.ui.workbench.Editors;
import org.jeton.ui.workbench.Pages;

/** An editor with a net in it, which the views and the commands of stepping follow. */
public interface ShowsNet extends IEditorPart, Editors.WithLines {
    NetDocument document();

    Pages pages();

    default TextPage textPage() {
        return pages().text();
    }

    /** The page in front, if it steps the net. */
    Optional<PlayerPage> playerPage();

    /** The players of all its pages, in front or not. */
    Stream<Player> players();

    /** The canvas in front, or else the main one. */
    DiagramCanvas frontCanvas();

    default boolean showsText() {
        return pages().shows(pages().textSash());
    }

    /** Turns to the text, at a span. */
    default void reveal(Span span) {
        pages().turnTo(pages().textSash());
        textPage().reveal(span);
        getSite().getPage().activate(this);
    }

    @Override
    default void reveal(int line, int column) {
        reveal(LineSpans.word(document().text(), line, column));
    }

    /** Shows an element on whichever page is in front. */
    void reveal(Id id);
}
