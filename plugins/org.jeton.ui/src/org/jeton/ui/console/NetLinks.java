package org.jeton.ui.console;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.jeton.ui.workbench.Editors;
import org.jspecify.annotations.Nullable;

/** Makes a link of each {@code NAME.jeton:LINE} in the output, as errors and stack traces have them. */
public final class NetLinks implements IPatternMatchListener {
    private final BiConsumer<Integer, Integer> follow;
    private final Pattern position;
    private @Nullable TextConsole console;

    /** {@code follow} gets the line and the column of a link that is clicked. */
    public NetLinks(String fileName, BiConsumer<Integer, Integer> follow) {
        this.follow = follow;
        this.position = Pattern.compile(Pattern.quote(fileName) + ":(\\d{1,9})(?::(\\d{1,9}))?");
    }

    /** Links that open a file. */
    public static NetLinks to(Path file) {
        return new NetLinks(String.valueOf(file.getFileName()), (line, column) -> Editors.openAt(file, line, column));
    }

    @Override
    public void connect(TextConsole connected) {
        console = connected;
    }

    @Override
    public void disconnect() {
        console = null;
    }

    @Override
    public String getPattern() {
        return position.pattern();
    }

    @Override
    public int getCompilerFlags() {
        return 0;
    }

    @Override
    public @Nullable String getLineQualifier() {
        return null;
    }

    @Override
    public void matchFound(PatternMatchEvent event) {
        var target = console;
        if (target == null) {
            return;
        }
        try {
            var found = position.matcher(target.getDocument().get(event.getOffset(), event.getLength()));
            if (found.matches()) {
                int line = Integer.parseInt(found.group(1));
                int column = Integer.parseInt(Objects.requireNonNullElse(found.group(2), "1"));
                var link = new ConsoleLink(() -> follow.accept(line, column));
                target.addHyperlink(link, event.getOffset(), event.getLength());
            }
        } catch (BadLocationException _) {
            // The console has dropped that text since, to stay within its size.
        }
    }
}
