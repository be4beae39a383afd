package org.jeton.language.syntax;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jeton.language.grammar.Keywords;

/** Where a phrase stands, with the phrases that may stand there in the form that error messages show. */
public enum PhraseScope {
    FILE(
            "net NAME;",
            "import a.b.C;",
            "use \"FILE.jeton\";",
            "sources \"FOLDER\";",
            "library \"FILE.jar\";",
            "param TYPE NAME = DEFAULT;",
            "java { MEMBERS }",
            "opencl { KERNELS } or opencl \"FILE.cl\"; or opencl options \"-DNAME=VALUE\";",
            "module NAME<TYPES> { STATEMENTS }",
            "group NAME = NUMBER;",
            "place NAME: TYPE = TOKENS @ RANKS;",
            "area NAME @ RANKS { PLACES }",
            "transition NAME { LINES }",
            "subnet NAME: MODULE<TYPES> { NAME = VALUE; }",
            "quit when idle;",
            "trace NAME, NAME; or trace NAME { name = VALUE; }",
            "preview PLACE { STATEMENTS }",
            "invariant NAME = CONDITION;",
            "final invariant NAME = CONDITION;",
            "cost TRANSITION = NANOSECONDS;",
            "layout { ENTRIES }"),
    MODULE("port NAME: TYPE;"),
    SUBNET,
    TRANSITION(
            "in PLACE: [OPTIONS] PATTERN;",
            "inout PLACE: [OPTIONS] VARIABLE;",
            "read PLACE: [OPTIONS] PATTERN;",
            "test PLACE: CONDITION;",
            "guard CONDITION;",
            "priority NUMBER;",
            "serial;",
            "code { STATEMENTS }",
            "device { STATEMENTS }",
            "out PLACE: [OPTIONS] VALUE @ RANKS;",
            "barrier;",
            "within GROUP;",
            "quit; or quit if CONDITION;"),
    AREA("place NAME: TYPE = TOKENS;"),
    TRACE,
    LAYOUT(
            "place NAME at X, Y size W, H label DX, DY;",
            "transition NAME at X, Y size W, H label DX, DY;",
            "area NAME at X, Y size W, H label DX, DY;",
            "port NAME at X, Y size W, H label DX, DY;",
            "subnet NAME at X, Y size W, H label DX, DY;",
            "arc FROM -> TO via X, Y label DX, DY;");

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable view of a map that nothing else holds.
    private final Map<String, String> formsByKeyword;

    PhraseScope(String... forms) {
        var byKeyword = new LinkedHashMap<String, String>();
        for (String form : forms) {
            byKeyword.put(form.split("[ ;]", 2)[0], form);
        }
        formsByKeyword = Collections.unmodifiableMap(byKeyword);
    }

    /** The scope of the body of a statement; empty if it has none, or one of Java. */
    public static Optional<PhraseScope> inside(String keyword) {
        return Optional.ofNullable(
                switch (keyword) {
                    case "transition" -> TRANSITION;
                    case "module" -> MODULE;
                    case "subnet" -> SUBNET;
                    case "area" -> AREA;
                    case "trace" -> TRACE;
                    case "layout" -> LAYOUT;
                    default -> null;
                });
    }

    /** The words that start a phrase here. A traced value and a setting start with any name. */
    public List<String> keywords() {
        return switch (this) {
            case FILE -> Keywords.STATEMENTS;
            case TRANSITION -> Keywords.LINES;
            case AREA -> Keywords.IN_AREA;
            case MODULE -> Keywords.IN_MODULE;
            case TRACE, SUBNET -> List.of();
            case LAYOUT -> Keywords.IN_LAYOUT;
        };
    }

    public boolean holdsStatements() {
        return this == FILE || this == MODULE;
    }

    public Optional<String> form(String keyword) {
        return switch (this) {
            case TRACE -> Optional.of("name = VALUE; or end name = VALUE;");
            case SUBNET -> Optional.of("PORT = PLACE; or PARAMETER = VALUE;");
            case MODULE ->
                Optional.ofNullable(formsByKeyword.get(keyword))
                        .or(() -> FILE.form(keyword).filter(_ -> keywords().contains(keyword)));
            default -> Optional.ofNullable(formsByKeyword.get(keyword));
        };
    }
}
