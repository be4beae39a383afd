package org.jeton.ui.canvas.policy;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editparts.ScalableFreeformRootEditPart;
import org.eclipse.gef.editpolicies.GraphicalEditPolicy;
import org.eclipse.gef.requests.ChangeBoundsRequest;
import org.jeton.diagram.change.Move;
import org.jeton.diagram.layout.Snap;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Moves the selection. The part under the pointer answers for all, so that a drag is one change and one step to undo. */
public final class MovePolicy extends GraphicalEditPolicy {
    /** The key in a request's extended data of the part that is being dragged. */
    public static final String LEADER = "leader";
    /** The key of whether to snap. */
    public static final String SNAP = "snap";

    private final Scene scene;

    public MovePolicy(Scene scene) {
        this.scene = scene;
    }

    @Override
    public boolean understandsRequest(Request request) {
        return REQ_MOVE.equals(request.getType());
    }

    @Override
    public @Nullable Command getCommand(Request request) {
        return asLeader(request)
                .map(move ->
                        scene.command(Move.by(moving(move), target(move).point().minus(reference()))))
                .orElse(null);
    }

    @Override
    public void showSourceFeedback(Request request) {
        asLeader(request).ifPresent(move -> {
            var snap = target(move);
            var offset = snap.point().minus(reference());
            var moving = moving(move);
            var marks = new ArrayList<>(MarkLayer.guides(snap));
            for (var id : moving) {
                scene.diagram().find(id).ifPresent(element -> {
                    var box = element.bounds().moved(offset);
                    if (element instanceof Element.Shape node && !node.id().isArea()) {
                        addArcs(marks, node, box.centre(), moving);
                        marks.addAll(Notation.marks(node.in(box)));
                    } else {
                        marks.add(MarkLayer.frame(box));
                    }
                });
            }
            scene.feedback().show(marks);
        });
    }

    @Override
    public void eraseSourceFeedback(Request request) {
        scene.feedback().show(List.of());
    }

    private void addArcs(List<Mark> marks, Element.Shape node, Point centre, Set<Id> moving) {
        for (var id : Stream.concat(scene.arcsFrom(node.id()).stream(), scene.arcsTo(node.id()).stream())
                .toList()) {
            if (scene.diagram().find(id).orElseThrow() instanceof Element.Arc arc) {
                boolean leaves = arc.id().source().equals(node.id());
                var points = leaves ? arc.path().points() : arc.path().points().reversed();
                if (!moving.contains(leaves ? arc.id().target() : arc.id().source())) {
                    marks.add(Mark.stroke(List.of(centre, points.get(1)), Ink.SELECTION, 1, false));
                }
            }
        }
    }

    private Optional<ChangeBoundsRequest> asLeader(Request request) {
        return request instanceof ChangeBoundsRequest move
                        && getHost().equals(move.getExtendedData().get(LEADER))
                        && scene.diagram().find(id()).isPresent()
                ? Optional.of(move)
                : Optional.empty();
    }

    private static Set<Id> moving(ChangeBoundsRequest move) {
        List<?> parts = move.getEditParts();
        return parts.stream()
                .map(part -> (Id) ((EditPart) part).getModel())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The point that snaps: the one that the layout block names. */
    private Point reference() {
        var element = scene.diagram().find(id()).orElseThrow();
        return element instanceof Element.Area
                ? element.bounds().corner()
                : element.bounds().centre();
    }

    private Snap target(ChangeBoundsRequest move) {
        var delta = move.getMoveDelta();
        double zoom = ((ScalableFreeformRootEditPart) getHost().getRoot())
                .getZoomManager()
                .getZoom();
        var point = reference().plus(Point.rounded(delta.x / zoom, delta.y / zoom));
        return id() instanceof Id.Shape && Objects.equals(move.getExtendedData().get(SNAP), true)
                ? Snap.of(point, scene.diagram(), moving(move))
                : Snap.free(point);
    }

    private Id id() {
        return (Id) getHost().getModel();
    }
}
