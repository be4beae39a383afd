package org.jeton.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.language.Samples.problems;

import org.jeton.language.model.Net;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxErrorTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            plcae q: int; => plcae | 'plcae' does not start a statement. Did you mean 'place'?
            place q int; => int | Expected ':', but found 'int'. The form is: place NAME: TYPE
            place : int; => : | Expected a name, but found ':'.
            place q: ; => ; | Expected a type, but found ';'.
            place q: List<int; => < | This '<' is never closed
            place q: int = ; => ; | Expected the initial tokens
            place q: int = [1]~place r: int; => ] | A ';' is missing after this.
            place q: int key(1) key(2); => key(2) | A place has at most one 'key'.
            place q: int key(); => () | Expected a Java expression between
            place q: int;; => ; | This ';' ends nothing
            param int; => ; | Expected a name
            sources src; => src | Expected text in double quotes
            sources "a\\qb"; => "a\\qb" | This text has a backslash
            import a.*~place q: int; => * | A ';' is missing
            in p: x; => in | 'in' belongs inside a transition.
            net M; => net M; | A file holds one net
            transition t { in p x; } => x | Expected ':', but found 'x'. The form is: in PLACE: [OPTIONS] PATTERN;
            transition t { in p: x } => x | A ';' is missing
            transition t { in p: x~out p: x; } => x | A ';' is missing
            transition t { in p: x~code { } } => x | A ';' is missing
            transition t { in p: x~quit; } => x | A ';' is missing
            transition t { in p: [bulk]; } => ; | Expected a Java expression
            transition t { in p: [bulk copy] x; } => copy | Expected ']', but found 'copy'.
            transition t { in p: x @ 1; } => @ | Expected ';', but found '@'.
            transition t { cdoe { x++; } in p: x; } => cdoe | 'cdoe' does not start a line of a transition. Did you mean 'code'?
            transition t { place q: int; } => place | 'place' cannot stand inside the braces of 'transition'
            transition t { in p: x;~place q: int; => { | This '{' is never closed
            transition t { guard f(1;~in p: x; } => ( | This '(' is never closed
            transition t { guard f(1)); } => ) | This ')' closes nothing
            transition t { guard "x;~in p: x; } => "x; | This string is not closed
            java { void f() { }~place q: int; => { | This '{' is never closed
            } => } | This '}' closes nothing
            /* open => /* | This comment is never closed
            area a { place q: int; } => { | Expected '@'
            trace p { x 1; } => 1 | Expected '='
            layout { place p at 1; } => ; | Expected ','
            layout { place p at 1.5, 2; } => 1.5 | Expected a whole number
            layout { place p at 99999999999999999999, 2; } => 99999999999999999999 | A number in the layout must lie
            """)
    void oneSlipIsOneError(String slip, String expected) {
        String text = "net N;\nplace p: int;\n" + slip.replace('~', '\n');
        assertThat(problems(text)).singleElement().asString().startsWith(expected);
        assertThat(NetParser.parse(text).hasSyntaxErrors()).isTrue();
    }

    @Test
    void theRestOfTheNetSurvivesSeveralErrors() {
        Parsed parsed = NetParser.parse("""
                net N;
                place broken int;
                place p: int
                transition t {
                    in broken: x;
                    gaurd x > 0;
                    out q: x;
                }
                """);
        Net net = parsed.net();
        assertThat(parsed.problems())
                .extracting(problem -> problem.message().substring(0, 14))
                .containsExactly("Expected ':', ", "A ';' is missi", "'gaurd' does n", "There is no pl");
        assertThat(net.places()).extracting(place -> place.name().value()).containsExactly("p");
        assertThat(net.transitions().getFirst().lines()).hasSize(2);
    }

    @Test
    void aNetNeedsItsHeaderFirst() {
        assertThat(NetParser.parse("").net()).isNull();
        assertThat(problems("")).containsExactly(" | A net starts with its name: write 'net NAME;' here.");
        assertThat(problems("place p: int;")).isEqualTo(problems(""));
        assertThat(problems("place p: int; net N;"))
                .containsExactly("net N; | 'net' must be the first statement of the file.");
    }

    @Test
    void namesInvisibleCharacters() {
        assertThat(problems("net N;" + (char) 0xA0 + "place p: int;"))
                .singleElement()
                .asString()
                .contains("the invisible character U+00A0");
    }
}
