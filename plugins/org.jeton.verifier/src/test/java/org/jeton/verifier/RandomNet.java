package org.jeton.verifier;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Makes up a small net from all of the language but devices. Many share one file, so that one run of the compiler serves
 * them all: their names differ, and only the chosen one gets tokens. A variant decides a net's tokens, constants and
 * priorities.
 */
final class RandomNet {
    static final String GROUPS = """
            group one = dice(7 * ctx.rank() + 1, 2);
            group other = dice(7 * ctx.rank() + 2, 2);
            """;

    static final String START = """
            net Random;
            java {
                /** The net or its variant, which the test sets. */
                static int chosen(String what) {
                    return Integer.getInteger("random." + what);
                }

                static int dice(int salt, int sides) {
                    return new SplittableRandom(chosen("variant") * 1_000_003L + salt).nextInt(sides);
                }

                static List<Integer> initial(int net, int salt, int rank) {
                    if (net != chosen("net")) {
                        return List.of();
                    }
                    int count = dice(salt + 7919 * rank, 9) / (rank == 0 ? 3 : 6);
                    return range(0, count).stream().map(i -> dice(salt + 7919 * rank + 104_729 * (i + 1), 3)).toList();
                }

                static int risky(int value, int salt) {
                    if (value == dice(salt, 6)) {
                        throw new IllegalStateException("planted");
                    }
                    return value;
                }

                static int sum(List<Integer> values) {
                    int sum = 0;
                    for (int i = 0; values != null && i < values.size(); i++) {
                        sum += (i + 1) * values.get(i);
                    }
                    return sum;
                }
            }
            """;

    private final Random random;
    private final int number;
    private final int places;
    private final List<Integer> keyed = new ArrayList<>();
    private final List<String> values = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    /** In percent, how much of each feature this net has. A plain net with one oddity shows a missed conflict best. */
    private final int spice;

    private final boolean grouped;

    private RandomNet(int number, long seed) {
        this.number = number;
        random = new Random(seed);
        places = 4 + random.nextInt(3);
        spice = 40 + 40 * random.nextInt(4);
        grouped = number % 2 == 0;
    }

    static String of(int number, long seed) {
        return new RandomNet(number, seed).write();
    }

    private String write() {
        for (int place = 0; place < places; place++) {
            String index = "";
            if (chance(12)) {
                keyed.add(place);
                index = " key(token % 2)";
            }
            index += chance(8)
                    ? pick(" order(-token)", " order(token / 2)", " order(risky(token, " + salt() + "))")
                    : "";
            text.append("place %s: int%s = initial(%d, %d, ctx.rank()) @ all;\n"
                    .formatted(name(place), index, number, salt()));
        }
        text.append("place lists%d: List<Integer>;\n".formatted(number));
        boolean collective = random.nextInt(grouped ? 2 : 4) == 0;
        for (int i = 0, count = 4 + random.nextInt(2); i < count; i++) {
            transition(i, collective && (i == 0 || chance(grouped ? 40 : 15)));
        }
        for (String kind : List.of("", "final ")) {
            if (random.nextInt(5) == 0) {
                String one = place();
                String other = place();
                String condition = pick(
                        one + ".size() - " + other + ".size() != " + dice(4),
                        "sum(" + one + ") + 1 != 2 * " + other + ".size() + " + dice(4),
                        "sum(" + one + ") != 1 + " + dice(4));
                text.append("%sinvariant i%d_%d = %s;\n".formatted(kind, number, kind.length(), condition));
            }
        }
        return text.toString();
    }

    private void transition(int index, boolean collective) {
        values.clear();
        text.append("transition t%d_%d {\n".formatted(number, index));
        if (chance(8)) {
            test();
        }
        int taken = input(true);
        while (random.nextInt(5) < 2) {
            switch (random.nextInt(5)) {
                case 0 -> test();
                case 1 ->
                    line("guard " + (chance(30) ? "risky(" + values.getFirst() + ", " + salt() + ")" : value()) + " != "
                            + dice(3));
                default -> taken += input(false);
            }
        }
        if (chance(20)) {
            line("priority " + dice(3) + " - 1");
        }
        if (chance(20)) {
            line("serial");
        }
        if (chance(8)) {
            text.append("    code { risky(%s, %d); }\n".formatted(value(), salt()));
        }
        if (collective) {
            share();
        }
        for (int left = Math.max(taken, chance(10) ? 1 : 0) - random.nextInt(4) / 3; left > 0; left--) {
            output();
        }
        if (chance(12)) {
            line(pick("quit", "quit if " + value() + " == " + dice(3)));
        }
        text.append("}\n");
    }

    private void test() {
        line("test " + place() + ": size " + pick("==", "!=", "<=", ">=") + " " + dice(3));
    }

    /** Gives 1 if it takes a token for good. A transition's first input needs one, so that other nets' never fire. */
    private int input(boolean first) {
        int place = random.nextInt(places);
        String variable = "x" + values.size();
        String mode = chance(25) ? pick("inout", "read") : "in";
        boolean bulk = !first && chance(25);
        boolean binds = first || bulk || mode.equals("inout") || !chance(30);
        List<String> options = new ArrayList<>();
        if (bulk) {
            options.add(pick("bulk", "bulk, bySource"));
        } else if (chance(25)) {
            options.add(pick("search", "any", "any"));
        }
        if (binds && chance(12)) {
            options.add("filter(" + variable + " != " + (first ? dice(3) : value()) + ")");
        }
        if (chance(6)) {
            options.add("from(" + dice(2) + ")");
        }
        if (keyed.contains(place) && chance(60)) {
            options.add("key(" + value() + " % 2)");
        }
        if (!first && chance(12)) {
            options.add("if(" + value() + " != " + dice(3) + ")");
        }
        boolean source = binds && !bulk && chance(8);
        if (source) {
            options.add("source(s" + variable + ")");
        }
        line(mode + " " + name(place) + ": " + (options.isEmpty() ? "" : options + " ")
                + (binds ? variable : pick("_", "(" + value() + ")")));
        if (binds) {
            values.add(bulk ? "(sum(" + variable + ") % 3)" : variable);
        }
        if (source) {
            values.add("s" + variable);
        }
        return mode.equals("in") && !bulk ? 1 : 0;
    }

    private void output() {
        List<String> options = new ArrayList<>();
        boolean bulk = chance(6);
        if (bulk) {
            options.add("bulk");
        }
        if (chance(5)) {
            options.add("copy");
        }
        if (chance(20)) {
            options.add("if(" + value() + " != " + dice(3) + ")");
        }
        String target = random.nextInt(5) < 3
                ? ""
                : chance(15)
                        ? pick(" @ others", " @ all", " @ " + value())
                        : pick(" @ 0", " @ (ctx.rank() + 1) % ctx.size()", " @ " + value() + " % ctx.size()");
        line("out " + place() + ": " + (options.isEmpty() ? "" : options + " ")
                + (bulk ? "range(0, " + value() + ")" : value()) + target);
    }

    private void share() {
        String group = grouped ? pick("one", "one", "other", "") : "";
        String size = (group.isEmpty() ? "ctx" : group) + ".size()";
        String member = chance(15) ? value() + " % " + size : "0";
        String root = group.isEmpty() || chance(5) ? member : group + ".member(" + member + ")";
        if (!group.isEmpty()) {
            line("within " + group);
        }
        String operator = "(a, b) -> (2 * a + " + (chance(15) ? "risky(b, " + salt() + ")" : "b") + ") % 3";
        String lists = "out lists" + number + ": ";
        String out = "out " + place() + ": ";
        line(pick(
                "barrier",
                "barrier",
                out + "[bcast(" + root + ")] " + value(),
                out + "[scatter(" + root + ")] range(0, " + size + ")",
                out + "[reduce(" + operator + ")] " + value() + " @ " + root,
                out + "[allreduce(" + operator + ")] " + value(),
                lists
                        + pick(
                                "[gather] " + value() + " @ " + root,
                                "[allgather] " + value(),
                                "[alltoall] range(0, " + size + ")")));
    }

    private void line(String line) {
        text.append("    ").append(line).append(";\n");
    }

    private String value() {
        if (values.isEmpty() || random.nextInt(4) == 0) {
            return dice(3);
        }
        String variable = values.get(random.nextInt(values.size()));
        return pick(variable, variable, "((" + variable + " + 1) % 3)");
    }

    private String name(int place) {
        return "p" + number + "_" + place;
    }

    private String place() {
        return name(random.nextInt(places));
    }

    private int salt() {
        return random.nextInt(1_000_000);
    }

    private String dice(int sides) {
        return "dice(" + salt() + ", " + sides + ")";
    }

    private boolean chance(int percent) {
        return random.nextInt(100 * 100) < percent * spice;
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
