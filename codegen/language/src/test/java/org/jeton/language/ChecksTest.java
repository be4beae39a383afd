package org.jeton.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.language.Samples.problems;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChecksTest {
    private static final String START =
            "net N; param int most = 1; group row = 0; place jobs: int; transition work { in jobs: job; } ";

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            in jbos: x; => jbos | There is no place named 'jbos'. Did you mean 'jobs'?
            out work: 1; => work | 'work' is a transition, but a place is needed
            test most: size > 0; => most | 'most' is a parameter
            in jobs: [fliter(true)] x; => fliter | 'fliter' is not an option of an input. Did you mean 'filter'?
            in jobs: [copy] x; => copy | 'copy' is not an option of an input. Its options are: filter,
            out jobs: [search] 1; => search | 'search' is not an option of an output.
            in jobs: [from(0), from(1)] x; => from | This line already has
            in jobs: [from] x; => from | 'from' needs an argument: from(RANK).
            in jobs: [bulk(2)] x; => bulk(2) | 'bulk' takes no argument.
            in jobs: [key(1)] x; => key | Place 'jobs' has no key.
            in jobs: [bulk] _; => _ | 'bulk' needs a new variable for the list: a name
            in jobs: [bulk] most; => most | 'bulk' needs a new variable for the list, but 'most' is a parameter.
            inout jobs: first; => first | 'inout' needs a new variable for the token that it puts back, but 'first' is already
            in jobs: [source(0)] x; => 0 | 'source' takes the name
            in jobs: [source(first)] x; => first | 'source' needs a new variable
            in jobs: [source(ctx)] x; => ctx | 'ctx' is the context
            in jobs: class; => class | 'class' is a Java keyword
            in jobs: null; => null | No token is null
            out jobs: [allgather, bulk] 1; => bulk | 'bulk' does not apply to the collective 'allgather'.
            out jobs: [if(true), bcast(0)] 1; => if | 'if' does not apply
            out jobs: [allgather, alltoall] 1; => alltoall | An output is one collective at most
            out jobs: [gather] 1; => gather | 'gather' needs the rank
            out jobs: [reduce(Math::max)] 1 @ all; => all | 'reduce' has one root
            out jobs: [bcast(0)] 1 @ 2; => 2 | 'bcast' gives every rank a token
            within rwo; barrier; => rwo | There is no group named 'rwo'. Did you mean 'row'?
            within jobs; barrier; => jobs | 'jobs' is a place, but a group is needed
            within row; within row; barrier; => within | A transition has at most one 'within'.
            in jobs: row; => row | 'row' is a group, so it cannot name a variable.
            code {} code {} => code | A transition has at most one 'code'.
            priority 1; priority 2; => priority | A transition has at most one 'priority'.
            """)
    void refusesLines(String lines, String expected) {
        assertOneError(START + "transition t { in jobs: first; " + lines + " }", expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            place jobs: long; => jobs | There is already a place named 'jobs'.
            param int work; => work | There is already a transition named 'work'. Places, transitions
            param string S; => string | A parameter is an int, long, double, boolean or String, not 'string'. Did you mean 'String'?
            group work = 1; => work | There is already a transition named 'work'.
            group ctx = 1; => ctx | 'ctx' is the context
            group a = b.size(); group b = 1; => b.size() | A group can use only the groups above it, and 'b' is not one.
            param int new; => new | 'new' is a Java keyword
            place p: void; => void | A place needs the type
            area a @ all {} area a @ 0 {} => a | There is already an area
            sources ""; => "" | This is no path.
            trace wrok; => wrok | There is no place or transition named 'wrok'. Did you mean 'work'?
            trace work, work; => work | This label already names
            trace work, jobs { rank = 1; } => rank | 'rank' is a fixed column of firings.csv.
            trace work { end = 1; } => end | 'end' is a fixed column of firings.csv.
            trace jobs { count = 1; } => count | 'count' is a fixed column of tokens.csv.
            trace jobs { end a = 1; } => end a = 1; | 'end' is for the end of a firing
            trace work { a = 1; } trace work { end a = 2; } => a | 'work' already has a traced value
            place p: int @ all = [0]; => all = [0] | The initial tokens come before the '@'
            place p: int @ 1 = range(0, 3); => 1 = range(0, 3) | The initial tokens come before the '@'
            preview work {} => work | 'work' is a transition
            cost jobs = 1; => jobs | 'jobs' is a place
            cost work = 1; cost work = 2; => work | There is already a cost
            invariant a = true; final invariant a = true; => a | There is already an invariant
            """)
    void refusesStatements(String statements, String expected) {
        assertOneError(START + statements, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            transition t {} => t | 't' can fire without taking a token
            transition t { read jobs: a; in jobs: [bulk] b; in jobs: [if(a > 0)] c; } => t | 't' can fire without
            layout { place jbos at 0, 0; } => jbos | The net has no place 'jbos', so this entry is ignored. Did you mean 'jobs'?
            layout { arc jobs -> jobs; } => arc jobs -> jobs; | The net has no arc
            layout { place jobs at 0, 0; place jobs at 1, 1; } => place jobs at 1, 1; | The layout already has
            place p: int @ 1 == 2 || 3 <= 4 ? 0 : 1; => 1 == 2 || 3 <= 4 ? 0 : 1 | '@' says which ranks get the initial tokens
            place p: int @ 1; => 1 | '@' says which ranks get the initial tokens
            transition t { in jobs: [bySource] x; } => bySource | 'bySource' has no effect here
            transition t { in jobs: [bulk, search] x; guard true; } => search | 'search' has no effect here
            transition t { in jobs: [search, search] x; } => search | This line already has
            transition t { in jobs: x; out jobs: [bcast(0)] x @ all; } => all | 'bcast' gives every rank a token anyway.
            transition t { in jobs: x; serial; serial; } => serial | The transition already says 'serial;'.
            transition t { in jobs: x; barrier; barrier; } => barrier | The transition already says 'barrier;'.
            transition t { in jobs: x; quit if x > 0; quit; quit; } => quit | The transition already says 'quit;'.
            quit when idle; quit when idle; => quit when idle; | The net already says
            """)
    void warns(String statements, String expected) {
        assertThat(problems(START + statements)).singleElement().asString().startsWith(expected);
        assertThat(NetParser.parse(START + statements).hasErrors()).isFalse();
    }

    @Test
    void reportsEverythingInTheOrderOfTheFile() {
        assertThat(problems("net N; trace a; transition t { in b: x; } param float c;"))
                .extracting(problem -> problem.split(" ")[0])
                .containsExactly("a", "b", "float");
    }

    private static void assertOneError(String text, String expected) {
        assertThat(problems(text)).singleElement().asString().startsWith(expected);
        Parsed parsed = NetParser.parse(text);
        assertThat(parsed.hasErrors()).isTrue();
        assertThat(parsed.hasSyntaxErrors()).isFalse();
    }
}
