package org.jeton.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nets whose behaviour rests on more than their tokens' contents get no verdict, and their harmless relatives get one. */
class HazardsTest {
    /** A tilde begins a new line. */
    private static Verdict verify(String statements) {
        return Nets.reduced(Nets.subject(
                "net Sample; quit when idle; place go: int = [0]; place end: Object; "
                        + statements.replaceAll("\\s*~\\s*", "\n"),
                2,
                1,
                Map.of()));
    }

    private static void assertNoVerdict(String cause, String statements) {
        Verdict verdict = verify(statements);
        assertThat(verdict.ending()).isEqualTo(SearchEnd.HIDDEN_STATE);
        assertThat(verdict.findings()).isEmpty();
        assertThat(verdict.note().lines().findFirst().orElseThrow())
                .matches("\\S*test\\.jeton:2:\\d+: error: .*")
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            calls is changed by transition t | ~ java { static int calls; static int next() { return calls = 1; } } ~ \
            transition t { in go: _; out end: next(); }
            SEEN is changed | java { static class Holder { ~ static final BitSet SEEN = new BitSet(); ~ } } \
            transition t { in go: x; code { Holder.SEEN.set(x); } }
            ONLY is changed | java { enum State { ~ ONLY; ~ boolean used; } } \
            transition t { in go: _; code { State.ONLY.used = true; } }
            DICE is changed | ~ java { static final Random DICE = new Random(1); } ~ \
            transition t { in go: _; guard DICE.nextInt(1) == 0; }
            LAST is changed | ~ java { static final long[] LAST = new long[1_000_000]; } ~ \
            transition t { in go: x; guard x < 9; code { LAST[x] = x / 8; } out go: x + 1; }
            TABLE is changed | ~ java { static final int[] TABLE = {1}; } ~ place p: int[] = [TABLE]; \
            transition t { in p: a; code { a[0] = 2; } }
            system property | transition t { in go: _; guard !Boolean.getBoolean("seen"); ~ code { System.setProperty("seen", "true"); } }
            ThreadLocal | ~ java { static final ThreadLocal<int[]> OWN = ThreadLocal.withInitial(() -> new int[1]); }
            COIN does not get the same value | ~ java { static final boolean COIN = Math.random() < 0.5; }
            FIRST does not get the same value | ~ java { static final int FIRST = Set.of(1, 2).iterator().next(); }
            """)
    void staticState(String cause, String statements) {
        assertNoVerdict(cause, statements);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            leaves in p | place p: int[] = [new int[1]]; ~ transition t { in go: _; read p: a; code { a[0] = 1; } }
            leaves in p | place p: int[] = [new int[1]]; ~ transition t { in p: a; guard ++a[0] == 2; }
            in a guard | place p: int[] = [new int[1]]; ~ transition t { in p: [filter(++a[0] > 0)] a; }
            another token | place p: int[] = Collections.nCopies(2, new int[1]); ~ transition t { in p: a; code { a[0]++; } }
            another token | place p: int[]; place q: int[]; \
            place r: int[] = { var a = new int[1]; tokens.add(a); tokens.add(a); }; \
            transition s { in r: a; out p: a; } transition u { in p: a; out q: a; } ~ transition t { in q: a; code { a[0]++; } }
            another token | place p: int[][] = [new int[1][1]]; place q: int[]; \
            transition s { in go: _; read p: a; out q: a[0]; } ~ transition t { in q: a; code { a[0]++; } }
            another token | place p: List<Integer>; \
            transition s { in go: _; code { var a = new ArrayList<Integer>(); } out p: a; \
            out end: Collections.unmodifiableList(a); } ~ transition t { in p: a; code { a.add(1); } }
            another token | place p: StringBuilder; \
            transition s { in go: _; code { var a = new StringBuilder(); } out p: a; out end: Optional.of(a); } ~ \
            transition t { in p: a; code { a.append(1); } }
            """)
    void changedObjects(String cause, String statements) {
        assertNoVerdict(cause, statements);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            the same one | place p: int[] = Collections.nCopies(2, new int[1]); ~ transition t { in p: a; in p: b; guard a != b; }
            the same one | java { static class Node { Node next = this; } } place p: Node; place q: List<Node>; \
            transition s { in go: _; code { var n = new Node(); } out p: n; out q: List.of(n); } ~ \
            transition t { in p: n; in q: all; out end: all.contains(n); }
            the same one | java { record Job(int n) {} } place p: Job = [new Job(1), new Job(1)]; ~ \
            transition t { in p: a; in p: b; out end: a == b; }
            the same one | place p: String = ["stop"] @ all; ~ transition t { in p: s; guard s == "stop"; }
            the same one | place p: Integer = [1000, 1000]; ~ transition t { in p: a; in p: b; guard a == b; }
            hash code | java { enum Side { LEFT } } transition t { in go: _; ~ out end: 1 @ Side.LEFT.hashCode() & 1; }
            hash code | transition t { in go: _; ~ out end: System.identityHashCode("a") & 1; }
            order | place p: Set<Integer> = [new HashSet<>(List.of(1, 17))]; transition t { in p: s; ~ out end: [bulk] s; }
            order | place p: Map<String, Integer> = [new HashMap<>(Map.of("a", 1, "b", 2))]; \
            transition t { in p: m; code { var text = new StringBuilder(); ~ m.forEach((k, v) -> text.append(k)); } \
            out end: text.toString(); }
            order | java { static final Set<Integer> ALL = Set.of(1, 2, 3); } \
            transition t { in go: _; ~ guard ALL.stream().findFirst().get() != 2; }
            order | java { enum Side { LEFT, RIGHT } } \
            transition t { in go: _; ~ out end: new HashSet<>(List.of(Side.values())).iterator().next(); }
            """)
    void identityAndOrder(String cause, String statements) {
        assertNoVerdict(cause, statements);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java { static final int[] WEIGHTS = {1, 2}; record Job(int[] table, int i) {} } \
            place t: int[] = [new int[] {5, 6}]; place jobs: Job; place sum: int[] = [new int[1]]; \
            transition deal { in t: a; out jobs: [bulk] range(0, 2).stream().map(i -> new Job(a, i)); } \
            transition add { in jobs: j; inout sum: s; code { s[0] += j.table()[j.i()] * WEIGHTS[j.i()]; } out end: j; } \
            transition pack { test end: size == 2; in end: [bulk] all; out end: all; } \
            final invariant i = sum.getFirst()[0] == 17;
            java { static final class Job { int[] table; int done; Job(int[] t) { table = t; } } } place jobs: Job; \
            transition deal { in go: _; code { var a = new int[] {3}; } out jobs: new Job(a); out jobs: new Job(a); } \
            transition work { in jobs: j; guard j.done == 0; code { j.done = j.table[0]; } out jobs: j; } \
            final invariant i = jobs.getFirst().done == 3;
            place x: int[] = [new int[1]]; place idle: int = [0]; place jobs: int[]; place done: int; \
            transition deal { in idle: _; read x: a; guard a[0] < 4; out jobs: a; out jobs: a; } \
            transition work { in jobs: a; out done: a[0]; } \
            transition step { in done: d; in done: _; inout x: a; code { a[0] = d + 2; } out idle: 0; } \
            final invariant i = x.getFirst()[0] == 4;
            place p: int[]; transition s { in go: _; code { var a = new int[1]; } out end: a; out p: [copy] a; out p: a @ 1; } \
            transition t { in p: a; code { a[0]++; } } final invariant i = ((int[]) end.getFirst())[0] == 0;
            java { record Job(int n) {} static final Job STOP = new Job(0); } place p: Job; \
            transition s { in go: _; out p: STOP; } transition t { in p: j; out end: j == STOP; } \
            final invariant i = end.equals(List.of(true));
            import java.util.logging.Logger; import java.util.regex.Pattern; param long SEED = System.nanoTime(); \
            java { static final Pattern WORD = Pattern.compile("a+"); static final Logger LOG = Logger.getLogger("x"); \
            static final Map<String, Integer> SIZES = new HashMap<>(Map.of("a", 1, "b", 2)); static final long TWICE = 2 * SEED; \
            static int unchanged = 3; static final int[] NOISE = new Random(SEED).ints(3).toArray(); } \
            transition t { in go: _; guard WORD.matcher("aa").matches(); code { LOG.fine("x"); } \
            out end: SIZES.values().stream().mapToInt(n -> n).sum() + unchanged; } final invariant i = end.equals(List.of(6));
            place p: Set<Integer> = [new HashSet<>(List.of(1, 17, 4))]; \
            transition t { in go: _; inout p: s; code { s.removeIf(n -> n == 4); } out end: new TreeSet<>(s).first(); out end: s @ 1; } \
            final invariant i = end.equals(List.of(1, Set.of(1, 17)));
            place p: Map<Integer, Integer> = { var m = new LinkedHashMap<Integer, Integer>(4, 1, true); \
            m.put(1, 0); m.put(2, 0); tokens.add(m); }; \
            transition t { in p: m; code { m.get(1); } out end: m.keySet().iterator().next(); } \
            final invariant i = end.equals(List.of(2));
            """)
    void whatIsHarmlessGetsItsVerdict(String statements) {
        Verdict verdict = verify(statements);
        assertThat(verdict.ending()).as(verdict.note()).isEqualTo(SearchEnd.COMPLETE);
        assertThat(verdict.findings()).isEmpty();
    }
}
