package org.jeton.ui.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.eclipse.jface.text.ITextListener;
import org.eclipse.jface.text.ITextPresentationListener;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextEvent;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.jeton.graphics.Ink;
import org.jeton.language.grammar.Keywords;
import org.jeton.language.text.JavaScanner;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/** Colours a net, a sequence, OpenCL or a piece of Java by its tokens. */
public final class Highlighter implements ITextPresentationListener, ITextListener {

    /** No keyword is reserved, so each counts only at the start of a statement, and before what may follow it. */
    private static final Pattern STATEMENT =
            Pattern.compile(Stream.of(Keywords.STATEMENTS, Keywords.IN_MODULE, Keywords.LINES, Keywords.IN_LAYOUT)
                            .flatMap(List::stream)
                            .filter(word -> !Keywords.BEFORE_JAVA.contains(word) && !Keywords.ALONE.contains(word))
                            .collect(Collectors.joining("|", "(", ")\\s*+[\\p{L}_$\"{]"))
                    + "|(" + String.join("|", Keywords.BEFORE_JAVA) + ")\\s++[^=.;\\s]"
                    + "|(" + String.join("|", Keywords.ALONE) + ")\\s*+;");

    private static final Pattern OPENCL = Pattern.compile(
            "(__)?(kernel|global|local|constant|private|read_only|write_only|read_write)|u?(char|short|int|long)(2|3|4|8|16)?"
                    + "|(float|double|half)(2|3|4|8|16)?|bool|size_t|void|const|volatile|restrict|static|inline|signed|unsigned"
                    + "|struct|union|enum|typedef|sizeof|if|else|for|while|do|switch|case|default|break|continue|return|goto"
                    + "|true|false|define|undef|include|pragma|ifdef|ifndef|elif|defined|endif|extern|sampler_t|image[123]d(_array)?_t");

    private static final Pattern SEQUENCE = Pattern.compile(
            "(?m)(#.*)|^[\\d. \\t]*+(ranks|threads|param|start|finish|fire|receive)\\b|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"");

    private final SourceViewer viewer;
    private final CodeViewer.Content content;
    private @Nullable List<StyleRange> ranges;
    private boolean repaintDue;

    public Highlighter(SourceViewer viewer, CodeViewer.Content content) {
        this.viewer = viewer;
        this.content = content;
        viewer.addTextListener(this);
        viewer.addTextPresentationListener(this);
    }

    public void repaint() {
        repaintDue = false;
        ranges = null;
        if (viewer.getTextWidget() != null && viewer.getDocument().getLength() > 0) {
            var all = new TextPresentation(new Region(0, viewer.getDocument().getLength()), 1);
            all.setDefaultStyleRange(new StyleRange(0, viewer.getDocument().getLength(), null, null));
            viewer.changeTextPresentation(all, false);
        }
    }

    @Override
    public void applyTextPresentation(TextPresentation presentation) {
        if (ranges == null) {
            var text = viewer.getDocument().get();
            ranges = content == CodeViewer.Content.SEQUENCE ? sequenceStyles(text) : styles(text);
        }
        var extent = presentation.getExtent();
        presentation.mergeStyleRanges(ranges.stream()
                .filter(range -> range.start < extent.getOffset() + extent.getLength()
                        && extent.getOffset() < range.start + range.length)
                .map(range -> (StyleRange) range.clone())
                .toArray(StyleRange[]::new));
    }

    /** One quote can recolour the rest of the text, so all of it is done again, once for a burst of edits or of new marks. */
    @Override
    public void textChanged(TextEvent event) {
        ranges = null;
        if (!repaintDue) {
            repaintDue = true;
            Ui.later(this::repaint);
        }
    }

    private List<StyleRange> styles(String text) {
        var styles = new ArrayList<StyleRange>();
        var statement = STATEMENT.matcher(text);
        boolean atStart = true;
        // How many braces are open in an opencl block; -1 outside one.
        int inKernels = -1;
        for (var token : JavaScanner.scan(text)) {
            var word = text.substring(token.start(), token.end());
            boolean opens = content == CodeViewer.Content.NET
                    && atStart
                    && inKernels < 0
                    && statement.region(token.start(), text.length()).lookingAt()
                    && IntStream.rangeClosed(1, 3)
                            .anyMatch(group -> word.equals(statement.group(group)) || word.equals("quit"));
            var ink =
                    switch (token.kind()) {
                        case COMMENT -> Ink.FAINT;
                        case LITERAL -> word.startsWith("\"") || word.startsWith("'") ? Ink.TOKEN : Ink.LITERAL;
                        case IDENTIFIER ->
                            opens || (inKernels == 0 && word.equals("options"))
                                    ? Ink.TRANSITION
                                    : ((inKernels > 0 || content == CodeViewer.Content.OPENCL)
                                                    ? OPENCL.matcher(word).matches()
                                                    : isJavaKeyword(word))
                                            ? Ink.KEYWORD
                                            : null;
                        case SYMBOL -> word.equals("@") ? Ink.SEND : null;
                    };
            if (ink != null) {
                styles.add(new StyleRange(
                        token.start(), word.length(), Look.colour(ink), null, opens ? SWT.BOLD : SWT.NORMAL));
            }
            if (opens && word.equals("opencl")) {
                inKernels = 0;
            } else if (inKernels >= 0 && "{};".contains(word)) {
                inKernels += word.equals("{") ? 1 : word.equals("}") ? -1 : 0;
                inKernels = inKernels <= 0 ? -1 : inKernels;
            }
            atStart = token.kind() == JavaScanner.Kind.COMMENT ? atStart : ";{}".contains(word);
        }
        return styles;
    }

    private static List<StyleRange> sequenceStyles(String text) {
        return SEQUENCE.matcher(text)
                .results()
                .map(found -> {
                    int group = found.start(1) >= 0 ? 1 : found.start(2) >= 0 ? 2 : 0;
                    var ink = List.of(Ink.TOKEN, Ink.FAINT, Ink.TRANSITION).get(group);
                    return new StyleRange(
                            found.start(group), found.end(group) - found.start(group), Look.colour(ink), null);
                })
                .toList();
    }

    private static boolean isJavaKeyword(String word) {
        return SourceVersion.isKeyword(word) || word.equals("var") || word.equals("record") || word.equals("yield");
    }
}
