package org.jeton.ui.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jeton.ui.ChoiceMenu;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Settings;
import org.jeton.ui.open.DocumentOpener;

/** The entries of File > Open Recent. */
public final class RecentMenu extends ChoiceMenu {
    private static final int LONGEST = 36;

    public RecentMenu() {
        super("No files yet");
    }

    /** A file's name, after its folder's if another of the files has that name too; shortened in the middle. */
    static String title(Path file, List<Path> among) {
        int count = file.getNameCount();
        boolean shared = among.stream()
                .anyMatch(other -> !other.equals(file) && Objects.equals(other.getFileName(), file.getFileName()));
        var title = String.valueOf(shared && count > 1 ? file.subpath(count - 2, count) : file.getFileName());
        return title.length() <= LONGEST
                ? title
                : title.substring(0, LONGEST / 2) + "…" + title.substring(title.length() - LONGEST / 2);
    }

    @Override
    protected List<Choice> choices() {
        var files = Settings.recentFiles();
        return files.stream()
                .map(file -> new Choice(title(file, files), () -> open(file)))
                .toList();
    }

    /** Opening a file that is gone would start a new net in its place. */
    private static void open(Path file) {
        if (Files.exists(file)) {
            DocumentOpener.open(file);
        } else {
            Dialogs.complain("Open", "Cannot open " + file + ": it is no longer there.");
        }
    }
}
