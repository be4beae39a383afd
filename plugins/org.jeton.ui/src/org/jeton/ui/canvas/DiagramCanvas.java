package org.jeton.ui.canvas;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.EditDomain;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.LayerConstants;
import org.eclipse.gef.MouseWheelHandler;
import org.eclipse.gef.MouseWheelZoomHandler;
import org.eclipse.gef.editparts.ZoomManager;
import org.eclipse.gef.ui.parts.ScrollingGraphicalViewer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.PaintEvent;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Ink;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.language.model.Problem;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.canvas.part.CanvasRoot;
import org.jeton.ui.canvas.part.NetPart;
import org.jeton.ui.canvas.scene.Scene;

/** A GEF viewer of a diagram, which scrolls and zooms. */
public class DiagramCanvas {
    private final Scene scene;
    private final ScrollingGraphicalViewer viewer = new ScrollingGraphicalViewer();
    private final CanvasRoot root;
    private final NetPart top;
    private final FigureCanvas control;
    private final Breadcrumb breadcrumb;
    private final CanvasSearch search;
    private String hint = "";
    private boolean dimming;

    /** The panel has a grid layout, and the domain's tool gets the mouse and the keys. */
    @SuppressWarnings("this-escape") // The listeners use nothing of a subclass.
    protected DiagramCanvas(Composite panel, Scene scene, EditDomain domain) {
        this.scene = scene;
        breadcrumb = new Breadcrumb(panel);
        control = (FigureCanvas) viewer.createControl(panel);
        GridCells.fill(control, 100, 100);
        search = new CanvasSearch(panel, this);
        root = new CanvasRoot(scene);
        top = new NetPart(scene);
        domain.addViewer(viewer);
        viewer.setRootEditPart(root);
        viewer.setEditPartFactory((_, model) -> NetPart.partFor(scene, (Id) model));
        viewer.setContents(top);
        viewer.setProperty(MouseWheelHandler.KeyGenerator.getKey(SWT.MOD1), MouseWheelZoomHandler.SINGLETON);
        root.getLayer(LayerConstants.SCALED_FEEDBACK_LAYER).add(scene.feedback());
        root.getFigure().setOpaque(true);
        Look.paint(control, () -> {
            control.setBackground(Look.colour(Ink.PAPER));
            root.getFigure().setBackgroundColor(Look.colour(Ink.PAPER));
        });
        viewer.addSelectionChangedListener(_ -> {
            if (dimming) {
                Ui.later(control, this::light);
            }
        });
        // Draw2d would leave a figure's tool tip over the menu.
        control.addListener(SWT.MenuDetect, _ -> control.notifyListeners(SWT.MouseExit, new Event()));
        control.addPaintListener(this::paintHint);
        control.addDisposeListener(_ -> domain.setActiveTool(null));
    }

    public Breadcrumb breadcrumb() {
        return breadcrumb;
    }

    public CanvasSearch search() {
        return search;
    }

    /** Switches whether all but the selection and its neighbours is dimmed. */
    public void toggleDimming() {
        dimming = !dimming;
        light();
    }

    private void light() {
        scene.light(dimming ? selection() : List.of());
        top.refreshAll();
    }

    public void markHalted(Optional<Id> transition) {
        if (!transition.equals(scene.halted())) {
            scene.setHalted(transition);
            top.refreshAll();
        }
    }

    public Scene scene() {
        return scene;
    }

    /** Puts a figure over the diagram, in its coordinates. */
    final void addOnTop(IFigure figure) {
        root.getLayer(LayerConstants.SCALED_FEEDBACK_LAYER).add(figure);
    }

    public GraphicalViewer viewer() {
        return viewer;
    }

    public FigureCanvas control() {
        return control;
    }

    public ZoomManager zoom() {
        return root.getZoomManager();
    }

    /** {@code emptyHint} is shown if the diagram has no elements. */
    public void show(Diagram diagram, List<Problem> problems, String emptyHint) {
        var wanted = diagram.elements().isEmpty() ? emptyHint : "";
        if (!wanted.equals(hint)) {
            hint = wanted;
            control.redraw();
        }
        scene.show(diagram, problems);
        scene.light(dimming ? selection() : List.of());
        top.refreshAll();
    }

    /** In the order of selecting. */
    public List<Id> selection() {
        List<?> parts = viewer.getSelectedEditParts();
        return parts.stream()
                .map(part -> ((EditPart) part).getModel())
                .filter(Id.class::isInstance)
                .map(Id.class::cast)
                .toList();
    }

    public List<Id.Shape> selectedShapes() {
        return selection().stream()
                .filter(Id.Shape.class::isInstance)
                .map(Id.Shape.class::cast)
                .toList();
    }

    public void select(List<? extends Id> ids) {
        Map<?, ?> parts = viewer.getEditPartRegistry();
        viewer.setSelection(new StructuredSelection(
                ids.stream().map(parts::get).filter(Objects::nonNull).toArray()));
    }

    /** Selects an element and scrolls it into sight. */
    public void reveal(Id id) {
        select(List.of(id));
        scene.diagram()
                .find(id)
                .map(Element::bounds)
                .filter(box -> !visible().contains(box.centre()))
                .ifPresent(box -> centre(box.centre()));
    }

    /** The part of the diagram that is in sight. */
    public Box visible() {
        var area = control.getClientArea();
        return Box.spanning(
                scene.toDiagram(new org.eclipse.draw2d.geometry.Point(0, 0)),
                scene.toDiagram(new org.eclipse.draw2d.geometry.Point(area.width, area.height)));
    }

    public void centre(Point point) {
        viewer.flush();
        var area = control.getClientArea();
        double scale = zoom().getZoom();
        control.scrollTo((int) (point.x() * scale) - area.width / 2, (int) (point.y() * scale) - area.height / 2);
    }

    /** Shows the whole net, at full size if it fits, and at no less than {@code smallest}. */
    public void fit(double smallest) {
        var bounds = scene.diagram().bounds().union(new Box(32, 32, 0, 0)).grown(32);
        var size = control.getSize();
        double scale = Math.min((double) size.x / bounds.width(), (double) size.y / bounds.height());
        zoom().setZoom(Math.clamp(Math.floor(scale * 100) / 100, smallest, 1));
        centre(scale >= smallest ? bounds.centre() : bounds.corner());
    }

    private void paintHint(PaintEvent event) {
        if (!hint.isEmpty()) {
            Widgets.drawHint(event.gc, hint, control.getClientArea());
        }
    }
}
