package org.jeton.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.LineOption;
import org.jeton.language.text.JavaWords;
import org.jeton.runtime.place.CandidateScan;
import org.jeton.runtime.place.KeyWatch;
import org.jeton.runtime.place.PlaceWatch;
import org.jspecify.annotations.Nullable;

/**
 * The code that keeps a transition's {@code filter} and {@code search} lines from judging a token twice. A line's scan
 * is told every value that its verdicts depend on. The innermost search also has a watch for each later line with a
 * place, so that a change there reopens only the candidates that got as far.
 */
final class ScanFields {
    private final List<Condition> conditions;
    private final Map<Condition, String> scans = new HashMap<>();
    private final Map<Condition, String> watches = new LinkedHashMap<>();
    private final @Nullable Condition lastSearch;

    ScanFields(List<Condition> conditions, FreshNames names, TypeSpec.Builder type) {
        this.conditions = conditions;
        lastSearch = conditions.reversed().stream()
                .filter(Condition::isSearch)
                .findFirst()
                .orElse(null);
        for (Condition line : conditions) {
            if (line.isSearch() || line.isFiltered()) {
                scans.put(line, names.fresh(line.place().name + "Scan"));
                type.addField(FieldSpec.builder(CandidateScan.class, scan(line), Modifier.PRIVATE, Modifier.FINAL)
                        .initializer(
                                "new $T($L, $L)",
                                CandidateScan.class,
                                line.place().field,
                                assumptions(line).size())
                        .build());
            }
            if (lastSearch != null && line.number > lastSearch.number && line.hasPlace()) {
                String watch = names.fresh(line.place().name + "Watch");
                watches.put(line, watch);
                boolean byKey = line.has(LineOption.Kind.KEY);
                Class<?> kind = byKey ? KeyWatch.class : PlaceWatch.class;
                type.addField(FieldSpec.builder(kind, watch, Modifier.PRIVATE, Modifier.FINAL)
                        .initializer("new $T($L$L)", kind, scan(lastSearch), byKey ? ", " + line.place().field : "")
                        .build());
            }
        }
    }

    String scan(Condition line) {
        return Objects.requireNonNull(scans.get(line));
    }

    /** What comes before a line's scan starts. */
    CodeBlock refresh(Condition line) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (line.isSearch() && conditions.stream().anyMatch(each -> each.has(LineOption.Kind.ANY))) {
            code.beginControlFlow("if (this.steeredChoice != null)")
                    .addStatement("$L.reset()", scan(line))
                    .addStatement("this.steeredChoice.begin($L)", line.number)
                    .endControlFlow();
        }
        int index = 0;
        for (CodeBlock value : assumptions(line)) {
            code.addStatement("$L.assume($L, $L)", scan(line), index++, value);
        }
        if (line == lastSearch) {
            watches.forEach((later, watch) ->
                    code.addStatement("$L.check($L)", watch, later.has(LineOption.Kind.KEY) ? "" : version(later)));
        }
        return code.build();
    }

    /** What comes before a line looks at its place. */
    CodeBlock note(Condition line) {
        String watch = watches.get(line);
        return watch == null || lastSearch == null || line.has(LineOption.Kind.KEY)
                ? CodeBlock.of("")
                : CodeBlock.of("$L.note($L);\n", watch, lastSearch.pick);
    }

    /** The chain of the tokens with a key. */
    CodeBlock withKey(Condition line, String key) {
        String watch = watches.get(line);
        return watch == null || lastSearch == null
                ? CodeBlock.of("$L.withKey($L)", line.place().field, key)
                : CodeBlock.of("$L.withKey($L, $L)", watch, lastSearch.pick, key);
    }

    /** A number that changes when what a later line can see of its place does. */
    private CodeBlock version(Condition line) {
        if (!line.isInput()) {
            return CodeBlock.of("$L.size()", line.place().field);
        }
        boolean front = !line.isFiltered()
                && !line.has(LineOption.Kind.FROM)
                && !line.isBulk()
                && line.rivals.stream().noneMatch(Condition::isBulk);
        return front
                ? CodeBlock.of("$L.frontVersion($L)", line.place().field, line.rivals.size() + 1)
                : CodeBlock.of("$L.version()", line.place().field);
    }

    private Set<CodeBlock> assumptions(Condition line) {
        Set<CodeBlock> values = new LinkedHashSet<>();
        for (Condition judged :
                line.isSearch() ? conditions.subList(line.number - 1, conditions.size()) : List.of(line)) {
            judged.uses.stream()
                    .filter(variable -> variable.line().number < line.number)
                    .filter(variable -> line.isSearch() || judgesBy(line, variable))
                    .forEach(variable -> addValue(variable, values));
            if (judged != line) {
                judged.rivals.stream()
                        .filter(rival -> rival.number < line.number)
                        .forEach(rival -> addPick(rival, values));
                if (line != lastSearch && judged.hasPlace()) {
                    values.add(CodeBlock.of("$L.version()", judged.place().field));
                }
            }
        }
        return values;
    }

    /** Whether a variable bears on a filter's verdicts, and not only on the comparison that follows. */
    private static boolean judgesBy(Condition line, Variable variable) {
        return Stream.of(LineOption.Kind.FILTER, LineOption.Kind.FROM)
                .flatMap(option -> line.input().argument(option).stream())
                .anyMatch(text -> JavaWords.variables(text.value())
                        .contains(variable.name().value()));
    }

    private static void addValue(Variable variable, Set<CodeBlock> values) {
        String name = variable.name().value();
        if (!variable.isPrimitive()) {
            addPick(variable.line(), values);
            return;
        }
        values.add(
                switch (variable.isSource()
                        ? TypeKind.INT
                        : variable.line().place().mirror().getKind()) {
                    case BOOLEAN -> CodeBlock.of("$L ? 1 : 0", name);
                    case FLOAT, DOUBLE -> CodeBlock.of("$T.doubleToRawLongBits($L)", Double.class, name);
                    default -> CodeBlock.of("$L", name);
                });
    }

    /** Adds what decides which tokens a line has picked. */
    private static void addPick(Condition line, Set<CodeBlock> values) {
        if (!line.isBulk()) {
            values.add(CodeBlock.of("$L.identity($L)", line.place().field, line.pick));
            return;
        }
        values.add(CodeBlock.of("$L.version()", line.place().field));
        line.uses.forEach(variable -> addValue(variable, values));
        line.rivals.forEach(rival -> addPick(rival, values));
    }
}
