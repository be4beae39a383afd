package org.jeton.generator.kernel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.anarres.cpp.LexerException;
import org.anarres.cpp.Macro;
import org.anarres.cpp.Preprocessor;
import org.anarres.cpp.PreprocessorListener;
import org.anarres.cpp.Source;
import org.anarres.cpp.StringLexerSource;
import org.jeton.generator.kernel.HeaderInliner.Line;
import org.jeton.runtime.program.KernelProgram;
import org.jspecify.annotations.Nullable;

/** A program's words and symbols after JCPP, as a device of OpenCL C 1.2 with images and all of Khronos' extensions has them. */
final class CTokens {
    private static final String PREDEFINED = """
            #define CL_VERSION_1_0 100
            #define CL_VERSION_1_1 110
            #define CL_VERSION_1_2 120
            #define CL_VERSION_2_0 200
            #define CL_VERSION_3_0 300
            #define __OPENCL_VERSION__ __OPENCL_C_VERSION__
            #define __ENDIAN_LITTLE__ 1
            #define __IMAGE_SUPPORT__ 1
            #define __opencl_c_fp64 1
            #define __opencl_c_images 1
            #define __opencl_c_int64 1
            #define __kernel_exec(size, type) kernel
            #define kernel_exec(size, type) kernel
            #define __has_attribute(name) 0
            #define __has_builtin(name) 0
            #define __has_extension(name) 0
            #define __has_feature(name) 0
            #define _Pragma(text)
            """;
    private static final Pattern MARKER = Pattern.compile("#line (\\d{1,9}) \"part(\\d{1,9})\\.cl\"");
    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*include\\b[ \\t]*(<.*)?");
    private static final String COMPUTED = "__jeton_include__";

    /** Macros that double each other would take for ever. */
    private static final int MOST_WORDS = 5_000_000;

    /** {@code column} counts from 1. What a macro gives is at the start of the line that uses it. */
    record Token(String text, Line line, int column) {}

    final List<Token> tokens = new ArrayList<>();

    /** The preprocessor's errors, each as its message. */
    final List<Token> errors = new ArrayList<>();

    /** What the {@code #include} lines with a macro come to. */
    final Map<Line, String> computed = new HashMap<>();

    /** Whether the layout of structs has been changed. */
    boolean packs;

    /** For each line of the whole text. */
    private final List<Line> origins = new ArrayList<>();

    /** Its body has the headers in it. */
    CTokens(KernelProgram program) {
        String own = program.text();
        String text = predefined(program.flags(), own)
                + INCLUDE.matcher(own).replaceAll(found -> found.group(1) == null ? COMPUTED + " " : "");
        packs = Pattern.compile("_Pragma\\s*\\(\\s*\"pack").matcher(text).find();
        Line next = new Line(0, 1);
        for (String line : text.split("\n", -1)) {
            origins.add(next);
            Matcher marker = MARKER.matcher(line);
            next = marker.matches()
                    ? new Line(Integer.parseInt(marker.group(2)), Integer.parseInt(marker.group(1)))
                    : new Line(next.piece(), next.number() + 1);
        }
        new Expander(new StringLexerSource(text, true)).run();
    }

    private static String predefined(List<String> flags, String text) {
        String version = flags.stream()
                .filter(flag -> flag.matches("-cl-std=CL\\d\\.\\d"))
                .map(flag -> flag.replaceAll("\\D", "") + "0")
                .reduce("120", (_, last) -> last);
        return PREDEFINED
                + "#define __OPENCL_C_VERSION__ " + version + "\n"
                + (flags.contains("-cl-fast-relaxed-math") ? "#define __FAST_RELAXED_MATH__ 1\n" : "")
                + Pattern.compile("\\bcl_khr_\\w+")
                        .matcher(text)
                        .results()
                        .map(MatchResult::group)
                        .distinct()
                        .map(extension -> "#define " + extension + " 1\n")
                        .collect(Collectors.joining());
    }

    private Token at(String text, int line, int column) {
        return new Token(text, origins.get(Math.clamp(line - 1L, 0, origins.size() - 1)), Math.max(0, column) + 1);
    }

    private final class Expander extends Preprocessor implements PreprocessorListener {
        private final Source whole;
        private int words;

        Expander(Source whole) {
            this.whole = whole;
        }

        void run() {
            setListener(this);
            addInput(whole);
            try {
                while (step()) {
                    count();
                }
            } catch (IOException | StackOverflowError _) {
                errors.add(at("these macros are too large or too deep to expand", whole.getLine(), 0));
            }
        }

        private void count() {
            if (++words > MOST_WORDS) {
                throw new StackOverflowError();
            }
        }

        private boolean step() throws IOException {
            try {
                org.anarres.cpp.Token token = token();
                if (token.getType() == org.anarres.cpp.Token.EOF) {
                    return false;
                }
                if (!token.getText().isBlank() && !token.getText().matches("(?s)/[/*].*")) {
                    add(
                            whole.equals(getSource())
                                    ? at(token.getText(), token.getLine(), token.getColumn())
                                    : at(token.getText(), whole.getLine(), 0));
                }
            } catch (LexerException | RuntimeException _) {
                // JCPP throws at a stray character, and can go on. The device's compiler says better what is wrong.
            }
            return true;
        }

        private void add(Token token) {
            if (!tokens.isEmpty() && tokens.getLast().text.equals(COMPUTED)) {
                computed.putIfAbsent(tokens.removeLast().line, token.text);
            } else {
                tokens.add(token);
            }
        }

        @Override
        public @Nullable Macro getMacro(String name) {
            count();
            return super.getMacro(name);
        }

        /** Reached only by an {@code #include} in an odd form, which must not read the disk. */
        @Override
        protected boolean include(org.anarres.cpp.VirtualFile file) {
            return true;
        }

        @Override
        protected void pragma(org.anarres.cpp.Token name, List<org.anarres.cpp.Token> value) {
            packs |= name.getText().equals("pack");
        }

        @Override
        public void handleError(Source source, int line, int column, String message) {
            errors.add(at(message.strip(), whole.equals(source) && line > 0 ? line : whole.getLine(), 0));
        }

        @Override
        public void handleWarning(Source source, int line, int column, String message) {}

        @Override
        public void handleSourceChange(Source source, SourceChangeEvent event) {}
    }
}
