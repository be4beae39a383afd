package org.jeton.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.language.Samples.EVERYTHING;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetFormatterTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void leavesAFormattedNetAloneWhateverItsLineEndings(String ending) {
        String text = EVERYTHING.replace("\n", ending);
        assertThat(NetFormatter.format(text)).isEqualTo(text);
    }

    @Test
    void spacesTheNetButNotItsJava() {
        assertThat(NetFormatter.format("""

                  net   N ;import  a.b.* ;place p:List<X>[ ] key (a+b)=[1,2]@all ;// why



                /** T. */ transition t
                {

                in p:[ bulk ,filter( x>0 ) ]x;guard-a  <b;out p:x.y ( )@-1;quit  if(a);
                  // last

                }
                layout{arc p->t via - 1 ,2;}""")).isEqualTo("""
                net N;

                import a.b.*;
                place p: List<X>[ ] key(a+b) = [1,2] @ all; // why

                /** T. */
                transition t {
                    in p: [bulk, filter( x>0 )] x;
                    guard -a  <b;
                    out p: x.y ( ) @ -1;
                    quit if (a);
                    // last
                }

                layout {
                    arc p -> t via -1, 2;
                }
                """);
    }

    @Test
    void movesJavaWithItsLineButNotTextBlocks() {
        assertThat(NetFormatter.format("""
                net N;
                transition t {
                code {
                  print(\"""
                  a
                    b\""");
                }
                }
                """)).isEqualTo("""
                net N;

                transition t {
                    code {
                      print(\"""
                  a
                    b\""");
                    }
                }
                """);
    }

    @Test
    void returnsTextWithSyntaxErrorsUnchanged() {
        String text = "net  N;place p int;";
        assertThat(NetFormatter.format(text)).isEqualTo(text);
    }
}
