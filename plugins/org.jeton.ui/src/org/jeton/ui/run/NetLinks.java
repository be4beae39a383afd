package org.jeton.ui.run;

import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.launch.Checker;
import org.jspecify.annotations.Nullable;

/** Makes a link of each {@code NAME.jeton:LINE} in the output, as errors and stack traces have them. */
final class NetLinks implements IPatternMatchListener {
    private final Path net;
    private final Pattern position;
    private @Nullable TextConsole console;

    NetLinks(Path net) {
        this.net = net;
        this.position =
                Pattern.compile(Pattern.quote(String.valueOf(net.getFileName())) + ":(\\d{1,9})(?::(\\d{1,9}))?");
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
                var link = new Link(
                        net,
                        Integer.parseInt(found.group(1)),
                        Integer.parseInt(Objects.requireNonNullElse(found.group(2), "1")));
                target.addHyperlink(link, event.getOffset(), event.getLength());
            }
        } catch (BadLocationException _) {
            // The console has dropped that text since, to stay within its size.
        }
    }

    private record Link(Path net, int line, int column) implements IHyperlink {
        @Override
        public void linkActivated() {
            Nets.open(net)
                    .ifPresent(editor ->
                            editor.reveal(Checker.locate(editor.document().text(), line, column)));
        }

        @Override
        public void linkEntered() {}

        @Override
        public void linkExited() {}
    }
}
