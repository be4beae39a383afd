package org.jeton.generator.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jeton.generator.kernel.CTokens.Token;
import org.jeton.generator.kernel.HeaderInliner.Line;
import org.jeton.runtime.program.KernelProgram;
import org.jeton.runtime.program.KernelSource;

/** A net's OpenCL C, read with its headers and options. */
public final class KernelReading {
    private static final Pattern CONDITIONAL = Pattern.compile("#\\s*if");

    /** Something wrong at a line and column of a piece's file. */
    public record Remark(int piece, int line, int column, boolean isError, String message) {}

    final KernelSignatures signatures;

    private final List<KernelSource> pieces;
    private final KernelProgram program;
    private final List<Remark> remarks = new ArrayList<>();

    /** {@code values} has one for each parameter that the options name. */
    public KernelReading(
            List<KernelSource> written, BuildOptions options, Map<String, Object> values, HeaderFiles files) {
        Map<Line, String> computed = new HashMap<>();
        HeaderInliner inliner;
        KernelProgram whole;
        CTokens tokens;
        List<KernelSource> found = written;
        int known;
        // Only the preprocessor can tell which header a macro names, and that header may have such a line too.
        do {
            known = computed.size();
            inliner = new HeaderInliner(found, written.size(), files, options.folders, computed);
            found = inliner.pieces;
            whole = new KernelProgram(List.copyOf(options.macros), List.copyOf(options.flags), inliner.text());
            tokens = new CTokens(whole.with(values));
            tokens.computed.forEach(computed::putIfAbsent);
        } while (computed.size() > known);
        pieces = List.copyOf(inliner.pieces);
        signatures = new KernelSignatures(tokens);
        boolean mayVary = !whole.parameters().isEmpty()
                || CONDITIONAL.matcher(whole.body()).find();
        program = new KernelProgram(
                whole.macros(), whole.flags(), whole.body() + (mayVary ? SignatureChecks.of(signatures) : ""));
        for (Token error : tokens.errors) {
            boolean noHeader = error.text().startsWith("#error " + HeaderInliner.NO_HEADER);
            // A device has macros of its own, and so the last word on the others.
            remark(error, noHeader, noHeader ? error.text().substring("#error ".length()) + "." : error.text());
        }
        refuseHeadersNamedBy(values, computed);
        signatures.refusals.forEach(refusal -> remark(
                refusal.at(),
                false,
                "the kernel '" + refusal.at().text() + "' cannot be called: " + refusal.message() + "."));
    }

    /** The header of a parameter's default would stay, whatever its value in a run. */
    private void refuseHeadersNamedBy(Map<String, Object> values, Map<Line, String> computed) {
        for (String parameter : program.parameters()) {
            computed.forEach((line, name) -> {
                if (values.get(parameter) instanceof String text && !text.isEmpty() && name.contains(text)) {
                    remark(new Token(name, line, 1), true, "a parameter cannot name a header; choose one with #if.");
                }
            });
        }
    }

    private void remark(Token at, boolean isError, String message) {
        if (at.line().piece() < pieces.size()) {
            remarks.add(new Remark(at.line().piece(), at.line().number(), at.column(), isError, message));
        }
    }

    /** Those that it was given, and then the headers. */
    public List<KernelSource> pieces() {
        return pieces;
    }

    public KernelProgram program() {
        return program;
    }

    public List<Remark> remarks() {
        return List.copyOf(remarks);
    }
}
