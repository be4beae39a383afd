package org.jeton.ui.text;

import java.util.ListResourceBundle;
import java.util.Optional;
import java.util.function.IntFunction;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.DefaultLineTracker;
import org.eclipse.jface.text.DefaultTextHover;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.IUndoManager;
import org.eclipse.jface.text.TabsToSpacesConverter;
import org.eclipse.jface.text.TextViewerUndoManager;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.DefaultAnnotationHover;
import org.eclipse.jface.text.source.IAnnotationHover;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRuler;
import org.eclipse.jface.text.source.LineNumberRulerColumn;
import org.eclipse.jface.text.source.SourceViewerConfiguration;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.texteditor.FindReplaceAction;
import org.jeton.diagram.edit.TextLines;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/** A text viewer set up for a net or its Java: font, theme, indentation and undo. */
public final class CodeViewer extends ProjectionViewer {
    private static final int TAB_WIDTH = 4;
    private static final int UNDO_LEVELS = 1000;

    /** What the viewer holds. */
    public enum Content {
        NET,
        SEQUENCE,
        JAVA,
        OPENCL,
        WORDS
    }

    private Content shown = Content.WORDS;
    private volatile IntFunction<Optional<String>> explainer = _ -> Optional.empty();

    public CodeViewer(Composite parent, @Nullable IVerticalRuler ruler, int style) {
        super(parent, ruler, null, false, style);
        getTextWidget().setData(CodeViewer.class.getName(), this);
    }

    /** The viewer that has the keyboard, if one has. */
    public static Optional<CodeViewer> focused() {
        return Optional.ofNullable(Display.getCurrent().getFocusControl())
                .map(control -> (CodeViewer) control.getData(CodeViewer.class.getName()));
    }

    public Content content() {
        return shown;
    }

    /** Gives hovers a text for an offset without a problem. It is asked off the UI thread. */
    public void explainWith(IntFunction<Optional<String>> text) {
        explainer = text;
    }

    public void openFindDialog() {
        var noTexts = new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return new Object[0][];
            }
        };
        // The action decides once, when it is made, whether there is a text to search.
        new FindReplaceAction(noTexts, null, Ui.shell(), getFindReplaceTarget()).run();
    }

    /** Keeps a ruler's line numbers in the theme's colours. The ruler must be in a viewer by then. */
    public static void paintLineNumbers(LineNumberRulerColumn numbers) {
        Look.paint(numbers.getControl(), () -> {
            numbers.setForeground(Look.colour(Ink.FAINT));
            numbers.setBackground(Look.colour(Ink.PAPER));
            numbers.redraw();
        });
    }

    public void show(IDocument document, Content content) {
        shown = content;
        configure(new SourceViewerConfiguration() {
            @Override
            public IUndoManager getUndoManager(ISourceViewer viewer) {
                return new TextViewerUndoManager(UNDO_LEVELS);
            }

            @Override
            public ITextHover getTextHover(ISourceViewer viewer, String contentType) {
                return new DefaultTextHover(viewer) {
                    @Override
                    @SuppressWarnings("deprecation") // The viewer calls it, and the class has no other.
                    public @Nullable String getHoverInfo(ITextViewer text, IRegion region) {
                        return Optional.ofNullable(super.getHoverInfo(text, region))
                                .or(() -> explainer.apply(region.getOffset()))
                                .orElse(null);
                    }
                };
            }

            /** JFace's own hover would read the text as HTML. */
            @Override
            public IInformationControlCreator getInformationControlCreator(ISourceViewer viewer) {
                return shell -> {
                    var hover = new DefaultInformationControl(shell, (String) null, null);
                    hover.setBackgroundColor(Look.colour(Ink.TRANSITION_FILL));
                    hover.setForegroundColor(Look.colour(Ink.TEXT));
                    return hover;
                };
            }

            @Override
            public IAnnotationHover getAnnotationHover(ISourceViewer viewer) {
                return new DefaultAnnotationHover();
            }

            /** JFace's own would also put a bracket that is typed over a selection round it. */
            @Override
            public IAutoEditStrategy[] getAutoEditStrategies(ISourceViewer viewer, String contentType) {
                return new IAutoEditStrategy[] {new Indenter()};
            }

            @Override
            public String[] getIndentPrefixes(ISourceViewer viewer, String contentType) {
                return new String[] {TextLines.INDENT, "\t", ""};
            }

            @Override
            public @Nullable IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
                return null;
            }

            @Override
            public IHyperlinkDetector @Nullable [] getHyperlinkDetectors(ISourceViewer viewer) {
                return null;
            }
        });
        var tabs = new TabsToSpacesConverter();
        tabs.setNumberOfSpacesPerTab(TAB_WIDTH);
        tabs.setLineTracker(new DefaultLineTracker());
        setTabsToSpacesConverter(tabs);
        boolean page = content == Content.NET || content == Content.SEQUENCE;
        setDocument(document, new AnnotationModel());
        var widget = getTextWidget();
        widget.setFont(JFaceResources.getTextFont());
        IPropertyChangeListener font = _ -> widget.setFont(JFaceResources.getTextFont());
        JFaceResources.getFontRegistry().addListener(font);
        widget.addDisposeListener(_ -> JFaceResources.getFontRegistry().removeListener(font));
        // With a top margin, JFace's rulers take the first line for line -1.
        int margin = page ? 0 : 3;
        widget.setMargins(page ? 8 : 4, margin, 4, margin);
        var highlighter =
                Optional.of(content).filter(kind -> kind != Content.WORDS).map(kind -> new Highlighter(this, kind));
        Look.paint(widget, () -> {
            widget.setBackground(Look.colour(Ink.PAPER));
            widget.setForeground(Look.colour(Ink.TEXT));
            highlighter.ifPresent(Highlighter::repaint);
        });
    }
}
