package org.jeton.tracelog.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.load.Samples;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunBuilder;
import org.jeton.tracelog.run.RunTransition;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvTest {
    private static Run relay;

    @TempDir
    Path folder;

    @BeforeAll
    static void record(@TempDir Path home) throws Exception {
        relay = RunOpener.open(Samples.record(home, Samples.RELAY, "-n 3 -t 2 --trace-all"), WorkProgress.NONE);
    }

    @AfterAll
    static void close() {
        relay.close();
    }

    private Path export(Run run, ExportChoice choice) throws Exception {
        Path tables = folder.resolve("tables é");
        Export.write(run, Format.CSV, choice, tables, WorkProgress.NONE);
        return tables;
    }

    private static List<CSVRecord> rows(Path tables, String name) throws Exception {
        CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
        try (CSVParser parser = CSVParser.parse(tables.resolve(name + ".csv"), StandardCharsets.UTF_8, format)) {
            return parser.getRecords();
        }
    }

    @Test
    void plainReadCsvFindsTheTypesAndTablesThatAgree() throws Exception {
        Path tables = export(relay, ExportChoice.ALL);
        assertThat(Tools.r(tables, """
                        f <- read.csv("firings.csv"); k <- read.csv("tokens.csv"); e <- read.csv("events.csv")
                        p <- read.csv("packets.csv"); d <- read.csv("dependencies.csv")
                        types <- function(rows) say(paste0(names(rows), ":", substr(sapply(rows, class), 1, 3)))
                        types(f[c(1:6, match(c("task", "saw"), names(f)))]); types(k[c(1:5, 10)])
                        types(p[1:6]); types(d[1:3])
                        steps <- e[e$event %in% c("start", "finish", "quit", "receive"), ]
                        say(nrow(f), nrow(p), nrow(d), nrow(steps), tail(steps$event, 1))
                        stopifnot(identical(steps$step, seq_len(nrow(steps))), identical(f$firing, seq_len(nrow(f))))
                        stopifnot(identical(steps$time[f$step], f$start), sum(e$event == "send") == nrow(p))
                        stopifnot(k$count == ave(k$change, k$rank, k$place, FUN = cumsum), k$count >= 0)
                        stopifnot(f$end[d$producer] <= f$start[d$consumer], p$sent <= p$received)
                        # A token is the number that its maker recorded, when it comes and when it goes.
                        jobs <- k[k$place == "jobs" & k$change < 0, ]
                        made <- d[d$place == "jobs", ]
                        stopifnot(nrow(jobs) == 12, jobs$text == f$made[made$producer[match(jobs$firing, made$consumer)]])
                        use <- jeton_utilisation(run, 37)
                        stopifnot(all.equal(sum(use$busy) * use$edges[2], sum(pmin(f$end, max(use$edges), na.rm = TRUE) - f$start)))
                        """))
                .containsExactly(
                        "firing:int rank:int worker:int transition:cha start:num end:num task:int saw:cha",
                        "time:num rank:int place:cha change:int count:int size:num",
                        "from:int to:int place:cha bytes:int sent:num received:num",
                        "producer:int consumer:int place:cha",
                        relay.firings().count() + " " + relay.packets().count() + " "
                                + relay.dependencies().count() + " "
                                + relay.facts().steps() + " quit");
        Tools.run(folder, "Rscript", tables.resolve("jeton.R").toString());
        assertThat(Files.readString(tables.resolve("plots.pdf"), StandardCharsets.ISO_8859_1))
                .startsWith("%PDF")
                .contains("/Count 1 ");
    }

    @Test
    void aGermanLocaleChangesNothing() throws Exception {
        Locale own = Locale.getDefault();
        try {
            for (Locale locale : List.of(Locale.US, Locale.GERMANY)) {
                Locale.setDefault(locale);
                for (Format format : Format.values()) {
                    Export.write(
                            relay,
                            format,
                            ExportChoice.ALL,
                            folder.resolve(locale.getLanguage() + format),
                            WorkProgress.NONE);
                }
            }
        } finally {
            Locale.setDefault(own);
        }
        for (String file : List.of("CSV/firings.csv", "CSV/tokens.csv", "CSV/packets.csv", "PAJE", "PERFETTO")) {
            assertThat(folder.resolve("de" + file)).hasSameBinaryContentAs(folder.resolve("en" + file));
        }
    }

    @Test
    void anyTextComesBackAndNoneIsAFormula() throws Exception {
        List<String> texts = new ArrayList<>(List.of(
                "a,b",
                "\"",
                "two\nlines",
                "=1+1",
                "@x",
                "-x",
                "+",
                "NA",
                "",
                " ",
                "'",
                "007",
                "TRUE",
                "\\\"",
                "žluť😀"));
        Random random = new Random(6);
        List<String> pieces = List.of(",", "\"", "\n", "=", "'", " ", "\t", "\\", "#", "NA", "1", "-", "é", ";");
        for (int i = 0; i < 500; i++) {
            texts.add(random.ints(1 + random.nextInt(5), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining()));
        }
        RunBuilder builder = new RunBuilder();
        builder.add(new RunWorker(0, 0, "w", RunWorker.CPU));
        builder.add(new RunTransition("=t, \"u\"", true, List.of()));
        for (String text : texts) {
            int firing = builder.start(0, 0, builder.firings().count(), 0);
            builder.finish(firing, firing + 1);
            builder.value("note", firing, new Value.Text(text));
            builder.value("digits", firing, new Value.Text("0" + firing));
            builder.value("real", firing, new Value.Real(firing == 0 ? Double.NEGATIVE_INFINITY : 1e-9 * firing));
            builder.value("flag", firing, new Value.Flag(firing == 0));
        }
        try (Run run = Samples.build(builder, 1, texts.size())) {
            Path tables = export(run, ExportChoice.ALL);
            assertThat(rows(tables, "firings"))
                    .allSatisfy(row -> assertThat(row.get("note").strip()).doesNotMatch("(?s)[-=+@].*"));
            List<String> back = Tools.r(tables, """
                    say(sapply(read.csv("firings.csv")[c("digits", "real", "flag")], class), run$firings$transition[1])
                    for (text in run$firings$note) say(paste(charToRaw(text), collapse = ""))
                    """);
            assertThat(back.getFirst()).isEqualTo("character numeric logical =t, \"u\"");
            assertThat(back.stream()
                            .skip(1)
                            .map(hex -> new String(HexFormat.of().parseHex(hex), StandardCharsets.UTF_8)))
                    .containsExactlyElementsOf(texts);
        }
    }

    @Test
    void longsReachRWithAllTheirDigits() throws Exception {
        String net = """
                net Longs;
                place ids: long = [9007199254740993L, Long.MIN_VALUE, Long.MAX_VALUE, 5L];
                transition t { in ids: id; }
                trace t { big = id; small = id % (1L << 52); third = id / 3.0; }
                trace ids { own = token; }
                quit when idle;
                """;
        try (Run run = RunOpener.open(Samples.record(folder, net, "-n 1"), WorkProgress.NONE)) {
            Path tables = export(run, ExportChoice.ALL);
            String digits = "9007199254740993 -9223372036854775808 9223372036854775807 5";
            assertThat(Tools.r(tables, """
                            say(run$firings$big)
                            say(jeton_value(run, "own")$value)
                            say(sapply(run$firings[c("small", "third")], class), jeton_values(run))
                            pdf(NULL); jeton_plot_value(run, "big")
                            """)).containsExactly(digits, digits, "numeric numeric own big small third");
        }
    }

    @Test
    void valuesKeepTheirNamesAndWhatIsUnknownIsMissing() throws Exception {
        String net = """
                net Clash;
                place a: String = ["x,\\"y\\"\\n"];
                place b: int;
                place c: int;
                transition plain { in a: _; out b: 7; }
                transition fails { in b: n; code { if (n > 0) throw new IllegalStateException(); } out c: n; }
                trace a;
                trace b { text = token + 1; }
                trace fails { duration = "long"; }
                """;
        try (Run run = RunOpener.open(Samples.record(folder, net, "-n 1"), WorkProgress.NONE)) {
            assertThat(Export.columns(run)).doesNotHaveDuplicates().contains("duration", "text");
            assertThat(Tools.r(export(run, ExportChoice.ALL), """
                            with(run$firings, say(is.na(start), is.na(end), duration, jeton.duration))
                            with(run$tokens, say(change, text, identical(jeton.text[1:2], rep('x,"y"\\n', 2))))
                            """))
                    .containsExactly("TRUE FALSE TRUE TRUE NA long NA NA", "1 -1 1 -1 NA NA 8 8 TRUE");
        }
    }

    @Test
    void aChoiceKeepsExactlyItsRowsAndColumns() throws Exception {
        ExportChoice.Times range = new ExportChoice.Times(
                relay.firings().start(8), relay.firings().start(relay.firings().count() - 5));
        Path tables = export(
                relay, new ExportChoice(Set.of("deal", "work"), Set.of("jobs"), Set.of("task"), Optional.of(range)));
        List<String> chosen = IntStream.range(0, relay.firings().count())
                .filter(firing ->
                        relay.transitionName(relay.firings().transition(firing)).matches("deal|work"))
                .filter(firing -> relay.firings().end(firing) >= range.from()
                        && relay.firings().start(firing) <= range.to())
                .mapToObj(firing -> String.valueOf(firing + 1))
                .toList();
        assertThat(rows(tables, "firings")).extracting(row -> row.get("firing")).isEqualTo(chosen);
        assertThat(Files.readAllLines(tables.resolve("firings.csv")).getFirst())
                .isEqualTo("firing,rank,worker,transition,start,end,task");
        assertThat(rows(tables, "tokens")).isNotEmpty().allSatisfy(row -> {
            assertThat(row.get("place")).isEqualTo("jobs");
            assertThat(Long.parseLong(row.get("time").replace(".", ""))).isBetween(range.from(), range.to());
        });
        assertThat(rows(tables, "dependencies"))
                .allSatisfy(row -> assertThat(chosen).contains(row.get("producer"), row.get("consumer")));
    }

    @Test
    void emptyOneFiringAndCutTracesLoadAndPlot() throws Exception {
        String net = "net One; param int N = 0; place p: int = range(0, N); transition t { in p: _; } quit when idle;";
        byte[] whole = Files.readAllBytes(relay.facts().path());
        for (Path trace : List.of(
                Samples.record(folder, net, "-pN=0"),
                Samples.record(folder, net, "-pN=1"),
                Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length - 200)))) {
            try (Run run = RunOpener.open(trace, WorkProgress.NONE)) {
                assertThat(Tools.r(export(run, ExportChoice.ALL), """
                                pdf(NULL)
                                invisible(jeton_plot_utilisation(run))
                                say(nrow(run$firings), class(run$firings$start), max(0, run$events$step))
                                """))
                        .containsExactly(run.firings().count() + " numeric "
                                + run.facts().steps());
            }
        }
    }

    @Test
    void destroysNothingOfOthersAndLeavesNothingWhenCancelled() throws Exception {
        Path tables = export(relay, ExportChoice.ALL);
        Files.writeString(tables.resolve("notes.txt"), "mine");
        Files.writeString(tables.resolve("jeton.R"), "changed");
        String before = Files.readString(tables.resolve("firings.csv"));
        ExportChoice fewer = new ExportChoice(Set.of("deal"), Set.of(), ExportChoice.NONE, Optional.empty());
        for (Format format : Format.values()) {
            assertThatThrownBy(() ->
                            Export.write(relay, format, fewer, folder.resolve("new"), WorkProgress.of(_ -> false)))
                    .isInstanceOf(InterruptedIOException.class);
            assertThatThrownBy(() -> Export.write(relay, format, fewer, tables.resolve("notes.txt"), WorkProgress.NONE))
                    .hasMessageContaining("in the way");
            assertThatThrownBy(() ->
                            Export.write(relay, format, fewer, relay.facts().path(), WorkProgress.NONE))
                    .hasMessageContaining("the trace itself");
        }
        assertThatThrownBy(() -> Export.write(relay, Format.CSV, fewer, tables, WorkProgress.of(done -> done < 0.9)))
                .isInstanceOf(InterruptedIOException.class);
        assertThat(tables.resolve("firings.csv")).hasContent(before);
        assertThat(rows(export(relay, fewer), "firings")).hasSize(12);
        assertThat(folder.toFile().list()).containsExactly("tables é");
        assertThat(tables.toFile().list()).hasSize(12);
        assertThat(tables.resolve("notes.txt")).hasContent("mine");
        assertThat(tables.resolve("jeton.R")).hasContent("changed");

        Files.writeString(tables.resolve("events.csv"), "date,party");
        assertThatThrownBy(() -> export(relay, ExportChoice.ALL)).hasMessageContainingAll("events.csv", "in the way");
        assertThat(tables.resolve("events.csv")).hasContent("date,party");
    }
}
