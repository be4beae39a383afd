package org.jeton.generator.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jeton.generator.kernel.CTokens.Token;

/** The kernels and the types that OpenCL C declares at its top level. What it cannot read is for the device's compiler to judge. */
final class KernelSignatures {
    private static final Set<String> QUALIFIERS =
            Set.of("const", "volatile", "restrict", "private", "global", "constant", "local", "signed");

    /** How an argument gets to its kernel. */
    enum Passing {
        VALUE,
        READ,
        WRITTEN,
        LOCAL
    }

    record Parameter(String name, CType type, Passing passing) {}

    /** Why a kernel has no Java method. */
    record Refusal(Token at, String message) {}

    /** A type that Java cannot pass. */
    private static final class Unknown extends Exception {
        private static final long serialVersionUID = 1;

        Unknown(String what) {
            super(what, null, false, false);
        }
    }

    final Map<String, List<Parameter>> kernels = new LinkedHashMap<>();
    final List<Refusal> refusals = new ArrayList<>();

    /** The structs and vectors that kernels take, by their names in Java. */
    final Map<String, CType.Composite> records = new LinkedHashMap<>();

    /** By a typedef's name, or by {@code struct} and a tag; empty for one that Java cannot pass. */
    private final Map<String, Optional<CType>> named = new HashMap<>();

    private final boolean packs;

    KernelSignatures(List<String> pieces) {
        CTokens source = new CTokens(pieces);
        packs = source.packs;
        List<Token> tokens = source.tokens;
        int depth = 0;
        for (int from = 0, at = 0; at < tokens.size(); at++) {
            String text = tokens.get(at).text();
            depth = Math.max(0, depth + (text.equals("{") ? 1 : text.equals("}") ? -1 : 0));
            boolean ends = depth == 0
                    && (text.equals(";")
                            || (text.equals("}")
                                    && !Set.of("typedef", "struct", "union")
                                            .contains(tokens.get(from).text())));
            if (ends) {
                declare(tokens.subList(from, at + 1));
                from = at + 1;
            }
        }
    }

    private static List<String> words(List<Token> tokens) {
        return tokens.stream()
                .map(token -> token.text().replaceFirst("^__(?=[a-z]+$)", ""))
                .toList();
    }

    private void declare(List<Token> tokens) {
        List<String> words = words(tokens);
        int body = words.indexOf("{");
        if (words.getFirst().equals("typedef") || (words.getFirst().equals("struct") && body == 2)) {
            declareType(words.subList(0, words.size() - 1), body);
        } else if (body > 0 && words.subList(0, body).contains("kernel")) {
            declareKernel(tokens, words.subList(0, body));
        }
    }

    private void declareType(List<String> words, int body) {
        boolean alias = words.getFirst().equals("typedef");
        String name = alias ? words.getLast() : words.get(1);
        List<String> names = new ArrayList<>(alias ? List.of(name) : List.of());
        if (body == (alias ? 3 : 2)) {
            names.add("struct " + words.get(body - 1));
        }
        Optional<CType> type;
        try {
            if (body >= 0 && (packs || words.contains("union") || words.contains("__attribute__"))) {
                throw new Unknown(name);
            }
            type = Optional.of(
                    body < 0
                            ? type(words.subList(1, Math.max(1, words.size() - 1)))
                            : struct(name, words.subList(body + 1, Math.max(body + 1, words.lastIndexOf("}")))));
        } catch (Unknown | ArithmeticException _) {
            type = Optional.empty();
        }
        for (String known : names) {
            named.merge(known, type, (old, next) -> old.equals(next) ? old : Optional.empty());
        }
    }

    private CType struct(String name, List<String> members) throws Unknown {
        List<CType.Field> fields = new ArrayList<>();
        for (List<String> member : split(members, ";")) {
            List<String> typeWords = List.of();
            for (List<String> declarator : split(member, ",")) {
                boolean array = declarator.size() >= 4 && declarator.getLast().equals("]");
                String length = array ? declarator.get(declarator.size() - 2) : "0";
                int last = declarator.size() - (array ? 4 : 1);
                if (!declarator.get(last).matches("[A-Za-z_]\\w*") || !length.matches(array ? "[1-9]\\d{0,5}" : "0")) {
                    throw new Unknown(name);
                }
                typeWords = last == 0 ? typeWords : declarator.subList(0, last);
                fields.add(new CType.Field(declarator.get(last), type(typeWords), Integer.parseInt(length), 0));
            }
        }
        if (!name.matches("_*[A-Za-z]\\w*")
                || fields.isEmpty()
                || fields.stream().map(CType.Field::name).distinct().count() < fields.size()) {
            throw new Unknown(name);
        }
        return CType.Composite.struct(name, fields);
    }

    private CType keep(CType type) throws Unknown {
        if (type instanceof CType.Composite composite) {
            CType.Composite known = records.putIfAbsent(composite.name(), composite);
            if (known != null && !known.equals(composite)) {
                throw new Unknown(composite.name());
            }
            for (CType.Field field : known == null ? composite.fields() : List.<CType.Field>of()) {
                keep(field.type());
            }
        }
        return type;
    }

    private CType type(List<String> words) throws Unknown {
        String name = String.join(
                " ", words.stream().filter(word -> !QUALIFIERS.contains(word)).toList());
        String plain = name.replaceFirst("^unsigned$", "int")
                .replaceFirst("^unsigned ", "")
                .replaceFirst("^(short|long) int$", "$1");
        return named.getOrDefault(name, CType.builtIn(plain)).orElseThrow(() -> new Unknown(name));
    }

    private void declareKernel(List<Token> tokens, List<String> head) {
        int open = head.size() - 1;
        for (int depth = 0; open > 0; open--) {
            depth += head.get(open).equals(")") ? 1 : head.get(open).equals("(") ? -1 : 0;
            if (depth == 0) {
                break;
            }
        }
        if (open < 1 || !head.getLast().equals(")") || !head.get(open - 1).matches("[A-Za-z_]\\w*")) {
            return;
        }
        Token name = tokens.get(open - 1);
        List<Parameter> parameters = new ArrayList<>();
        try {
            for (List<String> words : split(head.subList(open + 1, head.size() - 1), ",")) {
                if (!words.equals(List.of("void"))) {
                    parameters.add(parameter(words));
                }
            }
            if (!kernels.computeIfAbsent(name.text(), _ -> parameters).equals(parameters)) {
                kernels.remove(name.text());
                refusals.add(new Refusal(name, "it is declared twice with different parameters"));
            }
        } catch (Unknown e) {
            refusals.add(new Refusal(
                    name,
                    "Java cannot pass '" + e.getMessage() + "'. It passes numbers, vectors and structs of those,"
                            + " by value or by pointer, if each has one definition"));
        }
    }

    private Parameter parameter(List<String> written) throws Unknown {
        List<String> words = new ArrayList<>(written);
        if (words.size() > 3 && words.subList(words.size() - 2, words.size()).equals(List.of("[", "]"))) {
            words.subList(words.size() - 2, words.size()).clear();
            words.add(words.size() - 1, "*");
        }
        String name = words.removeLast();
        int star = words.indexOf("*");
        if (!name.matches("[A-Za-z_]\\w*") || star != words.lastIndexOf("*")) {
            throw new Unknown(String.join(" ", written));
        }
        // A const after the star is the pointer's, and leaves the data writable.
        List<String> pointee = star < 0 ? words : words.subList(0, star);
        Passing passing = star < 0
                ? Passing.VALUE
                : pointee.contains("local")
                        ? Passing.LOCAL
                        : pointee.contains("const") || pointee.contains("constant") ? Passing.READ : Passing.WRITTEN;
        return new Parameter(name, keep(type(pointee)), passing);
    }

    /** The parts that are not empty. */
    private static List<List<String>> split(List<String> words, String separator) {
        List<List<String>> parts = new ArrayList<>();
        for (int from = 0, at = 0; at <= words.size(); at++) {
            if (at == words.size() || words.get(at).equals(separator)) {
                if (at > from) {
                    parts.add(words.subList(from, at));
                }
                from = at + 1;
            }
        }
        return parts;
    }
}
