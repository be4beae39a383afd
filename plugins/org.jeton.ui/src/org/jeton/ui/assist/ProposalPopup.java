package org.jeton.ui.assist;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;
import org.jeton.ui.text.CodeViewer;
import org.jspecify.annotations.Nullable;

/** The list at a viewer's cursor. It only shows what has been found already, so it never keeps the UI thread waiting. */
final class ProposalPopup extends ContentAssistant {
    private Supplier<List<Offer>> offers = List::of;

    ProposalPopup(CodeViewer viewer) {
        setContentAssistProcessor(new Offers(), IDocument.DEFAULT_CONTENT_TYPE);
        install(viewer);
        viewer.getTextWidget().addDisposeListener(_ -> uninstall());
    }

    /** The list asks for its offers again after each key, and closes when there are none. */
    void show(Supplier<List<Offer>> current) {
        hide();
        offers = current;
        if (!current.get().isEmpty()) {
            setProposalSelectorBackground(Look.colour(Ink.PAPER));
            setProposalSelectorForeground(Look.colour(Ink.TEXT));
            showPossibleCompletions();
        }
    }

    boolean isShowing() {
        return isProposalPopupActive();
    }

    private final class Offers implements IContentAssistProcessor {
        @Override
        public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
            return offers.get().toArray(ICompletionProposal[]::new);
        }

        @Override
        public IContextInformation @Nullable [] computeContextInformation(ITextViewer viewer, int offset) {
            return null;
        }

        @Override
        public char @Nullable [] getCompletionProposalAutoActivationCharacters() {
            return null;
        }

        @Override
        public char @Nullable [] getContextInformationAutoActivationCharacters() {
            return null;
        }

        @Override
        public @Nullable String getErrorMessage() {
            return null;
        }

        @Override
        public @Nullable IContextInformationValidator getContextInformationValidator() {
            return null;
        }
    }
}
