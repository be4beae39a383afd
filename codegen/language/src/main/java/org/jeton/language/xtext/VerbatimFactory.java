package org.jeton.language.xtext;

import org.antlr.runtime.Token;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.IAstFactory;
import org.eclipse.xtext.parser.antlr.AntlrDatatypeRuleToken;

/** Fills the tree with text as it is written, where Xtext's own factory would ask injected converters. */
final class VerbatimFactory implements IAstFactory {
    @Override
    public EObject create(EClassifier type) {
        return EcoreUtil.create((EClass) type);
    }

    @Override
    public void set(EObject owner, String feature, Object value, String rule, INode node) {
        Object plain =
                switch (value) {
                    case Token token -> token.getText();
                    case AntlrDatatypeRuleToken text -> text.getText();
                    default -> value;
                };
        owner.eSet(owner.eClass().getEStructuralFeature(feature), plain);
    }

    @Override
    @SuppressWarnings("unchecked") // Every list in the grammar holds objects of the tree.
    public void add(EObject owner, String feature, Object value, String rule, INode node) {
        ((InternalEList<Object>) owner.eGet(owner.eClass().getEStructuralFeature(feature))).addUnique(value);
    }
}
