package org.jeton.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jeton.runtime.codec.KnownTypes;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.Transition;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.place.TokenType;
import org.jeton.runtime.place.Tokens;

/** Both agendas choose as a scheduler would that looks at every transition every time. */
class AgendaTest {
    /** Takes a token from one place while another is not too full. */
    private static final class Mover extends Firing {
        private final Place<Integer> from;
        private final Place<Integer> watched;

        Mover(Place<Integer> from, Place<Integer> watched, int priority) {
            super(new Transition("t").needs(from).consults(watched).withPriority(priority));
            this.from = from;
            this.watched = watched;
        }

        @Override
        public int matchInputs(boolean take) {
            if (from.isEmpty() || watched.size() > 2) {
                return 1;
            }
            if (take) {
                from.remove(from.first());
            }
            return Attempt.ENABLED;
        }

        @Override
        public boolean runBody() {
            return false;
        }

        @Override
        public void appendOutputs() {}
    }

    @Property(seed = "5", tries = 200)
    void startsTheBestEnabledTransition(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        List<Place<Integer>> places = Stream.<Place<Integer>>generate(() -> new Fifo<>("p", TokenType.INT))
                .limit(6)
                .toList();
        Supplier<Place<Integer>> anyPlace = () -> places.get(random.nextInt(places.size()));
        List<Firing> firings = Stream.<Firing>generate(
                        () -> new Mover(anyPlace.get(), anyPlace.get(), random.nextInt(3) - 1))
                .limit(1 + random.nextInt(2 * SmallAgenda.CAPACITY))
                .toList();
        Worker worker = new Worker(null, new KnownTypes(AgendaTest.class, ""), null);
        worker.use(firings);
        Agenda agenda = Agenda.of(firings, null);
        List<Integer> byRecency = new ArrayList<>(Tokens.range(0, firings.size()));
        List<Integer> claimed = new ArrayList<>();
        for (int step = 0; step < 300; step++) {
            int expected = byRecency.stream()
                    .filter(index ->
                            !claimed.contains(index) && firings.get(index).matchInputs(false) == Attempt.ENABLED)
                    .max(Comparator.comparingInt(
                            index -> firings.get(index).declaredTransition().priority()))
                    .orElse(Agenda.NONE);
            assertThat(agenda.start(worker)).isEqualTo(expected);
            if (byRecency.remove(Integer.valueOf(expected))) {
                byRecency.add(expected);
                if (random.nextInt(4) == 0) {
                    agenda.claim(expected);
                    claimed.add(expected);
                }
            }
            if (!claimed.isEmpty() && random.nextInt(3) == 0) {
                agenda.unclaim(claimed.removeFirst());
            }
            Place<Integer> fed = anyPlace.get();
            if (fed.size() < 4) {
                fed.add(0);
            }
        }
    }
}
