package org.jeton.tracelog.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/** Writes the tables into a draft, and moves them into their folder only when all are whole. */
final class CsvFolder {
    private static final String SCRIPT = "jeton.R";

    private static final List<String> FILES = Stream.concat(
                    Arrays.stream(CsvTable.values()).map(CsvTable::file), Stream.of(SCRIPT))
            .toList();

    private CsvFolder() {}

    static void write(Run run, ExportFilter filter, Path folder, WorkProgress progress) throws IOException {
        boolean exists = Files.exists(folder);
        if (exists && !Files.isDirectory(folder)) {
            throw Export.refusal(folder, "the tables need a folder, and a file is in the way");
        }
        for (CsvTable table : CsvTable.values()) {
            Export.requireReplaceable(folder.resolve(table.file()), table.opening());
        }
        Path home =
                exists ? folder : Objects.requireNonNull(folder.toAbsolutePath().getParent());
        if (!Files.isDirectory(home)) {
            Files.createDirectories(home);
        }
        if (!Files.isWritable(home)) {
            throw Export.refusal(folder, "permission is denied");
        }
        Path draft = Files.createDirectory(AtomicFiles.draftBeside(home.resolve(SCRIPT)));
        // For Ctrl-C, which passes the finally block by.
        draft.toFile().deleteOnExit();
        FILES.forEach(name -> draft.resolve(name).toFile().deleteOnExit());
        try {
            fill(run, filter, draft, progress);
            if (exists) {
                replace(draft, folder);
            } else {
                Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            for (String name : FILES) {
                Files.deleteIfExists(draft.resolve(name));
            }
            Files.deleteIfExists(draft);
        }
    }

    private static void fill(Run run, ExportFilter filter, Path draft, WorkProgress progress) throws IOException {
        TokenTables.write(run, filter, draft, progress.part(0, 0.6));
        RunTables tables = new RunTables(run, filter, draft);
        tables.firings(progress.part(0.6, 0.72));
        tables.packets(progress.part(0.72, 0.75));
        tables.dependencies(progress.part(0.75, 0.8));
        tables.subnets();
        CauseTables causes = new CauseTables(run, filter, draft);
        causes.causes(progress.part(0.8, 0.97));
        causes.profile(progress.part(0.97, 1));
        try (InputStream script = Objects.requireNonNull(CsvFolder.class.getResourceAsStream(SCRIPT))) {
            Files.copy(script, draft.resolve(SCRIPT));
        }
    }

    /** A script that is there already stays, since its owner may have changed it. */
    private static void replace(Path draft, Path folder) throws IOException {
        for (String name : FILES) {
            if (!name.equals(SCRIPT) || !Files.exists(folder.resolve(name))) {
                AtomicFiles.move(draft.resolve(name), folder.resolve(name));
            }
        }
    }
}
