package org.jeton.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.Step;
import org.jeton.verifier.step.NetStructure;
import org.junit.jupiter.api.Test;

/**
 * Random nets that share, change and compare objects and use static fields. Whatever verdict they get, real ranks must agree with
 * it. For a longer series, set the system properties {@code verify.files} and {@code verify.seed}.
 */
class RandomSharingTest {
    private static final int FILES = Integer.getInteger("verify.files", 10);
    private static final int NETS_PER_FILE = 10;
    private static final int WALKS = 3;
    private static final Limits LIMITS = Nets.upTo(1000);

    private static final String START = """
            net Random;
            param int NET;
            java {
                static final int[] TABLE = {1};
                static int counter;

                static int bump() {
                    return counter = 1;
                }

                /** A token moves only so often, so every net ends. */
                record Box(int moves, int[] cell) implements java.io.Serializable {
                    Box with(int[] other) {
                        return new Box(moves + 1, other);
                    }
                }

                static List<Box> boxes(int net, int count, boolean shared) {
                    int[] cell = {0};
                    return range(0, net == NET ? count : 0).stream().map(_ -> new Box(0, shared ? cell : new int[1])).toList();
                }
            }
            """;

    private final Random random = new Random(Long.getLong("verify.seed", 4));
    private final Map<String, Integer> seen = new TreeMap<>();

    @Test
    void noVerdictContradictsTheRealRanks() throws Exception {
        for (int file = 0; file < FILES; file++) {
            List<String> nets =
                    IntStream.range(0, NETS_PER_FILE).mapToObj(this::net).toList();
            try (Program compiled = Nets.compile(START + String.join("", nets))) {
                for (int net = 0; net < NETS_PER_FILE; net++) {
                    int ranks = 1 + random.nextInt(2);
                    int workers = 1 + random.nextInt(2);
                    try {
                        compare(compiled, nets.get(net), net, ranks, workers);
                    } catch (AssertionError | RuntimeException e) {
                        throw new AssertionError("-n " + ranks + " -t " + workers + "\n" + nets.get(net), e);
                    }
                }
            }
        }
        System.out.println("Random nets that share: " + seen);
        assertThat(seen).containsKeys("passes", "fails", "static field", "another token", "leaves in", "the same one");
        assertThat(seen.get("passes") + seen.get("fails")).isGreaterThan(FILES * NETS_PER_FILE / 3);
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String rarely(String... choices) {
        return random.nextInt(14) == 0 ? pick(choices) : "";
    }

    private String net(int number) {
        List<String> places =
                IntStream.range(0, 3).mapToObj(i -> "p" + number + "_" + i).toList();
        String[] names = places.toArray(String[]::new);
        List<String> lines = new ArrayList<>();
        places.forEach(place -> lines.add("place %s: Box = boxes(%d, %d, %s) @ all;"
                .formatted(place, number, random.nextInt(3), random.nextBoolean())));
        for (int i = 0; i < 3; i++) {
            boolean two = random.nextInt(3) == 0;
            String from = pick(names);
            String other = two ? "b" : "a";
            lines.add("transition t%d_%d { in %s: a; guard a.moves() < 2;".formatted(number, i, from));
            lines.add(two ? pick("in", "in", "read") + " " + pick(from, pick(names)) + ": b;" : "");
            lines.add(
                    two
                            ? pick(
                                    "",
                                    "guard a.cell() == b.cell();",
                                    "guard a.cell() != b.cell();",
                                    "guard !a.cell().equals(TABLE);")
                            : "");
            lines.add(rarely("guard a.cell()[0] == 0;", "guard counter == 0;", "guard (a.cell()[0] ^= 1) == 0;"));
            lines.add("code { " + rarely("bump();", "TABLE[0] = 0;")
                    + pick("", "", "", "a.cell()[0] = 1;", other + ".cell()[0] ^= 1;")
                    + pick(
                            "",
                            "if (" + pick("a.cell()[0] == 1", other + ".cell()[0] + counter == TABLE[0]")
                                    + ") throw new IllegalStateException();")
                    + " }");
            for (int outputs = 1 + random.nextInt(4) / 3; outputs > 0; outputs--) {
                lines.add("out %s: %s a.with(%s)%s;"
                        .formatted(
                                pick(names),
                                rarely("[copy]"),
                                pick("a.cell()", other + ".cell()", "a.cell().clone()", pick("new int[1]", "TABLE")),
                                pick("", "", "", " @ ctx.size() - 1")));
            }
            lines.add("}");
        }
        return lines.stream().filter(line -> !line.isEmpty()).collect(Collectors.joining("\n", "", "\n"));
    }

    /** Each use gets its own static fields. */
    private static Verifier.Subject load(Program compiled, String text, int net, int ranks, int workers)
            throws Exception {
        NetStructure structure = Nets.structure("net Random; quit when idle;\n" + text);
        return Nets.subject(new Program(compiled.classPath(), null), structure, Map.of("NET", net), ranks, workers);
    }

    private void compare(Program compiled, String text, int net, int ranks, int workers) throws Exception {
        Verifier.Subject subject = load(compiled, text, net, ranks, workers);
        Verdict verdict = Nets.verify(subject, LIMITS, 1, false);
        subject.program().close();
        if (!verdict.isComplete()) {
            seen.merge(
                    List.of("static field", "another token", "leaves in", "the same one").stream()
                            .filter(verdict.note()::contains)
                            .findFirst()
                            .orElse("other"),
                    1,
                    Integer::sum);
            return;
        }
        seen.merge(verdict.failures() == 0 ? "passes" : "fails", 1, Integer::sum);
        for (int walk = 0; walk < WALKS; walk++) {
            List<Step> witness = walk == 0 && verdict.failures() > 0
                    ? verdict.findings().getFirst().witness()
                    : List.of();
            Verifier.Subject real = load(compiled, text, net, ranks, workers);
            try (Program program = real.program()) {
                program.initialise(real.arguments());
                boolean fails = fails(real, verdict, witness);
                assertThat(fails ? verdict.failures() > 0 : witness.isEmpty())
                        .as("%s", witness)
                        .isTrue();
            }
        }
    }

    /** Takes a witness's steps, or else any, and sees that they stay within what the search has found. */
    private boolean fails(Verifier.Subject subject, Verdict verdict, List<Step> witness) throws Exception {
        RealRanks ranks = new RealRanks(subject);
        try {
            for (Step step : witness) {
                ranks.take(step);
            }
            for (List<Step> enabled = witness.isEmpty() ? ranks.enabled() : List.of();
                    !enabled.isEmpty();
                    enabled = ranks.enabled()) {
                Step step = enabled.get(random.nextInt(enabled.size()));
                assertThat(verdict.failures() == 0 && verdict.neverFired().contains(step.transition()))
                        .as("%s", step)
                        .isFalse();
                ranks.take(step);
            }
            return false;
        } catch (IllegalStateException _) {
            return true;
        }
    }
}
