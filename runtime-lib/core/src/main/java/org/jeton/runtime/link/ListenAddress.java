package org.jeton.runtime.link;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.runtime.BadInputException;

/** Where a run with {@code --listen} can be reached. */
public record ListenAddress(String host, int port, String secret) {
    private static final Pattern FORM = Pattern.compile("(.+):(\\d{1,5})/(\\p{XDigit}+)");

    /** Reads {@code HOST:PORT/SECRET}, or throws a {@link BadInputException}. */
    public static ListenAddress parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > Character.MAX_VALUE) {
            throw new BadInputException(
                    "expected HOST:PORT/SECRET, as a run with --listen prints it, not '" + text + "'");
        }
        return new ListenAddress(parts.group(1), Integer.parseInt(parts.group(2)), parts.group(3));
    }

    /** Without the secret, for messages. */
    public String where() {
        return host + ":" + port;
    }

    public Link connect(String who) throws IOException {
        return Link.connect(host, port, secret, who);
    }

    @Override
    public String toString() {
        return where() + "/" + secret;
    }
}
