package org.jeton.language.grammar;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.BinaryResourceImpl;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.service.GrammarProvider;
import org.jeton.language.xtext.services.JetonGrammarAccess;
import org.jeton.language.xtext.tree.TreePackage;

/** Loads the compiled grammar without Guice, whose set-up would take longer than everything else in a parse. */
public final class BareGrammar extends GrammarProvider {
    public static final JetonGrammarAccess ACCESS = new JetonGrammarAccess(new BareGrammar());

    private BareGrammar() {
        super("org.jeton.language.xtext.Jeton", null);
    }

    @Override
    public Grammar getGrammar(Object requestor) {
        var resources = new ResourceSetImpl();
        resources.getPackageRegistry().put(EcorePackage.eNS_URI, EcorePackage.eINSTANCE);
        resources.getPackageRegistry().put(XtextPackage.eNS_URI, XtextPackage.eINSTANCE);
        resources.getPackageRegistry().put(TreePackage.eNS_URI, TreePackage.eINSTANCE);
        Resource resource = new BinaryResourceImpl(URI.createURI("classpath:/org/jeton/language/xtext/Jeton.xtextbin"));
        resources.getResources().add(resource);
        try (InputStream bytes = Objects.requireNonNull(
                BareGrammar.class.getResourceAsStream("/org/jeton/language/xtext/Jeton.xtextbin"))) {
            resource.load(bytes, null);
        } catch (IOException e) {
            throw new UncheckedIOException("The compiled grammar cannot be read", e);
        }
        EcoreUtil.resolveAll(resource);
        return (Grammar) resource.getContents().getFirst();
    }
}
