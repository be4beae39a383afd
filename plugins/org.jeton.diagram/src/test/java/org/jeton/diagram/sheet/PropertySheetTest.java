package org.jeton.diagram.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.Nets;
import org.jeton.diagram.edit.EditableNet;
import org.junit.jupiter.api.Test;

class PropertySheetTest {
    private static final String TEXT = """
            net A;
            import java.io.*;
            param int N = 1;
            java {
                record Job(int id) {}
            }
            group g = N % 2;
            area r @ [0, 1] {
                place p "In": Job key(token.id()) = [new Job(1),
                    new Job(2)];
            }
            transition t {
                within g;
                priority N;
                read p: [key(1)] job;
                guard job.id() > 0;
                code {
                    var text = \"""
                        two

                        lines\""";
                }
                out p: job @ 0;
                quit if N > 1;
            }
            """.replace("\n", "\r\n");

    @Test
    void writingBackWhatASheetShowsChangesNothing() {
        var source = EditableNet.of(NetSnapshot.of(TEXT));
        var sheets = Stream.concat(
                Stream.of(PropertySheet.of(source, null)),
                source.diagram().elements().keySet().stream().map(id -> PropertySheet.of(source, id)));
        sheets.forEach(sheet -> {
            assertThat(sheet.properties())
                    .extracting(Property::key)
                    .doesNotHaveDuplicates()
                    .contains(sheet.main());
            for (var property : sheet.properties()) {
                if (property instanceof Property.Entry entry) {
                    assertThat(Nets.after(TEXT, entry.change().apply(entry.value())))
                            .as(entry.key())
                            .isEqualTo(TEXT);
                }
            }
        });
    }
}
