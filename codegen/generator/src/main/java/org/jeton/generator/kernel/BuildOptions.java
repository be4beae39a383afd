package org.jeton.generator.kernel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.program.KernelProgram;

/** What a net's {@code opencl options} say, as a C program would give it to {@code clBuildProgram}. */
public final class BuildOptions {
    private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]++|'[^']*+'|\"[^\"]*+\")++|(['\"])");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");
    private static final Pattern MACRO =
            Pattern.compile("([A-Za-z_]\\w*(?:\\([\\w\\s,.]*\\))?)(?:=(.*))?", Pattern.DOTALL);

    /** As directives. */
    final List<String> macros = new ArrayList<>();

    final List<String> flags = new ArrayList<>();

    /** Where headers are sought, from the net's folder. */
    final List<String> folders = new ArrayList<>();

    /**
     * Adds one statement's options.
     *
     * @param parameters the names of the net's
     * @param fromNet turns a path in the statement into one from the net's folder
     * @throws BadInputException at the first that is wrong
     */
    public void add(String text, Set<String> parameters, UnaryOperator<String> fromNet) {
        for (Deque<String> words = words(text); !words.isEmpty(); ) {
            String word = words.removeFirst();
            if (!word.matches("(?s)-[DUI].*")) {
                flags.add(flag(word));
                continue;
            }
            if (word.length() == 2 && words.isEmpty()) {
                throw new BadInputException(word + " needs a value after it.");
            }
            String value = word.length() == 2 ? words.removeFirst() : word.substring(2);
            switch (word.charAt(1)) {
                case 'D' -> macros.add(definition(value, parameters));
                case 'U' -> macros.add("#undef " + name(value));
                default -> folders.add(fromNet.apply(withoutParameters(value)));
            }
        }
    }

    private static Deque<String> words(String text) {
        Deque<String> words = new ArrayDeque<>();
        for (Matcher found = WORD.matcher(text); found.find(); ) {
            if (found.group(1) != null) {
                throw new BadInputException("a " + found.group(1) + " in these options is not closed.");
            }
            words.add(QUOTED.matcher(found.group()).replaceAll("$1$2"));
        }
        return words;
    }

    private static String flag(String word) {
        if (!withoutParameters(word).matches("-[\\w=.,:+-]+")) {
            throw new BadInputException("'" + word + "' is no build option; those are such as -DSIZE=16, -Iheaders"
                    + " and -cl-fast-relaxed-math.");
        }
        return word;
    }

    private static String withoutParameters(String word) {
        if (word.contains("${")) {
            throw new BadInputException("a parameter can stand only in the value of a -D, and not in '" + word + "'.");
        }
        return word;
    }

    private static String name(String word) {
        if (!word.matches("[A-Za-z_]\\w*")) {
            throw new BadInputException("-U takes a macro's name, not '" + word + "'.");
        }
        return word;
    }

    private static String definition(String word, Set<String> parameters) {
        Matcher macro = MACRO.matcher(word);
        if (!macro.matches()) {
            throw new BadInputException("-D takes NAME or NAME=VALUE, not '" + word + "'.");
        }
        String directive = "#define " + macro.group(1) + " " + (macro.group(2) == null ? "1" : macro.group(2));
        if (!KernelProgram.staysOnItsLine(directive)) {
            throw new BadInputException(
                    "the value of " + macro.group(1) + " cannot have a line break, a comment or a final backslash.");
        }
        for (Matcher named = KernelProgram.PARAMETER.matcher(directive); named.find(); ) {
            if (!parameters.contains(named.group(1))) {
                throw new BadInputException("the net has no parameter '" + named.group(1) + "'.");
            }
        }
        return directive;
    }
}
