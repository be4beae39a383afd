package org.jeton.ui.text;

import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;
import org.jeton.diagram.edit.TextLines;

/** Indents a new line as the one before, and one step more inside a new bracket; a closing brace takes that step back. */
public final class Indenter implements IAutoEditStrategy {
    @Override
    public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
        try {
            int start = document.getLineInformationOfOffset(command.offset).getOffset();
            var before = document.get(start, command.offset - start);
            var indent =
                    before.substring(0, before.length() - before.stripLeading().length());
            if (List.of(document.getLegalLineDelimiters()).contains(command.text)) {
                command.text += indent + (before.stripTrailing().matches(".*[{(\\[]") ? TextLines.INDENT : "");
            } else if ("}".equals(command.text) && before.isBlank()) {
                var opening = new DefaultCharacterPairMatcher("{}".toCharArray())
                        .match(new Document(document.get(0, command.offset) + "}"), command.offset + 1);
                if (opening != null) {
                    var line = document.getLineInformationOfOffset(opening.getOffset());
                    var first = document.get(line.getOffset(), line.getLength());
                    command.text = first.substring(
                                    0, first.length() - first.stripLeading().length()) + "}";
                    command.length += command.offset - start;
                    command.offset = start;
                }
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException("A key was typed outside the text", e);
        }
    }
}
