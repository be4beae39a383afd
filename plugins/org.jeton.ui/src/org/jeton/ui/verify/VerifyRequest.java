package org.jeton.ui.verify;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jeton.ui.AllowEffects;
import org.jeton.ui.configure.RunConfiguration;

/**
 * What to verify, and how.
 *
 * @param limits further options of {@code jeton verify}
 */
public record VerifyRequest(Path net, RunConfiguration options, List<String> limits) {
    List<String> words() {
        var words = new ArrayList<>(
                List.of("-n", String.valueOf(options.ranks()), "-t", String.valueOf(options.workers())));
        options.parameters().forEach((name, value) -> words.addAll(List.of("-p", name + "=" + value)));
        if (!options.devices().isEmpty()) {
            words.addAll(List.of("--devices", options.devices()));
        }
        words.addAll(limits);
        words.addAll(AllowEffects.words());
        return words;
    }
}
