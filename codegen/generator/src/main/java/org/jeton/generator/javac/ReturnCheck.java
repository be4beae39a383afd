package org.jeton.generator.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import org.jeton.generator.text.GeneratedSource;
import org.jspecify.annotations.Nullable;

/** Finds the {@code return} statements that would leave a transition's code before its outputs. */
public final class ReturnCheck {
    private ReturnCheck() {}

    public static List<JavaError> find(Javac.Task task, CompilationUnitTree unit, GeneratedSource source) {
        List<JavaError> errors = new ArrayList<>();
        SourcePositions positions = Trees.instance(task.javac()).getSourcePositions();
        new TreeScanner<@Nullable Void, Boolean>() {
            @Override
            public @Nullable Void visitMethod(MethodTree method, Boolean inCode) {
                boolean generated = !source.isCopied((int) positions.getStartPosition(unit, method));
                return super.visitMethod(method, generated && method.getName().contentEquals("runBody"));
            }

            @Override
            public @Nullable Void visitLambdaExpression(LambdaExpressionTree lambda, Boolean inCode) {
                return null;
            }

            @Override
            public @Nullable Void visitReturn(ReturnTree statement, Boolean inCode) {
                int position = (int) positions.getStartPosition(unit, statement);
                if (inCode && source.isCopied(position)) {
                    errors.add(
                            new JavaError(
                                    null,
                                    source.origin(position),
                                    source.subnetAt(position),
                                    true,
                                    "return",
                                    "code cannot return, because the outputs follow it; use if/else, or give an output the option if(...)"));
                }
                return null;
            }
        }.scan(unit, false);
        return errors;
    }
}
