package org.jeton.runtime.options;

import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Parameter;

/** The help of one program, with its parameters. */
public final class ProgramHelp {
    private ProgramHelp() {}

    public static String of(Description net, String command) {
        StringBuilder help = new StringBuilder("Usage: " + command + " [OPTION...]\n");
        help.append(net.name())
                .append(net.doc().isEmpty() ? "" : ": " + net.doc())
                .append("\n\n");
        if (!net.parameters().isEmpty()) {
            help.append("Parameters:\n");
            for (Parameter parameter : net.parameters()) {
                String defaultText = parameter.defaultText();
                help.append("  -p ")
                        .append(parameter.name())
                        .append("=<")
                        .append(parameter.type())
                        .append(">  ");
                help.append(defaultText == null ? "(required)" : "(default " + defaultText + ")")
                        .append('\n');
                help.append(parameter.doc().indent(6));
            }
            help.append('\n');
        }
        return help + "Options:\n" + RunOptions.HELP + "\n" + RunOptions.EXIT_CODES;
    }
}
