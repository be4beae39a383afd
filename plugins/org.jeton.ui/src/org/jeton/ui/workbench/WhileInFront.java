package org.jeton.ui.workbench;

import org.eclipse.core.expressions.EvaluationResult;
import org.eclipse.core.expressions.Expression;
import org.eclipse.core.expressions.ExpressionInfo;
import org.eclipse.core.expressions.IEvaluationContext;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ISources;

/** Holds while an editor is the front one, whichever part has the keyboard. */
final class WhileInFront extends Expression {
    private final IEditorPart editor;

    WhileInFront(IEditorPart editor) {
        this.editor = editor;
    }

    @Override
    public EvaluationResult evaluate(IEvaluationContext context) {
        return EvaluationResult.valueOf(editor.equals(context.getVariable(ISources.ACTIVE_EDITOR_NAME)));
    }

    @Override
    public void collectExpressionInfo(ExpressionInfo info) {
        info.addVariableNameAccess(ISources.ACTIVE_EDITOR_NAME);
    }
}
