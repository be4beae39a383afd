package org.jeton.ui.replay;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.jeton.diagram.model.Id;
import org.jeton.resolver.ModuleFiles;
import org.jeton.ui.Ui;
import org.jeton.ui.Zoom;
import org.jeton.ui.canvas.DiagramCanvas;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.player.Player;
import org.jeton.ui.stepping.CanvasZoom;
import org.jeton.ui.stepping.PlayerPage;
import org.jeton.ui.stepping.ShowsNet;
import org.jeton.ui.workbench.Handlers;
import org.jeton.ui.workbench.Pages;
import org.jeton.ui.workbench.ReadOnlyEditor;

/** Shows a net that comes from a trace or a running program, and so cannot be edited. */
@SuppressWarnings("NullAway.Init") // The workbench calls init and createPartControl before anything else.
public abstract sealed class ReadOnlyNetEditor extends ReadOnlyEditor implements ShowsNet
        permits TraceEditor, AttachEditor {
    private NetDocument document;
    private Pages pages;
    private PlayerPage main;

    /** Makes the first page, and sets its player going. */
    abstract PlayerPage createPlayerPage(Pages tabs);

    abstract String pageName();

    /** Adds the pages between the first one and the text. */
    void addPages(Pages tabs, PlayerPage first) {}

    /** What can be zoomed on the page in front. */
    Optional<Zoom> zoom() {
        return CanvasZoom.of(this);
    }

    /** All pages that step the net. */
    Stream<PlayerPage> playerPages() {
        return Stream.of(main);
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) {
        super.init(site, input);
        document = new NetDocument("", "Net", ModuleFiles.NONE);
    }

    @Override
    public void createPartControl(Composite parent) {
        pages = new Pages(parent, document, () -> {
            setFocus();
            Ui.updateCommands();
        });
        pages.text().viewer().setEditable(false);
        main = createPlayerPage(pages);
        pages.add(pageName(), main.control());
        addPages(pages, main);
        pages.add("Text", pages.textSash());
        main.player()
                .addListener(() -> main.player().frame().ifPresent(frame -> {
                    if (document.document().getLength() == 0) {
                        document.replace(frame.net().text());
                    }
                }));
        var handlers = new Handlers(this, pages.folder());
        handlers.zoom(this::zoom);
        handlers.on("org.jeton.ui.turn", () -> pages.turnTo(showsText() ? main.control() : pages.textSash()));
    }

    @Override
    public NetDocument document() {
        return document;
    }

    @Override
    public Pages pages() {
        return pages;
    }

    @Override
    public Optional<PlayerPage> playerPage() {
        return playerPages().filter(page -> pages.shows(page.control())).findFirst();
    }

    @Override
    public Stream<Player> players() {
        return main == null ? Stream.empty() : playerPages().map(PlayerPage::player);
    }

    @Override
    public DiagramCanvas frontCanvas() {
        return playerPage().orElse(main).canvas();
    }

    @Override
    public void reveal(Id id) {
        frontCanvas().reveal(id);
        textPage().reveal(document.latest().diagram(), id);
    }

    @Override
    public void setFocus() {
        (showsText() ? textPage().viewer().getTextWidget() : frontCanvas().control()).forceFocus();
    }

    @Override
    public void dispose() {
        document.dispose();
        super.dispose();
    }
}
