package org.jeton.assist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.generator.NetFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssistantTest {
    private static final String NET = """
            net Shop;
            /** The most to sell. */
            param int LIMIT = 9;
            java {
                /** One sale. */
                record Order(int count, List<String> items) { Order { assert count > 0; } }
                static int twice(int n) { return 2 * n; }
            }
            /** What is yet to do. */
            place orders: Order = [new Order(1, List.of())];
            place total: int = [0]; // so far
            transition sell {
                in orders: [filter(order.count() < LIMIT)] order;
                inout total: sum;
                guard sum < LIMIT; // sum
                code { sum += twice(order.count()); String note = "sum"; }
                LINE
            }
            transition other { in total: sum; guard sum > 99; }
            trace sell, orders;
            trace sell { task = order.count(); end after = sum; }
            invariant few = orders.size() < LIMIT;
            layout { place orders at 0, 0; arc orders -> sell via 5, 5; }
            """;

    private static Assistant on(String text) {
        return new Assistant(new NetFile(Path.of("shop.jeton"), text));
    }

    private static String with(String line) {
        return NET.replace("LINE", line);
    }

    private static List<String> complete(String marked) throws Exception {
        return on(marked.replace("|", "")).complete(marked.indexOf('|')).stream()
                .map(Proposal::word)
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            out |                                         ~ orders total
            gu|                                           ~ guard
            out total: [bulk, c|                          ~ copy
            out total: ord|                               ~ order Order
            out total: no|te;                             ~ note NoClassDefFoundError NoSuchElementException NoSuchFieldError NoSuchFieldException NoSuchMethodError NoSuchMethodException
            out total: order.i|                           ~ items
            out total: twice(order.items().getFirst().len| ~ length
            out total: 1 @ ctx.r|                         ~ rank
            out total: 1 @ oth|                           ~ others
            out total: java.math.BigI|                    ~ BigInteger
            out total: order.items().stream().mapToInt(String::len|).sum(); ~ length
            out total: Math.ab|;                          ~ abs absExact
            test total: siz|                              ~ size
            guard LIM|                                    ~ LIMIT
            guard total|                                  ~
            guard runB|                                   ~
            // ord|                                       ~
            """)
    void completes(String line, String words) throws Exception {
        assertThat(complete(with(line))).containsExactly(words == null ? new String[0] : words.split(" "));
    }

    @Test
    void completesInCodeAndDeclarations() throws Exception {
        assertThat(complete(with("").replace("String note", "order.co|\nString note")))
                .containsExactly("count");
        assertThat(complete(with("").replace("return 2 * n;", "return Integer.MAX|")))
                .containsExactly("MAX_VALUE", "max");
        assertThat(complete(with("").replace("total: int", "total: Ord|"))).containsExactly("Order");
        assertThat(complete(with("").replace("trace sell, orders", "trace sell, o|")))
                .containsExactly("orders", "other");
        assertThat(complete(with("out total: order.i|").replace("guard sum > 99;", "guard sum > ;")))
                .containsExactly("items");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            LIMIT)]          ~ param int LIMIT = 9      ~ The most to sell. ~ LIMIT = 9
            orders: [filter  ~ place orders: Order      ~ What is yet to do. ~ orders: Order
            Order(1          ~ record Order             ~ One sale. ~ Order(int
            order.count());  ~ Order order              ~ '' ~ order;
            twice(order      ~ int twice(int)           ~ '' ~ twice(int n)
            count() < LIMIT  ~ int count                ~ '' ~ count, List
            """)
    void tellsWhatANameIsAndWhereItIsDeclared(String at, String signature, String doc, String declaration)
            throws Exception {
        String text = with("");
        Symbol symbol = on(text).symbolAt(text.indexOf(at) + 1).orElseThrow();
        assertThat(symbol.signature()).isEqualTo(signature);
        assertThat(symbol.doc()).isEqualTo(doc);
        assertThat(symbol.declaration().start()).isEqualTo(text.indexOf(declaration));
    }

    @Test
    void knowsGroups() throws Exception {
        String text =
                with("within till; barrier; out total: till.size() @ till;") + "/** Who sells. */ group till = LIMIT;";
        assertThat(complete(text.replace("within till", "within |"))).containsExactly("till");
        assertThat(complete(text.replace("till.size()", "till.me|"))).containsExactly("member");
        Symbol symbol = on(text).symbolAt(text.indexOf("till")).orElseThrow();
        assertThat(List.of(symbol.signature(), symbol.doc())).containsExactly("group till = LIMIT", "Who sells.");
        assertThat(TextEdit.apply(text, TextEdit.inSequence(on(text).rename(text.indexOf("till"), "desk"))))
                .isEqualTo(text.replace("till", "desk"));
    }

    private static String renamed(String at, String name) throws Exception {
        String text = with("");
        return TextEdit.apply(text, TextEdit.inSequence(on(text).rename(text.indexOf(at), name)));
    }

    @Test
    void renamesEveryMentionAndNothingElse() throws Exception {
        String text = with("");
        assertThat(renamed("orders: Order", "queue")).isEqualTo(text.replace("orders", "queue"));
        assertThat(renamed("LIMIT)]", "MOST")).isEqualTo(text.replace("LIMIT", "MOST"));
        assertThat(renamed("count() <", "amount")).isEqualTo(text.replace("count", "amount"));
        assertThat(renamed("Order(1", "Sale")).isEqualTo(text.replace("Order", "Sale"));
        assertThat(renamed("sum +=", "all"))
                .isEqualTo(text.replace("inout total: sum", "inout total: all")
                        .replace("sum <", "all <")
                        .replace("sum +=", "all +=")
                        .replace("= sum;", "= all;"));
    }

    @Test
    void refusesARenamingThatChangesTheMeaning() {
        assertThatThrownBy(() -> renamed("orders: Order", "total"))
                .hasMessageContaining("already a place named 'total'");
        assertThatThrownBy(() -> renamed("sum; guard sum > 99", "LIMIT"))
                .hasMessageContaining("already means something else");
        assertThatThrownBy(() -> renamed("String>", "Text")).hasMessageContaining("Only what the net declares");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            out totl: sum;                            ~ Change to 'total'
            out total: ordr.count();                  ~ Change to 'order'
            out total: order.cuont();                 ~ Change to 'count'
            out names: order.items() @ 1;             ~ Create place names: List<String>
            out halves: sum / 2.0;                    ~ Create place halves: double
            out total: BigInteger.ONE.intValue();     ~ Import java.math.BigInteger
            """)
    void aQuickFixMendsItsProblem(String line, String title) throws Exception {
        Assistant broken = on(with(line));
        Fix fix = broken.fixes(broken.problems().getFirst()).getFirst();
        assertThat(fix.title()).isEqualTo(title);
        String mended = TextEdit.apply(broken.text(), List.of(fix.edit()));
        assertThat(on(mended).problems()).isEmpty();
        assertThat(mended).contains("[0]; // so far");
    }
}
