package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.cli.Shell.jeton;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code jeton report} in a real browser, and the Java API in JShell. */
class ReportTest {
    private static final Path PRIMES = Shell.ROOT.resolve("examples/primes");
    private static final String NAPS = """
            net Naps;
            param int MILLIS;
            param String NOTE = "</script><img src=x>";
            place jobs: int = range(0, 4);
            transition search { in jobs: n; code { Thread.sleep(MILLIS); } }
            trace search { task = "<b>" + n + NOTE; }
            quit when idle;
            """;

    @TempDir
    static Path folder;

    private static Path naps(String name, int millis) throws Exception {
        Path trace = folder.resolve(name);
        Shell.Result run = jeton("run", folder.resolve("naps.jeton"), "-pMILLIS=" + millis, "--trace", trace);
        assertThat(run.exit()).as(run.err()).isZero();
        return trace;
    }

    @BeforeAll
    static void writeTheNet() throws Exception {
        Files.writeString(folder.resolve("naps.jeton"), NAPS);
    }

    @Test
    void aBrowserShowsTipsAndZoomsAllChartsTogether() throws Exception {
        Path page = folder.resolve("my report é.html");
        assertThat(jeton("report", naps("<b>.trace", 20), "-o", page)).isEqualTo(new Shell.Result(0, "", ""));
        assertThat(Browser.use(page, "use-report.js"))
                .contains(
                        ">SEEN tip=search stretched=true relabelled=true restored=true fetched=0 injected=0 sideways=false");
    }

    @Test
    void groupsAreTestedAndDrawnOnOneScale() throws Exception {
        Path page = folder.resolve("groups.html");
        List<Path> quick = List.of(naps("q1", 1), naps("q2", 2));
        List<Path> slow = List.of(naps("s1", 200), naps("s2", 201));
        Shell.Result report = jeton("report", "--group", "quick", quick, "--group", "slow", slow, "-o", page);
        assertThat(report.out())
                .as(report.err())
                .matches("quick takes a mean of .* \\(Welch t\\(.*\\) = -.*; Wilcoxon W = 0, p = 0.333\\).\n");
        String html = Files.readString(page);
        assertThat(html).contains("<h3>quick: q", "<h3>slow: s", "Welch");
        assertThat(Pattern.compile("data-to=\"(\\d+)\"")
                        .matcher(html)
                        .results()
                        .map(found -> found.group(1))
                        .distinct())
                .singleElement()
                .matches(nanos -> Long.parseLong(nanos) >= 800_000_000);

        Shell.Result slip = jeton("report", "-o", slow.getFirst(), slow.getLast());
        assertThat(slip.exit()).isEqualTo(2);
        assertThat(slip.err()).contains("s1 exists and is not a report");
    }

    @Test
    void theJshellExampleSavesABoardThatFitsAnotherTrace() throws Exception {
        jeton("run", PRIMES.resolve("primes.jeton"), "-n", 3, "--trace", folder.resolve("primes.trace"));
        Shell.Result shell = new Shell(Shell.JETON, "jshell", PRIMES.resolve("explore.jsh"))
                .in(folder)
                .run();
        assertThat(shell.err()).doesNotContain("Error", "Exception");
        assertThat(shell.out())
                .contains("Primes took", "slowest of 100 searches: task ", "Delays against start: jobs → search");
        assertThat(javax.imageio.ImageIO.read(folder.resolve("search.png").toFile())
                        .getWidth())
                .isEqualTo(2200);
        assertThat(Files.readString(folder.resolve("search.html"))).contains("start + duration on transitions");

        Path page = folder.resolve("other.html");
        assertThat(jeton("report", naps("other", 1), "--board", folder.resolve("search.board"), "-o", page)
                        .exit())
                .isZero();
        assertThat(Files.readString(page))
                .contains("<h2>Durations against start: search</h2>", "No dependencies here.");
    }
}
