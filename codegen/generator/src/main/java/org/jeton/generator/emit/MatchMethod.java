package org.jeton.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.jeton.generator.text.Fragments;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedLine;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.place.BulkSelection;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.place.SlotChain;
import org.jspecify.annotations.Nullable;

/** Generates the method that tries a transition's conditions from top to bottom, and takes the tokens. */
final class MatchMethod {
    private static final CodeBlock NONE = CodeBlock.of("$T.NONE", Place.class);

    private final GenerationContext context;
    private final List<Condition> conditions;
    private final FreshNames names;
    private final ScanFields scans;
    private final String take;
    private final CodeBlock.Builder code = CodeBlock.builder();

    /** The searches whose loops are open, innermost first, with their labels. */
    private final SequencedMap<Condition, String> searches = new LinkedHashMap<>();

    MatchMethod(GenerationContext context, List<Condition> conditions, FreshNames names, TypeSpec.Builder type) {
        this.context = context;
        this.conditions = conditions;
        this.names = names;
        take = names.fresh("take");
        scans = new ScanFields(conditions, names, type);
        for (Condition line : conditions) {
            if (line.isBulk()) {
                type.addField(FieldSpec.builder(
                                line.place().typeIn(BulkSelection.class), line.pick, Modifier.PRIVATE, Modifier.FINAL)
                        .initializer(
                                "new $T<>($L, $L)",
                                BulkSelection.class,
                                line.place().field,
                                line.has(LineOption.Kind.BY_SOURCE))
                        .build());
            }
        }
    }

    MethodSpec generate() {
        if (conditions.stream().anyMatch(Condition::mayCall)) {
            code.add(context.ifTraced(CodeBlock.of("recordTheAttempt($L);\n", take)));
        }
        for (Condition line : conditions) {
            code.add(context.at(line.line.span())).add(scans.note(line));
            switch (line.line) {
                case ResolvedLine.Guard guard -> require(context.expression(guard.condition()), failure(line));
                case ResolvedLine.Test test -> test(line, test);
                default -> input(line);
            }
        }
        passOverOtherChoices();
        if (conditions.stream().anyMatch(Condition::isInput)) {
            code.beginControlFlow("if ($L)", take)
                    .add(new TakingCode(context, conditions).taking())
                    .endControlFlow();
        }
        code.addStatement("return $T.ENABLED", Attempt.class);
        while (!searches.isEmpty()) {
            Condition exhausted = searches.pollFirstEntry().getKey();
            code.endControlFlow();
            if (searches.isEmpty()) {
                code.addStatement("return $L", exhausted.number);
            }
        }
        return context.override("matchInputs")
                .returns(int.class)
                .addParameter(boolean.class, take)
                .addCode(code.build())
                .build();
    }

    /** Lets a tool send the search on to a later choice. */
    private void passOverOtherChoices() {
        List<Condition> choosing = conditions.stream()
                .filter(line -> line.has(LineOption.Kind.ANY))
                .toList();
        if (!choosing.isEmpty()) {
            failIf(
                    CodeBlock.of(
                            "this.steeredChoice != null && this.steeredChoice.passesOver($L)",
                            choosing.stream().map(Condition::choice).collect(CodeBlock.joining(", "))),
                    "continue " + searches.get(choosing.getLast()));
        }
    }

    /** What to do when a line fails: try the next candidate of the last search that can change that, or give up. */
    private String failure(Condition line) {
        return searches.entrySet().stream()
                .filter(search -> search.getKey() == line || line.dependsOn(search.getKey()))
                .map(search -> "continue " + search.getValue())
                .findFirst()
                .orElseGet(() -> "return " + blocking(line));
    }

    /** The line's number. A match that only looks also keeps the variables that the line has read, to explain it. */
    private String blocking(Condition line) {
        String variables = line.uses.stream()
                .map(variable -> variable.name().value())
                .map(name -> CodeBlock.of(", $S, $L", name, name).toString())
                .collect(Collectors.joining());
        return variables.isEmpty()
                ? String.valueOf(line.number)
                : take + " ? " + line.number + " : blockedAtLine(" + line.number + variables + ")";
    }

    private void failIf(CodeBlock condition, String action) {
        code.beginControlFlow("if ($L)", condition).addStatement("$L", action).endControlFlow();
    }

    /** A variable for the verdict gives the compiler's plainest error, and keeps pattern variables to their line. */
    private void require(String condition, String otherwise) {
        String holds = names.fresh("holds");
        code.addStatement("boolean $L = $L", holds, condition);
        failIf(CodeBlock.of("!$L", holds), otherwise);
    }

    private void test(Condition line, ResolvedLine.Test test) {
        String length = names.fresh(line.place().name + "Size");
        Text condition = test.condition();
        Map<Integer, Fragments.Edit> renamed = new HashMap<>();
        for (JavaScanner.Token use : JavaWords.variableUses(condition.value())) {
            if (condition.value().substring(use.start(), use.end()).equals("size")) {
                renamed.put(condition.offset() + use.start(), new Fragments.Edit("size".length(), length));
            }
        }
        code.addStatement("int $L = $L.size()", length, line.place().field);
        require(context.expression(condition, renamed), failure(line));
    }

    private void input(Condition line) {
        if (line.wanted != null) {
            code.addStatement("boolean $L = $L", line.wanted, argument(line, LineOption.Kind.IF));
        }
        if (line.isBulk()) {
            bulk(line);
        } else if (line.isSearch()) {
            search(line);
        } else if (line.wanted == null) {
            find(line, "int ");
        } else {
            code.addStatement("int $L = $L", line.pick, NONE).beginControlFlow("if ($L)", line.wanted);
            find(line, "");
            code.endControlFlow();
        }
        if (!line.isSearch()) {
            line.variables.stream()
                    .filter(variable -> !line.isBulk() || isUsed(variable))
                    .forEach(variable -> declare(variable, line.wanted));
        }
    }

    private boolean isUsed(Variable variable) {
        return conditions.stream().anyMatch(line -> line.uses.contains(variable));
    }

    private String argument(Condition line, LineOption.Kind option) {
        return context.expression(line.input().argument(option).orElseThrow());
    }

    /** Evaluates {@code from} and {@code key}, and gives what to walk; null stands for the whole place. */
    private Candidates candidates(Condition line) {
        String source = null;
        if (line.has(LineOption.Kind.FROM)) {
            source = names.fresh("sender");
            code.addStatement("int $L = $L", source, argument(line, LineOption.Kind.FROM));
        }
        if (source == null && !line.has(LineOption.Kind.KEY)) {
            return new Candidates(line.place().field, false, null);
        }
        String chain = names.fresh(line.place().name + "Candidates");
        if (line.has(LineOption.Kind.KEY)) {
            code.addStatement(
                    "$T $L = $L", SlotChain.class, chain, scans.withKey(line, argument(line, LineOption.Kind.KEY)));
            return new Candidates(chain, true, source);
        }
        code.addStatement("$T $L = $L.from($L)", SlotChain.class, chain, line.place().field, source);
        return new Candidates(chain, true, null);
    }

    /** A place or a chain by name, and the variable with the source that its tokens have yet to be judged by. */
    private record Candidates(
            String name, boolean isChain, @Nullable String source) {
        String chain() {
            return isChain ? name : name + ".all()";
        }
    }

    private static CodeBlock pickedEarlier(Condition line, String slot) {
        return line.rivals.stream()
                .map(rival -> CodeBlock.of(rival.isBulk() ? "$2L.contains($1L)" : "$1L == $2L", slot, rival.pick))
                .collect(CodeBlock.joining(" || "));
    }

    /** The expression for a line's first candidate, or none after a {@code bulk} line that has left none. */
    private static CodeBlock first(Condition line, String walked, String chain) {
        return CodeBlock.of(
                "$L$L.first($L)",
                line.rivals.stream()
                        .filter(Condition::isBulk)
                        .map(rival -> CodeBlock.of("$L.leavesNone() ? $L : ", rival.pick, NONE))
                        .collect(CodeBlock.joining("")),
                walked,
                chain);
    }

    private void find(Condition line, String declaration) {
        Candidates candidates = candidates(line);
        if (line.isFiltered()) {
            String scan = scans.scan(line);
            code.add(scans.refresh(line))
                    .addStatement("$L$L = $L", declaration, line.pick, first(line, scan, candidates.chain()));
            code.beginControlFlow("for (; $1L != $2L; $1L = $3L.next($1L))", line.pick, NONE, scan);
            judge(line, line.pick, candidates, true);
            code.addStatement("break").endControlFlow();
        } else {
            code.addStatement("$L$L = $L", declaration, line.pick, first(line, candidates.name(), ""));
            if (!line.rivals.isEmpty()) {
                code.beginControlFlow("while ($L != $L && ($L))", line.pick, NONE, pickedEarlier(line, line.pick));
                code.addStatement("$1L = $2L.next($1L)", line.pick, candidates.name())
                        .endControlFlow();
            }
        }
        failIf(CodeBlock.of("$L == $L", line.pick, NONE), failure(line));
        compare(line);
    }

    /** Inside a scan's loop: goes on to the next candidate unless this one passes. */
    private void judge(Condition line, String slot, Candidates candidates, boolean declaresVariables) {
        if (!line.rivals.isEmpty()) {
            code.beginControlFlow("if ($L)", pickedEarlier(line, slot))
                    .addStatement("$L.skip()", scans.scan(line))
                    .addStatement("continue")
                    .endControlFlow();
        }
        if (candidates.source() != null) {
            failIf(CodeBlock.of("$L.source($L) != $L", line.place().field, slot, candidates.source()), "continue");
        }
        if (line.has(LineOption.Kind.FILTER)) {
            for (Variable variable : declaresVariables ? line.variables : List.<Variable>of()) {
                code.addStatement(
                        "$T $L = $L",
                        variable.isSource() ? TypeName.INT : line.place().variableType(),
                        context.fragments.copy(variable.name()),
                        single(variable, slot));
            }
            require(argument(line, LineOption.Kind.FILTER), "continue");
        }
    }

    private void compare(Condition line) {
        if (line.input().compares()) {
            String expected = names.fresh("expected");
            // The pattern sees the line's own source, which is otherwise declared only afterwards.
            boolean scoped = !line.isSearch() && !line.variables.isEmpty();
            if (scoped) {
                code.add("{\n").indent();
                line.variables.forEach(variable -> declare(variable, null));
            }
            code.addStatement(
                    "$T $L = $L",
                    line.place().type(),
                    expected,
                    context.expression(line.input().pattern()));
            failIf(line.place().differs(line.place().get(line.pick), expected), failure(line));
            if (scoped) {
                code.unindent().add("}\n");
            }
        }
    }

    private void search(Condition line) {
        if (searches.isEmpty()) {
            // Without this, every candidate would be tried only to fail at an empty place.
            conditions.stream()
                    .filter(later -> later.number >= line.number && later.needsToken())
                    .forEach(later ->
                            failIf(CodeBlock.of("$L.isEmpty()", later.place().field), "return " + later.number));
        }
        String scan = scans.scan(line);
        String label = names.fresh(line.place().name + "Search");
        Candidates candidates;
        if (line.wanted == null) {
            candidates = candidates(line);
            code.add(scans.refresh(line)).add("$L:\n", label);
            code.beginControlFlow(
                    "for (int $1L = $4L; $1L != $2L; $1L = $3L.next($1L))",
                    line.pick,
                    NONE,
                    scan,
                    first(line, scan, candidates.chain()));
        } else {
            candidates = optionalSearch(line, label);
        }
        searches.putFirst(line, label);
        line.variables.forEach(variable -> declare(variable, line.wanted));
        if (line.wanted != null) {
            code.beginControlFlow("if ($L)", line.wanted);
        }
        judge(line, line.pick, candidates, false);
        if (line.has(LineOption.Kind.ANY)) {
            failIf(
                    CodeBlock.of(
                            "this.steeredChoice != null && this.steeredChoice.$L($L, $L, $L)",
                            conditions.stream().anyMatch(later -> later.rivals.contains(line))
                                    ? "repeatsItsNeighbour"
                                    : "repeats",
                            line.number,
                            line.place().field,
                            line.pick),
                    "continue");
        }
        compare(line);
        if (line.wanted != null) {
            code.endControlFlow();
        }
    }

    /** Opens the loop of a search with {@code if}, which makes one turn with no token when that is false. */
    private Candidates optionalSearch(Condition line, String label) {
        String first = names.fresh("firstCandidate");
        String sender = names.fresh("wantedSender");
        String turns = names.fresh("emptyTurns");
        code.addStatement("int $L = $L", first, NONE)
                .addStatement("int $L = 0", sender)
                .add(scans.refresh(line))
                .beginControlFlow("if ($L)", line.wanted);
        Candidates candidates = candidates(line);
        code.addStatement("$L = $L", first, first(line, scans.scan(line), candidates.chain()));
        if (candidates.source() != null) {
            code.addStatement("$L = $L", sender, candidates.source());
        }
        code.endControlFlow()
                .addStatement("int $L = $L ? 0 : 1", turns, line.wanted)
                .add("$L:\n", label);
        code.beginControlFlow(
                "for (int $1L = $3L; $1L != $2L || $4L-- > 0; $1L = $5L ? $6L.next($1L) : $2L)",
                line.pick,
                NONE,
                first,
                turns,
                line.wanted,
                scans.scan(line));
        return new Candidates(candidates.name(), candidates.isChain(), candidates.source() == null ? null : sender);
    }

    private void bulk(Condition line) {
        if (line.wanted != null) {
            code.addStatement("$L.pickNothing()", line.pick).beginControlFlow("if ($L)", line.wanted);
        }
        Candidates candidates = candidates(line);
        if (line.isFiltered()) {
            String scan = scans.scan(line);
            String slot = names.fresh("candidate");
            code.add(scans.refresh(line));
            code.beginControlFlow(
                    "for (int $1L = $3L.first($4L); $1L != $2L; $1L = $3L.next($1L))",
                    slot,
                    NONE,
                    scan,
                    candidates.chain());
            judge(line, slot, candidates, true);
            code.addStatement("$L.accept($L)", scan, slot)
                    .endControlFlow()
                    .addStatement("$L.pick($L)", line.pick, scan);
        } else {
            code.addStatement(
                    candidates.isChain() ? "$L.pick($L)" : "$L.pickAll($L)",
                    line.pick,
                    candidates.isChain() ? candidates.name() : "");
        }
        line.rivals.forEach(rival -> code.addStatement("$L.exclude($L)", line.pick, rival.pick));
        if (line.wanted != null) {
            code.endControlFlow();
        }
    }

    private static CodeBlock single(Variable variable, String slot) {
        PlaceField place = variable.line().place();
        return variable.isSource() ? CodeBlock.of("$L.source($L)", place.field, slot) : place.get(slot);
    }

    private void declare(Variable variable, @Nullable String wanted) {
        Condition line = variable.line();
        CodeBlock value = line.isBulk()
                ? CodeBlock.of("$L.$L()", line.pick, variable.isSource() ? "sources" : "tokens")
                : single(variable, line.pick);
        code.addStatement(
                "$T $L = $L",
                variable.type(),
                context.fragments.copy(variable.name()),
                TakingCode.orAbsent(variable, wanted, value));
    }
}
