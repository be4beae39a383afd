package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Chromium, without a network. */
final class Browser {
    private Browser() {}

    /** The document after a script among the tests' resources has used the page. */
    static String use(Path page, String script) throws IOException, InterruptedException {
        String user = Files.readString(Path.of("src/test/resources", script));
        Path used = Files.writeString(
                page.resolveSibling("used.html"),
                Files.readString(page).replace("</body>", "<script>{" + user + "}</script></body>"));
        Shell.Result browser = new Shell(
                        "chromium",
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--host-resolver-rules=MAP * ~NOTFOUND",
                        "--window-size=1300,900",
                        "--user-data-dir=" + Path.of("target/browser", script).toAbsolutePath(),
                        "--dump-dom",
                        used.toUri())
                .run();
        assertThat(browser.exit()).as(browser.err()).isZero();
        return browser.out();
    }
}
