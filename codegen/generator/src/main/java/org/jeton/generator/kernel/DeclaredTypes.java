package org.jeton.generator.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The typedefs, structs and enums that a program has declared so far. */
final class DeclaredTypes {
    private static final Set<String> QUALIFIERS =
            Set.of("const", "volatile", "restrict", "private", "global", "constant", "local");
    private static final Set<String> TAGS = Set.of("struct", "union", "enum");
    private static final int LONGEST_ARRAY = 999_999;
    private static final int LONGEST_ALIAS = 64;

    /** How C names each struct. */
    final Map<CType, String> spellings = new HashMap<>();

    /** Those with a body, by a typedef's name or by a keyword and a tag. */
    private final Map<String, CType> named = new HashMap<>();

    /** What each other typedef stands for. */
    private final Map<String, List<String>> aliases = new HashMap<>();

    private final Set<String> ambiguous = new HashSet<>();
    private final Map<String, Long> enumerators = new HashMap<>();
    private final boolean packs;

    /** {@code packs} if a pragma changes the layout of structs. */
    DeclaredTypes(boolean packs) {
        this.packs = packs;
    }

    /** Takes note of a declaration without its semicolon, if that is of a type which Java can pass. */
    void declare(List<String> words) {
        int typedef = words.indexOf("typedef");
        int body = words.indexOf("{");
        try {
            if (body >= 0) {
                declareBody(words, body, typedef >= 0 && typedef < body);
            } else if (typedef >= 0 && !words.contains(CWords.ATTRIBUTE)) {
                declareAliases(
                        words.stream().filter(word -> !word.equals("typedef")).toList(), List.of());
            }
        } catch (UnknownType | ArithmeticException _) {
            // The names stay unknown, which is reported at a kernel that takes one.
        }
    }

    /** {@code given} is the type, if the words are only declarators. */
    private void declareAliases(List<String> words, List<String> given) {
        List<String> base = given;
        for (List<String> declarator : CWords.split(words, ",")) {
            List<String> type = new ArrayList<>(base);
            type.addAll(declarator.subList(0, declarator.size() - 1));
            base = type.stream().takeWhile(word -> !word.equals("*")).toList();
            String name = declarator.getLast();
            List<String> meaning = expanded(type);
            if (name.matches(CWords.NAME)
                    && meaning.size() <= LONGEST_ALIAS
                    && !named.containsKey(name)
                    && !aliases.computeIfAbsent(name, _ -> meaning).equals(meaning)) {
                ambiguous.add(name);
            }
        }
    }

    private void declareBody(List<String> words, int body, boolean isTypedef) throws UnknownType {
        int end = CWords.closing(words, body);
        List<String> head = CWords.withoutAttributes(words.subList(0, body)).stream()
                .dropWhile(word -> !TAGS.contains(word))
                .toList();
        if (head.isEmpty() || head.size() > 2 || end == body || head.contains("union")) {
            return;
        }
        List<String> declarators = CWords.withoutAttributes(words.subList(end + 1, words.size()));
        List<String> names = new ArrayList<>();
        CWords.split(isTypedef ? declarators : List.of(), ",").stream()
                .filter(declarator -> declarator.size() == 1)
                .forEach(declarator -> names.add(declarator.getFirst()));
        if (head.size() == 2) {
            names.add(String.join(" ", head));
        }
        List<String> members = words.subList(body + 1, end);
        CType type = head.contains("enum")
                ? enumeration(members, words.contains(CWords.ATTRIBUTE))
                : struct(
                        names.isEmpty() ? "" : names.getFirst().replace("struct ", ""),
                        members,
                        alignment(words, body, end));
        for (String name : names) {
            spellings.putIfAbsent(type, name);
            if (!named.computeIfAbsent(name, _ -> type).equals(type)) {
                ambiguous.add(name);
            }
        }
        if (isTypedef && !names.isEmpty()) {
            declareAliases(declarators, List.of(names.getFirst().split(" ", -1)));
        }
    }

    private CType enumeration(List<String> members, boolean hasAttributes) throws UnknownType {
        long next = 0;
        for (List<String> member : CWords.split(members, ",")) {
            long value = member.size() > 2 ? CConstant.of(member.subList(2, member.size()), enumerators) : next;
            enumerators.put(member.getFirst(), value);
            next = value + 1;
            if (hasAttributes || value != (int) value) {
                throw new UnknownType("enum");
            }
        }
        return CType.builtIn("int").orElseThrow();
    }

    /** What a struct's {@code aligned} asks for. One after a typedef's name is not the struct's, and any other could pack it. */
    private int alignment(List<String> words, int body, int end) throws UnknownType {
        int attribute = words.indexOf(CWords.ATTRIBUTE);
        if (attribute < 0) {
            return 1;
        }
        List<String> inside = words.subList(attribute + 1, CWords.closing(words, attribute + 1) + 1);
        boolean onStruct = attribute == end + 1
                || (attribute > 0
                        && attribute < body
                        && words.get(attribute - 1).equals("struct"));
        if (!onStruct
                || attribute != words.lastIndexOf(CWords.ATTRIBUTE)
                || !String.join("", inside).matches("\\(\\((__)?aligned(__)?\\([^,]+\\)\\)\\)")) {
            throw new UnknownType(CWords.ATTRIBUTE);
        }
        return Math.clamp(CConstant.of(inside.subList(3, inside.size() - 2), enumerators), 1, LONGEST_ARRAY);
    }

    private CType struct(String name, List<String> members, int alignment) throws UnknownType {
        List<CType.Field> fields = new ArrayList<>();
        for (List<String> member : CWords.split(members, ";")) {
            List<String> typeWords = List.of();
            for (List<String> declarator : CWords.split(member, ",")) {
                int last = (declarator.contains("[") ? declarator.indexOf("[") : declarator.size()) - 1;
                if (last < 0 || !declarator.get(last).matches(CWords.NAME)) {
                    throw new UnknownType(name);
                }
                typeWords = last == 0 ? typeWords : declarator.subList(0, last);
                int length = length(declarator.subList(last + 1, declarator.size()));
                fields.add(new CType.Field(declarator.get(last), type(expanded(typeWords)), length, 0));
            }
        }
        if (packs
                || !name.matches("_*[A-Za-z]\\w*")
                || fields.isEmpty()
                || fields.stream().map(CType.Field::name).distinct().count() < fields.size()) {
            throw new UnknownType(name);
        }
        return CType.Composite.struct(name, fields, alignment);
    }

    /** Of all dimensions together; 0 without any. */
    private int length(List<String> brackets) throws UnknownType {
        long length = 1;
        for (int open = 0; open < brackets.size(); ) {
            int close = CWords.closing(brackets, open);
            length = Math.multiplyExact(
                    length, CConstant.of(brackets.subList(open + 1, Math.max(open + 1, close)), enumerators));
            if (length < 1 || length > LONGEST_ARRAY) {
                throw new UnknownType(String.join(" ", brackets));
            }
            open = close + 1;
        }
        return brackets.isEmpty() ? 0 : (int) length;
    }

    /** A type with what its typedefs stand for, but for those with a body. */
    List<String> expanded(List<String> words) {
        List<String> result = new ArrayList<>();
        boolean pointer = false;
        for (String word : words) {
            boolean isTag = !result.isEmpty() && TAGS.contains(result.getLast());
            List<String> meaning = isTag || ambiguous.contains(word) ? null : aliases.get(word);
            if (meaning != null && meaning.contains("*") && !pointer) {
                // These qualify the pointer, and not what it points to.
                result.removeIf(QUALIFIERS::contains);
                pointer = true;
            }
            result.addAll(meaning == null ? List.of(word) : meaning);
        }
        return result;
    }

    /** Of words that are {@link #expanded}. */
    CType type(List<String> words) throws UnknownType {
        String name = String.join(
                " ", words.stream().filter(word -> !QUALIFIERS.contains(word)).toList());
        String plain = name.replaceFirst("^(un)?signed$", "int")
                .replaceFirst("^(un)?signed | (un)?signed\\b", "")
                .replaceFirst("^(short|long) int$", "$1")
                .replaceFirst("^bool$", "char");
        return Optional.ofNullable(named.get(name))
                .or(() -> CType.builtIn(plain))
                .filter(_ -> !ambiguous.contains(name))
                .orElseThrow(() -> new UnknownType(name));
    }
}
