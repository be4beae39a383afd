package org.jeton.verifier.pnml;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jeton.generator.javac.JavaSource;
import org.jeton.generator.javac.Javac;

/** Parses pieces of a net's Java. */
final class JavaTrees {
    private final Javac javac;
    private final Map<String, List<? extends Tree>> parsed = new HashMap<>();

    JavaTrees(Javac javac) {
        this.javac = javac;
    }

    /** The declarations of a {@code java} block. */
    List<? extends Tree> members(String text) {
        return parsed.computeIfAbsent(text, _ -> {
            try {
                Javac.Task task =
                        javac.task(List.of(new JavaSource("Piece.java", "class Piece {" + text + "\n}")), List.of());
                List<? extends Tree> types = task.parseAll().getFirst().getTypeDecls();
                NotSymmetricException.require(task.errors().isEmpty());
                return ((ClassTree) types.getFirst()).getMembers();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Those of a list with commas. */
    List<? extends ExpressionTree> expressions(String text) {
        VariableTree field =
                (VariableTree) members("Object[] all = {" + text + "\n};").getFirst();
        return ((NewArrayTree) field.getInitializer()).getInitializers();
    }

    ExpressionTree expression(String text) {
        return expressions(text).getFirst();
    }

    /** The same for all layouts of a piece. */
    static String compact(Tree tree) {
        return tree.toString().replaceAll("\\s", "");
    }
}
