package org.jeton.ui.console;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.TextConsole;
import org.jeton.ui.workbench.Editors;
import org.jspecify.annotations.Nullable;

/** Makes a link of each {@code NAME.jeton:LINE} in the output, as errors and stack traces have them. */
public final class NetLinks extends ConsoleLinks {
    private static final String OTHER_FILE = "[^\\s(:]{1,400}\\.jeton";

    private final String fileName;
    private final @Nullable Path file;
    private final BiConsumer<Integer, Integer> follow;

    /** {@code follow} gets the line and the column of a link that is clicked. */
    public NetLinks(String fileName, BiConsumer<Integer, Integer> follow) {
        this(fileName, null, follow);
    }

    private NetLinks(String fileName, @Nullable Path file, BiConsumer<Integer, Integer> follow) {
        super("(" + Pattern.quote(fileName) + (file == null ? "" : "|(?<![^\\s(])" + OTHER_FILE)
                + "):(\\d{1,9})(?::(\\d{1,9}))?");
        this.fileName = fileName;
        this.file = file;
        this.follow = follow;
    }

    /** Also links that open the files of its modules. */
    public static NetLinks to(Path file, BiConsumer<Integer, Integer> follow) {
        return new NetLinks(String.valueOf(file.getFileName()), file, follow);
    }

    /** Links that open a file. */
    public static NetLinks to(Path file) {
        return to(file, (line, column) -> Editors.openAt(file, line, column));
    }

    @Override
    protected void found(TextConsole console, String text, int offset) throws BadLocationException {
        var position = Pattern.compile(getPattern()).matcher(text);
        if (position.matches()) {
            int line = Integer.parseInt(position.group(2));
            int column = Integer.parseInt(Objects.requireNonNullElse(position.group(3), "1"));
            String name = position.group(1);
            File other = file == null
                    ? null
                    : new File(name).isAbsolute()
                            ? new File(name)
                            : new File(file.toFile().getParentFile(), name);
            if (other != null && other.isFile() && !other.toPath().equals(file)) {
                console.addHyperlink(link(() -> Editors.openAt(other.toPath(), line, column)), offset, text.length());
            } else if (name.endsWith(fileName)) {
                int skipped = name.length() - fileName.length();
                console.addHyperlink(
                        link(() -> follow.accept(line, column)), offset + skipped, text.length() - skipped);
            }
        }
    }
}
