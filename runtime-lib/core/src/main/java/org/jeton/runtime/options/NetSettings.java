package org.jeton.runtime.options;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Parameter;

/**
 * How a net is set up, whatever runs it.
 *
 * @param workers of each rank, without its devices
 * @param parameters those that were given, with their values as text
 */
public record NetSettings(int ranks, int workers, Map<String, String> parameters, DeviceChoice devices) {
    /** The most ranks, and the most workers in one JVM. */
    public static final int MOST = 4096;

    public NetSettings {
        if (Math.min(ranks, workers) < 1 || Math.max(ranks, workers) > MOST) {
            throw new BadInputException("ranks and workers go from 1 to " + MOST + ", so there cannot be " + ranks
                    + " ranks of " + workers);
        }
    }

    public NetSettings on(DeviceChoice choice) {
        return new NetSettings(ranks, workers, parameters, choice);
    }

    /** Refuses more workers than one JVM can have. */
    public NetSettings requireOneJvm() {
        if (ranks * workers > MOST) {
            throw new BadInputException(
                    "one JVM runs at most " + MOST + " workers, not " + ranks + " ranks of " + workers);
        }
        return this;
    }

    /** The values of the given parameters. All that is wrong with them is reported at once. */
    public Map<String, Object> arguments(Description net) {
        Map<String, Object> values = new HashMap<>();
        List<String> wrong = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Parameter parameter : net.parameters()) {
            names.add(parameter.name());
            String text = parameters.get(parameter.name());
            try {
                if (text != null) {
                    values.put(parameter.name(), parameter.parse(text));
                } else if (parameter.defaultText() == null) {
                    wrong.add("parameter " + parameter.name() + " has no default; set it with -p " + parameter.name()
                            + "=VALUE");
                }
            } catch (BadInputException e) {
                wrong.add(String.valueOf(e.getMessage()));
            }
        }
        for (String name : parameters.keySet()) {
            if (!names.contains(name)) {
                wrong.add(net.name() + " has no parameter " + name + "; it has "
                        + (names.isEmpty() ? "none" : String.join(", ", names)));
            }
        }
        if (!wrong.isEmpty()) {
            throw new BadInputException(String.join("\nerror: ", wrong));
        }
        return values;
    }
}
