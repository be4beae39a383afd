package org.jeton.ui.editor;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.ui.IEditorPart;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Span;
import org.jeton.ui.canvas.DiagramCanvas;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.session.Player;
import org.jeton.ui.stage.PlayerPage;
import org.jeton.ui.text.TextPage;

/** An editor with a net in it, which the views and the commands of stepping follow. */
public interface ShowsNet extends IEditorPart {
    NetDocument document();

    TextPage textPage();

    /** The page in front, if it steps the net. */
    Optional<PlayerPage> stage();

    /** Those of all its pages, in front or not. */
    Stream<Player> players();

    /** The canvas in front, or else the main one. */
    DiagramCanvas frontCanvas();

    boolean showsText();

    /** Turns to the text, at a span. */
    void reveal(Span span);

    /** Shows an element on whichever page is in front. */
    void reveal(Id id);
}
