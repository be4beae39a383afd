package org.jeton.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.sheet.Property;
import org.jeton.diagram.sheet.PropertySheet;
import org.jeton.generator.NetFile;
import org.jeton.language.model.Span;
import org.junit.jupiter.api.Test;

class ExcerptTest {
    private static final String TEXT = """
            net Shop;
            param int LIMIT = 9;
            java {
                record Order(int count) {}
            }
            place orders: Order key(token.count()) = [new Order(1),
                    new Order(2)];
            transition sell {
                in orders: order;
                code {
                    int left = order.count();
                    if (left > 0) {
                        left -= LIMIT;
                    }
                }
                out orders: new Order(left);
            }
            """.replace("\n", "\r\n");
    private static final EditableNet SOURCE = EditableNet.of(NetSnapshot.of(TEXT));

    private static Stream<Property.Entry> fields(Id id) {
        return PropertySheet.of(SOURCE, id).properties().stream()
                .flatMap(property -> property instanceof Property.Entry entry ? Stream.of(entry) : Stream.empty())
                .filter(entry -> entry.syntax() != Property.Syntax.WORDS);
    }

    @Test
    void everyCharacterOfEveryFieldMapsToTheNetAndBack() {
        var all = Stream.concat(
                        fields(null),
                        SOURCE.diagram().elements().keySet().stream().flatMap(ExcerptTest::fields))
                .toList();
        assertThat(all).hasSizeGreaterThan(10);
        for (var field : all) {
            var excerpt = Excerpt.of(SOURCE, field.change(), field.value()).orElseThrow();
            for (int at = 0; at < field.value().length(); at++) {
                if (!Character.isWhitespace(field.value().charAt(at))) {
                    int inWhole = excerpt.span().start() + at;
                    var stored = excerpt.inStored(new Span(inWhole, inWhole + 1));
                    assertThat(TEXT.charAt(stored.start()))
                            .isEqualTo(field.value().charAt(at));
                    assertThat(excerpt.fromStored(stored)).as(field.key()).contains(new Span(at, at + 1));
                }
            }
        }
    }

    @Test
    void aGuardThatTheNetLacksYetKnowsItsVariables() throws Exception {
        var guard = fields(Id.transition("sell"))
                .filter(field -> field.key().equals("guard0"))
                .findFirst()
                .orElseThrow();
        var excerpt = Excerpt.of(SOURCE, guard.change(), "order.co").orElseThrow();
        var assistant = new Assistant(new NetFile(Path.of("shop.jeton"), excerpt.whole()));
        assertThat(assistant.complete(excerpt.span().end()))
                .extracting(Proposal::word)
                .containsExactly("count");
        var problem = excerpt.inStored(assistant.problems().getFirst().span());
        assertThat(SOURCE.diagram().writtenAt(problem.start())).isPresent();
    }
}
