package org.jeton.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.EditDomain;
import org.eclipse.gef.tools.AbstractTool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.state.Overlay;
import org.jeton.language.model.Text;
import org.jeton.ui.Ui;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** A canvas that cannot edit, with a state or an activity drawn over the net or one of its subnets. */
public abstract class OverlayCanvas extends DiagramCanvas {
    private final MarkLayer figure = new MarkLayer(255);
    private Overlay overlay = Overlay.EMPTY;
    private @Nullable NetSnapshot net;
    private String subnet = "";

    @SuppressWarnings("this-escape") // It uses nothing of a subclass.
    protected OverlayCanvas(Composite panel) {
        super(panel, new Scene(Scene.Host.NONE), inert());
        addOnTop(figure);
        control()
                .addListener(
                        SWT.MouseDoubleClick,
                        event -> subjectAt(event.x, event.y).ifPresent(id -> {
                            if (id instanceof Id.Shape shape && shape.isSubnet()) {
                                enter(shape.name());
                            }
                        }));
    }

    /** The diagram is another now, and has no overlay. */
    protected abstract void levelShown();

    protected final @Nullable NetSnapshot net() {
        return net;
    }

    /** Stays in the subnet that is shown, if the new net has it. */
    public final void showNet(NetSnapshot next) {
        net = next;
        if (subnet.isEmpty() || scene().diagram().elements().isEmpty()) {
            showLevel(next, "", next.diagram());
        } else {
            enter(subnet);
        }
    }

    /** Shows a subnet by its qualified name, or the net, once that is laid out. */
    public final void enter(String name) {
        var known = net;
        if (known != null) {
            var _ = CompletableFuture.supplyAsync(() -> known.inside(name))
                    .thenAccept(inside -> Ui.later(() -> {
                        if (known.equals(net) && !control().isDisposed()) {
                            showLevel(known, inside.isPresent() ? name : "", inside.orElse(known.diagram()));
                        }
                    }));
        }
    }

    private void showLevel(NetSnapshot of, String name, Diagram diagram) {
        subnet = name;
        setOverlay(Overlay.EMPTY);
        show(Overlay.ground(diagram), List.of(), "");
        var trail = new ArrayList<Breadcrumb.Step>();
        trail.add(new Breadcrumb.Step(
                of.net() == null ? "" : of.net().name().value(), name.isEmpty() ? null : () -> enter("")));
        for (Text part : name.isEmpty() ? List.<Text>of() : new Text(name, 0).parts()) {
            trail.add(new Breadcrumb.Step(
                    part.value(),
                    part.span().end() == name.length()
                            ? null
                            : () -> enter(name.substring(0, part.span().end()))));
        }
        breadcrumb().show(trail, List.of());
        levelShown();
    }

    public final Overlay overlay() {
        return overlay;
    }

    protected final void setOverlay(Overlay next) {
        overlay = next;
        figure.show(next.marks());
    }

    /** The element at a position in the control; a tag or a label stands for its element. */
    protected final Optional<Id> subjectAt(int x, int y) {
        var at = new Point(x, y);
        return overlay.tagAt(scene().toDiagram(at))
                .or(() -> Optional.ofNullable(viewer().findObjectAt(at))
                        .map(part -> part.getModel() instanceof Id id ? id.subject() : null));
    }

    /** An edit domain whose tool does nothing but let the wheel zoom. */
    private static EditDomain inert() {
        var domain = new EditDomain();
        domain.setDefaultTool(new AbstractTool() {
            @Override
            protected String getCommandName() {
                return "watch";
            }
        });
        domain.loadDefaultTool();
        return domain;
    }
}
