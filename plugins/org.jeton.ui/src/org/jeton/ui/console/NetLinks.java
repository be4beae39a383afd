package org.jeton.ui.console;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.TextConsole;
import org.jeton.ui.workbench.Editors;

/** Makes a link of each {@code NAME.jeton:LINE} in the output, as errors and stack traces have them. */
public final class NetLinks extends ConsoleLinks {
    private final BiConsumer<Integer, Integer> follow;

    /** {@code follow} gets the line and the column of a link that is clicked. */
    public NetLinks(String fileName, BiConsumer<Integer, Integer> follow) {
        super(Pattern.quote(fileName) + ":(\\d{1,9})(?::(\\d{1,9}))?");
        this.follow = follow;
    }

    /** Links that open a file. */
    public static NetLinks to(Path file) {
        return new NetLinks(String.valueOf(file.getFileName()), (line, column) -> Editors.openAt(file, line, column));
    }

    @Override
    protected void found(TextConsole console, String text, int offset) throws BadLocationException {
        var position = Pattern.compile(getPattern()).matcher(text);
        if (position.matches()) {
            int line = Integer.parseInt(position.group(1));
            int column = Integer.parseInt(Objects.requireNonNullElse(position.group(2), "1"));
            console.addHyperlink(link(() -> follow.accept(line, column)), offset, text.length());
        }
    }
}
