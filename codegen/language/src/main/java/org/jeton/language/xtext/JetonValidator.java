package org.jeton.language.xtext;

import java.util.List;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.AbstractDeclarativeValidator;
import org.eclipse.xtext.validation.Check;
import org.jeton.language.NetParser;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.xtext.tree.NetFile;
import org.jeton.language.xtext.tree.TreePackage;

/** Gives an Xtext resource the very problems that {@link NetParser} finds, syntax errors included. */
public class JetonValidator extends AbstractDeclarativeValidator {
    @Override
    protected List<EPackage> getEPackages() {
        return List.of(TreePackage.eINSTANCE);
    }

    @Check
    public void checkNet(NetFile file) {
        String text = NodeModelUtils.getNode(file).getRootNode().getText();
        for (Problem problem : NetParser.parse(text).problems()) {
            Span span = problem.span();
            if (problem.isError()) {
                acceptError(problem.message(), file, span.start(), span.length(), null);
            } else {
                acceptWarning(problem.message(), file, span.start(), span.length(), null);
            }
        }
    }
}
