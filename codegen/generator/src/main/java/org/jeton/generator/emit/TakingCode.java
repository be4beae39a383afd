package org.jeton.generator.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import org.jeton.language.model.InputMode;
import org.jspecify.annotations.Nullable;

/** Generates the end of a match that has succeeded: it keeps the variables, and removes the tokens. */
record TakingCode(GenerationContext context, List<Condition> conditions) {
    static CodeBlock orAbsent(Variable variable, @Nullable String wanted, CodeBlock value) {
        String absent = variable.line().isBulk()
                ? "null"
                : variable.isSource() ? "0" : variable.line().place().absent();
        return wanted == null ? value : CodeBlock.of("$L ? $L : $L", wanted, value, absent);
    }

    /** Every batch is copied before any token is removed, since a removal may move the others. */
    CodeBlock taking() {
        CodeBlock.Builder taking = CodeBlock.builder();
        for (Condition line : conditions) {
            for (Variable variable : line.variables) {
                CodeBlock copy = CodeBlock.of("$L.$L()", line.pick, variable.isSource() ? "copySources" : "copyTokens");
                taking.addStatement(
                        "$L = $L",
                        variable.held(),
                        line.isBulk()
                                ? orAbsent(variable, line.wanted, copy)
                                : variable.name().value());
            }
            if (line.arrays != null) {
                taking.addStatement("$L.note($L, $L)", line.arrays, line.place().field, line.pick);
            }
            if (line.wanted != null && line.input().mode() == InputMode.INOUT) {
                taking.addStatement("this.$1L = $1L", line.wanted);
            }
        }
        taking.add(context.ifTraced(notes()));
        for (Condition line : conditions) {
            if (!line.isInput() || line.input().mode() == InputMode.READ) {
                continue;
            }
            if (line.isBulk()) {
                taking.addStatement("$L.remove()", line.pick);
            } else if (line.wanted == null) {
                taking.addStatement("$L.remove($L)", line.place().field, line.pick);
            } else {
                taking.beginControlFlow("if ($L)", line.wanted)
                        .addStatement("$L.remove($L)", line.place().field, line.pick)
                        .endControlFlow();
            }
        }
        return taking.build();
    }

    /** Tells a trace what the lines have picked, where the net's outline leaves that open. */
    private CodeBlock notes() {
        CodeBlock.Builder notes = CodeBlock.builder();
        for (Condition line : conditions) {
            if (line.wanted != null && !line.isBulk()) {
                notes.addStatement("this.tracingNotes.count($L ? 1 : 0)", line.wanted);
            }
            if (line.isBulk() || (line.isInput() && line.place().isIndexed())) {
                notes.addStatement("this.tracingNotes.picked($L, $L)", line.place().field, line.pick);
            }
        }
        return notes.build();
    }
}
