package org.jeton.ui.project;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.search.IJavaSearchConstants;
import org.eclipse.jdt.ui.search.ElementQuerySpecification;
import org.eclipse.jdt.ui.search.IMatchPresentation;
import org.eclipse.jdt.ui.search.IQueryParticipant;
import org.eclipse.jdt.ui.search.ISearchRequestor;
import org.eclipse.jdt.ui.search.QuerySpecification;
import org.eclipse.jface.viewers.ILabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.search.ui.text.Match;
import org.jeton.assist.FileSpan;
import org.jeton.runtime.program.SourceText;
import org.jeton.ui.Look;
import org.jeton.ui.text.LineSpans;

/** Adds the nets' mentions to JDT's search for references. */
public final class NetSearcher implements IQueryParticipant, IMatchPresentation {
    @Override
    public void search(ISearchRequestor requestor, QuerySpecification query, IProgressMonitor monitor)
            throws CoreException {
        if (query instanceof ElementQuerySpecification asked
                && asked.getLimitTo() != IJavaSearchConstants.DECLARATIONS) {
            for (var at : NetMentions.of(asked.getElement(), monitor)) {
                requestor.reportMatch(new Match(at, at.span().start(), at.span().length()));
            }
        }
    }

    @Override
    public int estimateTicks(QuerySpecification query) {
        return 1000;
    }

    @Override
    public IMatchPresentation getUIParticipant() {
        return this;
    }

    @Override
    public ILabelProvider createLabelProvider() {
        return labels();
    }

    /** For mentions: each one's file, line and text. */
    public static ILabelProvider labels() {
        return LabelProvider.createTextImageProvider(
                element -> {
                    var at = (FileSpan) element;
                    int line = new SourceText("", at.text()).line(at.span().start());
                    var whole = LineSpans.whole(at.text(), line);
                    return at.file().getFileName() + ":" + line + "   "
                            + at.text().substring(whole.start(), whole.end());
                },
                _ -> Look.image("net"));
    }

    @Override
    public void showMatch(Match match, int offset, int length, boolean activate) {
        ProjectFiles.openAt((FileSpan) match.getElement());
    }
}
