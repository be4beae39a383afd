package org.jeton.ui.canvas.part;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.tools.DragEditPartsTracker;
import org.jeton.ui.canvas.policy.MovePolicy;

/** Selects and drags a shape or a label. Every drag is a plain move, since all parts have one parent. */
final class MoveTracker extends DragEditPartsTracker {
    private final Runnable open;

    MoveTracker(EditPart part, Runnable open) {
        super(part);
        this.open = open;
    }

    @Override
    protected boolean isMove() {
        return true;
    }

    @Override
    protected boolean isCloneActive() {
        return false;
    }

    @Override
    protected void updateTargetRequest() {
        super.updateTargetRequest();
        getTargetRequest()
                .setExtendedData(new HashMap<>(Map.of(
                        MovePolicy.LEADER,
                        getSourceEditPart(),
                        MovePolicy.SNAP,
                        !getCurrentInput().isAltKeyDown())));
    }

    /** What lies under the pointer does not matter to a move, but the canvas scrolls while the pointer is at its edge. */
    @Override
    protected boolean updateTargetUnderMouse() {
        updateAutoexposeHelper();
        return false;
    }

    @Override
    protected void performOpen() {
        open.run();
    }
}
