package org.jeton.ui.navigator;

import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.editors.text.TextEditor;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;
import org.jeton.ui.text.CodeViewer;
import org.jeton.ui.text.Highlighter;
import org.jeton.ui.text.Indenter;
import org.jeton.ui.text.LineComments;
import org.jspecify.annotations.Nullable;

/** Eclipse's text editor with the colours of OpenCL C. The compiler's errors come as markers, from the nets that use the file. */
public final class KernelSourceEditor extends TextEditor {
    public KernelSourceEditor() {
        setSourceViewerConfiguration(new TextSourceViewerConfiguration(getPreferenceStore()) {
            @Override
            public IAutoEditStrategy[] getAutoEditStrategies(ISourceViewer viewer, String contentType) {
                return new IAutoEditStrategy[] {new Indenter()};
            }

            @Override
            public @Nullable IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
                return null;
            }
        });
    }

    @Override
    public void createPartControl(Composite parent) {
        super.createPartControl(parent);
        var viewer = (SourceViewer) getSourceViewer();
        var highlighter = new Highlighter(viewer, CodeViewer.Content.OPENCL);
        Look.paint(viewer.getTextWidget(), () -> {
            viewer.getTextWidget().setBackground(Look.colour(Ink.PAPER));
            viewer.getTextWidget().setForeground(Look.colour(Ink.TEXT));
            highlighter.repaint();
        });
    }

    void toggleComment() {
        LineComments.toggle(getSourceViewer());
    }
}
