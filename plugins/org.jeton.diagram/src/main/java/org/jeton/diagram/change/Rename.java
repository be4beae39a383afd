package org.jeton.diagram.change;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Mentions;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.Renaming;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.LayoutEntry;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Renames a node or an area, wherever its file names it. */
public record Rename(Id.Shape shape, String name) implements Renaming {
    static String checked(String name) {
        var word = name.strip();
        if (!JavaText.isName(word) || SourceVersion.isKeyword(word)) {
            throw new Refusal("A name is a Java identifier. For other words, set a title.");
        }
        return word;
    }

    @Override
    public Plan plan(EditableNet source) {
        var word = checked(name);
        if (!word.equals(shape.name()) && source.names().contains(word)) {
            throw new Refusal("The net already has something called " + word + ".");
        }
        return Plan.of(edits(
                        source,
                        shape.isArea() ? areaMentions(source) : new Mentions(source.ports()).of(source.name(shape)),
                        word))
                .selecting(new Id.Shape(shape.kind(), word));
    }

    @Override
    public int offsetIn(EditableNet source) {
        return source.name(shape).offset();
    }

    private List<Text> areaMentions(EditableNet source) {
        return Stream.concat(
                        Stream.of(source.name(shape)),
                        source.net().statements(Statement.Layout.class).stream()
                                .flatMap(layout -> layout.entries().stream())
                                .flatMap(entry -> entry instanceof LayoutEntry.Shape line
                                                && line.kind() == shape.kind()
                                                && line.name().value().equals(shape.name())
                                        ? Stream.of(line.name())
                                        : Stream.empty()))
                .toList();
    }

    /** Those in the source's own text. */
    static List<TextEdit> edits(EditableNet source, List<Text> mentions, String word) {
        return mentions.stream()
                .filter(mention -> mention.offset() < source.text().length())
                .map(mention -> new TextEdit(mention.span(), word))
                .toList();
    }
}
