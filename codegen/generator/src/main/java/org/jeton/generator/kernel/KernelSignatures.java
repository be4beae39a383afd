package org.jeton.generator.kernel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jeton.generator.kernel.CTokens.Token;

/** The kernels that OpenCL C declares at its top level. What it cannot read is for the device's compiler to judge. */
final class KernelSignatures {
    private static final Set<String> IMAGES =
            Set.of("image1d_t", "image1d_array_t", "image2d_t", "image2d_array_t", "image3d_t");

    /** Those of OpenCL C's own functions whose names are plain words. */
    private static final Set<String> BUILT_IN = Set.of(
            ("abs all any barrier ceil clamp cos cross degrees distance dot exp floor fract length log mad max min mix"
                            + " normalize pow prefetch radians remainder rotate round select shuffle sign sin smoothstep sqrt step tan trunc upsample")
                    .split(" ", -1));

    /** How an argument gets to its kernel. */
    enum Passing {
        VALUE,
        READ,
        WRITTEN,
        LOCAL
    }

    /** One of a kernel's parameters; {@code spelling} is its type in C, without macros and plain typedefs. */
    sealed interface Parameter {
        String name();

        String spelling();
    }

    /** Numbers, vectors or structs. */
    record Data(String name, String spelling, CType type, Passing passing) implements Parameter {}

    record Image(String name, String spelling, String type, boolean written) implements Parameter {}

    record Sampler(String name, String spelling) implements Parameter {}

    /** Why a kernel has no Java method. */
    record Refusal(Token at, String message) {}

    final Map<String, List<Parameter>> kernels = new LinkedHashMap<>();
    final List<Refusal> refusals = new ArrayList<>();

    /** The structs and vectors that kernels take, by their names in Java. */
    final Map<String, CType.Composite> records = new LinkedHashMap<>();

    final DeclaredTypes types;

    KernelSignatures(CTokens source) {
        types = new DeclaredTypes(source.packs);
        List<String> words =
                source.tokens.stream().map(token -> CWords.plain(token.text())).toList();
        for (int from = 0, at = 0; at < words.size(); at++) {
            if (words.get(at).equals("{")) {
                List<String> head = CWords.withoutAttributes(words.subList(from, at));
                if (head.equals(List.of("extern", "\"C\""))) {
                    from = at + 1;
                    continue;
                }
                if (head.contains("kernel")) {
                    declareKernel(source.tokens.subList(from, at), head);
                }
                at = CWords.closing(words, at);
                from = !head.isEmpty() && head.getLast().equals(")") ? at + 1 : from;
            } else if (words.get(at).equals(";") || words.get(at).equals("}")) {
                types.declare(words.subList(from, at));
                from = at + 1;
            }
        }
    }

    private CType keep(CType type) throws UnknownType {
        if (type instanceof CType.Composite composite) {
            CType.Composite known = records.putIfAbsent(composite.name(), composite);
            if (known != null && !known.equals(composite)) {
                throw new UnknownType(composite.name());
            }
            for (CType.Field field : known == null ? composite.fields() : List.<CType.Field>of()) {
                keep(field.type());
            }
        }
        return type;
    }

    private void declareKernel(List<Token> tokens, List<String> head) {
        int open = head.indexOf("(");
        if (open < 1 || !head.getLast().equals(")") || !head.get(open - 1).matches(CWords.NAME)) {
            return;
        }
        Token name = tokens.stream()
                .filter(token -> CWords.plain(token.text()).equals(head.get(open - 1)))
                .findFirst()
                .orElseThrow();
        if (BUILT_IN.contains(name.text())) {
            refusals.add(new Refusal(name, "OpenCL C has a function of that name, so give it another"));
            return;
        }
        List<Parameter> parameters = new ArrayList<>();
        try {
            for (List<String> words : CWords.split(head.subList(open + 1, head.size() - 1), ",")) {
                if (!words.equals(List.of("void"))) {
                    parameters.add(parameter(words));
                }
            }
            if (!kernels.computeIfAbsent(name.text(), _ -> parameters).equals(parameters)) {
                kernels.remove(name.text());
                refusals.add(new Refusal(name, "it is declared twice with different parameters"));
            }
        } catch (UnknownType e) {
            refusals.add(new Refusal(
                    name,
                    "Java cannot pass '" + e.getMessage() + "'. It passes numbers, vectors and structs of those,"
                            + " by value or by pointer, and images and samplers"));
        }
    }

    private Parameter parameter(List<String> written) throws UnknownType {
        int bracket = written.indexOf("[");
        boolean array = bracket > 0 && CWords.closing(written, bracket) == written.size() - 1;
        int last = (array ? bracket : written.size()) - 1;
        String name = written.get(last);
        List<String> words = types.expanded(written.subList(0, last));
        if (array) {
            words.add("*");
        }
        String spelling = String.join(" ", words);
        int star = words.indexOf("*");
        if (!name.matches(CWords.NAME) || star != words.lastIndexOf("*")) {
            throw new UnknownType(String.join(" ", written));
        }
        for (String word : star < 0 ? words : List.<String>of()) {
            if (IMAGES.contains(word)) {
                return new Image(name, spelling, word, words.contains("write_only") || words.contains("read_write"));
            }
            if (word.equals("sampler_t")) {
                return new Sampler(name, spelling);
            }
        }
        // A const after the star is the pointer's, and leaves the data writable.
        List<String> pointee = star < 0 ? words : words.subList(0, star);
        Passing passing = star < 0
                ? Passing.VALUE
                : pointee.contains("local")
                        ? Passing.LOCAL
                        : pointee.contains("const") || pointee.contains("constant") ? Passing.READ : Passing.WRITTEN;
        return new Data(name, spelling, keep(types.type(pointee)), passing);
    }
}
