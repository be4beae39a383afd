package org.jeton.verifier.hazard;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jeton.runtime.program.Program;

/** Each rank of a run has its own static fields, and the search has one set. So they must start alike, and never change. */
final class StaticChanges {
    /** A coin that an initialiser tosses would get past one more loading every other time. */
    private static final int LOADS_WITH_CHANCE = 24;

    private static final Duration LOADS_LIMIT = Duration.ofSeconds(2);
    private static final Pattern CHANCE = Pattern.compile("(?i).*(random|shuffle|nanoTime|currentTime|\\.now).*");
    private static final Pattern CERTAIN =
            Pattern.compile("org\\.jeton\\..*|java\\.lang\\.(Object|Enum|Record)\\.<init>");

    private final Program program;
    private final NetClasses classes;
    private final HazardWording wording;
    private final StaticFields fields;
    private final Collection<CodeUnderTest> running = new ConcurrentLinkedQueue<>();
    private final Set<CodeUnderTest> tried = ConcurrentHashMap.newKeySet();

    /** Initialises the program. */
    StaticChanges(Program program, Map<String, Object> arguments, NetClasses classes, HazardWording wording) {
        this.program = program;
        this.classes = classes;
        this.wording = wording;
        try {
            program.initialise(arguments);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
        fields = new StaticFields(program.loader(), classes.withStatics);
        fields.threadLocal().ifPresent(field -> {
            throw at(field, "keeps state in a ThreadLocal, which is no part of a state. Keep it in a place.");
        });
        fields.changed(true).ifPresent(field -> {
            throw at(
                    field,
                    "is changed by another class's initialiser, which a run executes only at that class's first use.");
        });
    }

    /** Each object that a static field reaches, with a number. */
    Map<Object, Integer> objects() {
        return fields.objects;
    }

    <R> R unchangedBy(CodeUnderTest subject, Supplier<R> work) {
        if (!fields.canChange()) {
            return work.get();
        }
        // The culprit stays in the list, whichever thread notices first.
        running.add(subject);
        R result = work.get();
        fields.changed(tried.add(subject)).ifPresent(this::complainOf);
        running.remove(subject);
        return result;
    }

    void requireUnchanged() {
        fields.changed(true).ifPresent(this::complainOf);
    }

    private void complainOf(Field field) {
        List<CodeUnderTest> suspects = fields.isAlwaysCompared(field) ? List.copyOf(running) : List.of();
        String culprits = suspects.stream()
                .map(suspect -> suspect.what() + " at " + wording.name(wording.of(suspect)))
                .distinct()
                .collect(Collectors.joining(" or "));
        throw at(
                field,
                "is changed" + (suspects.isEmpty() ? "" : " by " + culprits)
                        + ". Static fields are no part of a state; keep this in a place.");
    }

    private HazardException at(Field field, String problem) {
        StackTraceElement assignment =
                classes.assignments.get(field.getDeclaringClass().getName() + "." + field.getName());
        String text = "the static field " + field.getName() + " " + problem;
        return assignment == null ? wording.at(0, text) : wording.at(assignment, text);
    }

    /** Loads the net again, as another rank would. {@code loading} runs what does that. */
    void requireSameOnEveryRank(Function<Supplier<Optional<Field>>, Optional<Field>> loading) {
        Set<String> called = classes.calledByInitialisers();
        int loads = called.stream().anyMatch(CHANCE.asMatchPredicate())
                ? LOADS_WITH_CHANCE
                : called.stream().allMatch(CERTAIN.asMatchPredicate()) ? 0 : 1;
        long deadline = System.nanoTime() + LOADS_LIMIT.toNanos();
        for (int i = 0; i < loads && System.nanoTime() < deadline; i++) {
            loading.apply(this::differingInAnotherCopy).ifPresent(field -> {
                throw at(field, "does not get the same value on every rank and in every run. Make it a parameter.");
            });
        }
    }

    private Optional<Field> differingInAnotherCopy() {
        try (Program other = new Program(program.classPath(), program.shownName())) {
            other.initialise(program.parameterArguments());
            return fields.differingFrom(new StaticFields(other.loader(), classes.withStatics));
        } catch (ExceptionInInitializerError e) {
            throw wording.at(
                    CodeUnderTest.STATIC_INITIALISER, e.getCause(), "fails on another rank, with " + e.getCause());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
