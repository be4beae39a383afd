package org.jeton.analysis.board;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jeton.tracelog.TraceException;

/** Views, from top to bottom, and the selections that were kept beside them. */
public record Board(List<View> views, List<Selection> selections) {
    private static final int VERSION = 1;
    private static final String VERSION_KEY = "jetonBoard";
    private static final int MOST_VIEWS = 200;
    private static final Gson JSON = new GsonBuilder()
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .setStrictness(Strictness.STRICT)
            .create();

    public Board {
        views = List.copyOf(views);
        selections = List.copyOf(selections);
    }

    public static Board of(View... views) {
        return new Board(List.of(views), List.of());
    }

    /** Replaces the file in one step. */
    public void save(Path file) throws IOException {
        JsonObject all = new JsonObject();
        all.addProperty(VERSION_KEY, VERSION);
        all.add("views", JSON.toJsonTree(views));
        all.add("selections", JSON.toJsonTree(selections));
        AtomicFiles.write(file, (JSON.toJson(all) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Reads a saved board. An exception's message is for users. */
    public static Board load(Path file) throws IOException {
        try {
            JsonObject all = JSON.fromJson(TextFile.readOrRefuse(file).text(), JsonObject.class);
            if (all == null || !all.has(VERSION_KEY)) {
                throw new TraceException(file, "this is not a saved board");
            }
            if (all.get(VERSION_KEY).getAsInt() > VERSION) {
                throw new TraceException(file, "a later Jeton has saved this board; please upgrade");
            }
            Board board = JSON.fromJson(all, Board.class);
            if (board.views.size() > MOST_VIEWS) {
                throw new TraceException(file, "the board has more than the limit of " + MOST_VIEWS + " views");
            }
            return board;
        } catch (FileException e) {
            throw new IOException(e.getMessage(), e);
        } catch (RuntimeException e) {
            throw damaged(file, e);
        }
    }

    private static IOException damaged(Path file, RuntimeException problem) {
        Throwable cause = problem.getCause() == null ? problem : problem.getCause();
        String message = String.valueOf(cause.getMessage());
        Matcher line = Pattern.compile(" at line (\\d+) column (\\d+)").matcher(message);
        if (line.find()) {
            return new IOException(
                    file + ":" + line.group(1) + ":" + line.group(2) + ": error: the board is not valid JSON", problem);
        }
        boolean ours = cause instanceof IllegalArgumentException || message.startsWith("a ");
        return new TraceException(
                file, "the board is damaged: " + (ours ? message : "a part is missing or of the wrong kind"));
    }
}
