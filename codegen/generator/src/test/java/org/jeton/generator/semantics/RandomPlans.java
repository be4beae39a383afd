package org.jeton.generator.semantics;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.generator.semantics.Plan.Amount;
import org.jeton.generator.semantics.Plan.Carrier;
import org.jeton.generator.semantics.Plan.Filling;
import org.jeton.generator.semantics.Plan.Input;
import org.jeton.generator.semantics.Plan.Line;
import org.jeton.generator.semantics.Plan.Mode;
import org.jeton.generator.semantics.Plan.Place;
import org.jeton.generator.semantics.Plan.Target;
import org.jeton.generator.semantics.Plan.Transition;
import org.jeton.generator.semantics.Term.Condition;
import org.jeton.generator.semantics.Term.Constant;
import org.jeton.generator.semantics.Term.Variable;
import org.jspecify.annotations.Nullable;

/** Makes up nets. Few places and few values, so that transitions compete and conditions go both ways. */
final class RandomPlans {
    static final int VALUES = 5;

    private static final int KEYS = 3;
    private static final int TRANSITIONS = 12;

    /**
     * A picky transition searches and mostly fails, and its priority has it tried again after every firing. The plain
     * ones change its places meanwhile, which exposes whatever it wrongly remembers of earlier attempts.
     */
    private enum Temper {
        PLAIN,
        MIXED,
        PICKY
    }

    private final Random random;
    private final List<Place> data = new ArrayList<>();
    private final List<String> visible = new ArrayList<>();
    private Temper temper = Temper.MIXED;

    private RandomPlans(long seed) {
        random = new Random(seed);
    }

    static Plan of(long seed) {
        return new RandomPlans(seed).plan();
    }

    private Plan plan() {
        for (int i = 0, count = 2 + random.nextInt(4); i < count; i++) {
            data.add(new Place(
                    "p" + i,
                    pick(Carrier.values()),
                    Filling.DATA,
                    maybe(i == 0 ? 100 : 40, this::ofToken),
                    maybe(30, this::ofToken)));
        }
        var places = new ArrayList<>(data);
        var transitions = new ArrayList<Transition>();
        for (int i = 0; i < TRANSITIONS; i++) {
            places.add(new Place("fuel" + i, Carrier.INT, Filling.FUEL, null, null));
            transitions.add(i == 0 ? join("t0", places.getLast()) : transition("t" + i, places.getLast()));
        }
        places.add(new Place("once", Carrier.INT, Filling.ONE, null, null));
        transitions.add(showAll(places.getLast()));
        return new Plan(places, transitions);
    }

    /** Prints every queue once nothing else can fire, which shows tokens that were lost, doubled or misplaced. */
    private Transition showAll(Place once) {
        var lines = new ArrayList<Line>();
        lines.add(Input.plain(Mode.IN, once, Amount.FIRST, null));
        data.forEach(place -> lines.add(Input.plain(Mode.READ, place, Amount.BULK, "all" + lines.size())));
        return new Transition("show", -1, lines);
    }

    /** A search and then a look-up by key: the usual way to pair tokens, which chance alone seldom writes. */
    private Transition join(String name, Place fuel) {
        visible.clear();
        visible.add("left");
        var key = new Term.SumModulo(variable(), new Constant(0), new Constant(KEYS));
        var lines = List.<Line>of(
                Input.plain(Mode.IN, fuel, Amount.FIRST, null),
                Input.plain(Mode.IN, place(), Amount.SEARCH, "left"),
                new Input(Mode.IN, data.getFirst(), Amount.FIRST, "right", null, null, null, null, key, null),
                new Plan.Guard(condition(new Variable("right"))));
        return new Transition(name, 2, lines);
    }

    private Transition transition(String name, Place fuel) {
        temper = pick(Temper.values());
        visible.clear();
        visible.add(Term.RANK);
        var lines = new ArrayList<Line>();
        int conditions =
                switch (temper) {
                    case PLAIN -> random.nextInt(2);
                    case MIXED -> 1 + random.nextInt(4);
                    case PICKY -> 2 + random.nextInt(3);
                };
        for (int count = conditions; count > 0; count--) {
            lines.add(
                    switch (random.nextInt(7)) {
                        case 0 ->
                            new Plan.Test(
                                    place(),
                                    new Condition(new Variable("size"), pick("<=", "<=", "!=", "=="), term(VALUES)));
                        case 1 -> new Plan.Guard(condition(variable()));
                        default -> input(lines.size());
                    });
        }
        if (temper == Temper.PICKY) {
            lines.add(new Plan.Guard(condition(new Term.SumModulo(variable(), variable(), new Constant(VALUES)))));
        }
        int firstOutput = random.nextInt(lines.size() + 1);
        lines.add(random.nextInt(lines.size() + 1), Input.plain(Mode.IN, fuel, Amount.FIRST, null));
        // Outputs may stand among the inputs, which matters for their order relative to an inout.
        for (int count = random.nextInt(4); count > 0; count--) {
            lines.add(random.nextInt(firstOutput, lines.size() + 1), output());
        }
        return new Transition(name, temper == Temper.PICKY ? 2 : chance(25) ? random.nextInt(3) : 0, lines);
    }

    private Input input(int number) {
        Place place = place();
        Mode mode = pick(Mode.IN, Mode.IN, Mode.IN, Mode.INOUT, Mode.READ);
        Amount amount = temper == Temper.PICKY && chance(35)
                ? Amount.SEARCH
                : chance(50)
                        ? Amount.FIRST
                        : pick(Amount.SEARCH, Amount.SEARCH, Amount.SEARCH, Amount.BULK, Amount.BULK_BY_SOURCE);
        boolean binds = mode == Mode.INOUT || amount.isBulk() || chance(70);
        String variable = binds ? "x" + number : null;
        Term equal = binds ? null : maybe(70, () -> term(VALUES));
        Term from = maybe(12, this::rank);
        Term key = place.key() == null ? null : maybe(60, () -> term(KEYS));
        Condition when = maybe(15, () -> condition(variable()));
        String source = maybe(25, () -> "s" + number);
        List<String> own = Stream.concat(Stream.ofNullable(variable), Stream.ofNullable(source))
                .toList();
        Condition filter = maybe(
                30, () -> condition(own.isEmpty() ? variable() : new Variable(own.get(random.nextInt(own.size())))));
        visible.addAll(own);
        return new Input(mode, place, amount, variable, equal, source, filter, from, key, when);
    }

    private Line output() {
        boolean bulk = chance(20);
        Target target =
                chance(50) ? Target.OWN : pick(Target.LISTED, Target.LISTED, Target.LISTED, Target.ALL, Target.OTHERS);
        int listed = target != Target.LISTED ? 0 : pick(1, 1, 1, 2);
        List<Term> ranks = IntStream.range(0, listed).mapToObj(_ -> rank()).toList();
        return new Plan.Output(
                place(),
                term(bulk ? 4 : VALUES),
                bulk,
                chance(10),
                maybe(20, () -> condition(variable())),
                target,
                ranks);
    }

    private Condition condition(Term subject) {
        Term small = new Term.SumModulo(subject, new Constant(0), new Constant(VALUES));
        return new Condition(
                small, temper == Temper.PICKY && chance(50) ? "==" : pick("<=", "<=", "!=", "!=", "=="), term(VALUES));
    }

    private Term term(int bound) {
        Term constant = new Constant(random.nextInt(bound));
        return chance(30)
                ? constant
                : new Term.SumModulo(variable(), chance(50) ? constant : variable(), new Constant(bound));
    }

    private Term rank() {
        return new Term.SumModulo(variable(), new Constant(random.nextInt(3)), new Variable(Term.RANKS));
    }

    private Term ofToken() {
        return new Term.SumModulo(new Variable("token"), new Constant(random.nextInt(KEYS)), new Constant(KEYS));
    }

    private Term variable() {
        return new Variable(chance(50) ? visible.getLast() : visible.get(random.nextInt(visible.size())));
    }

    private Place place() {
        return data.get(random.nextInt(data.size()));
    }

    private <T> @Nullable T maybe(int percent, Supplier<T> make) {
        return chance(percent) ? make.get() : null;
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
