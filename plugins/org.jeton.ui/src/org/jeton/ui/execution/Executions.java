package org.jeton.ui.execution;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jeton.ui.Ui;
import org.jeton.ui.open.DocumentOpener;

/** The runs that the IDE knows, the newest first. For the UI thread. */
public final class Executions {
    private static final int KEPT = 50;

    /** So many runs that have ended keep their monitors, each of which may hold some 100 MB. */
    private static final int MONITORED = 4;

    private static final List<Execution> ALL = new ArrayList<>();

    /** One thread, so that a record is written and deleted in order. */
    private static final ExecutorService DISK = Executors.newSingleThreadExecutor(
            Thread.ofVirtual().name("Jeton executions").factory());

    private static long newest;

    private Executions() {}

    /** Adds the runs that were recorded before this start of the IDE. */
    public static void recall() {
        DISK.execute(() -> {
            var records = RunRecord.readAll();
            Ui.later(() -> {
                var known = ALL.stream()
                        .flatMap(execution -> execution.record().stream())
                        .map(RunRecord::started)
                        .toList();
                records.stream()
                        .filter(record -> !known.contains(record.started()))
                        .map(Execution::past)
                        .forEach(ALL::add);
            });
        });
    }

    public static List<Execution> all() {
        return List.copyOf(ALL);
    }

    /** Stops any other run of that net, since they would share a trace. */
    public static Execution start(Path net, List<String> options, Optional<Path> trace) {
        ALL.stream()
                .filter(other -> other.record()
                        .filter(record -> record.net().equals(net))
                        .isPresent())
                .forEach(other -> {
                    var _ = other.stop();
                });
        trace.ifPresent(DocumentOpener::closeTrace);
        newest = Math.max(newest + 1, System.currentTimeMillis());
        var begun = new RunRecord(
                newest, net, options, "Stopped", 0, trace.map(Path::toString).orElse(""), 0, "");
        DISK.execute(begun::write);
        return add(Execution.start(begun, whole -> {
            DISK.execute(whole::write);
            if (whole.traced() != 0 && whole.started() == newest) {
                DocumentOpener.open(Path.of(whole.trace()));
            }
        }));
    }

    /** Runs the net's file as it is now, with the same options. */
    static Optional<Execution> repeat(Execution earlier) {
        return earlier.record()
                .map(record -> start(
                        record.net(),
                        record.options(),
                        Optional.of(record.trace())
                                .filter(text -> !text.isEmpty())
                                .map(Path::of)));
    }

    /** Monitors a run by the address that it has printed. */
    public static Execution watch(String address) {
        return ALL.stream()
                .filter(known -> known.address().equals(Optional.of(address)))
                .findFirst()
                .orElseGet(() -> add(Execution.at(address)));
    }

    private static Execution add(Execution execution) {
        var over = ALL.stream().filter(other -> !other.isRunning()).toList();
        over.stream().filter(Execution::hasMonitor).skip(MONITORED).forEach(Execution::dropMonitor);
        over.stream().skip(KEPT).forEach(Executions::remove);
        ALL.addFirst(execution);
        return execution;
    }

    /** Takes it off the list. Its trace stays. */
    public static void remove(Execution execution) {
        ALL.remove(execution);
        execution.dropMonitor();
        execution.record().ifPresent(record -> DISK.execute(record::delete));
    }

    /** Waits until the records are written. */
    public static void close() {
        DISK.close();
    }
}
