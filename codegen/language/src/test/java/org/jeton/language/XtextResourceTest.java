package org.jeton.language;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Injector;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.jeton.language.xtext.JetonStandaloneSetup;
import org.junit.jupiter.api.Test;

class XtextResourceTest {
    private static final Injector INJECTOR = new JetonStandaloneSetup().createInjectorAndDoEMFRegistration();

    @Test
    void aSoundNetLoadsWithoutIssues() throws IOException {
        XtextResource resource = load(Samples.EVERYTHING);
        assertThat(issues(resource)).isEmpty();
        assertThat(resource.getParseResult().getRootNode().getText()).isEqualTo(Samples.EVERYTHING);
    }

    @Test
    void theValidatorFollowsEdits() throws IOException {
        XtextResource resource = load("net N;\ntransition t {}");
        assertThat(issues(resource)).containsExactly("WARNING 2:12");
        resource.update("net N;\ntransition t {".length(), 0, "\nin p: x;\noops;");
        assertThat(issues(resource)).containsExactly("ERROR 3:4", "ERROR 4:1");
    }

    private static XtextResource load(String text) throws IOException {
        var resource = (XtextResource)
                INJECTOR.getInstance(XtextResourceSet.class).createResource(URI.createURI("test.jeton"));
        resource.load(new LazyStringInputStream(text, "UTF-8"), Map.of(XtextResource.OPTION_ENCODING, "UTF-8"));
        return resource;
    }

    private static List<String> issues(XtextResource resource) {
        return INJECTOR
                .getInstance(IResourceValidator.class)
                .validate(resource, CheckMode.ALL, CancelIndicator.NullImpl)
                .stream()
                .map(issue -> issue.getSeverity() + " " + issue.getLineNumber() + ":" + issue.getColumn())
                .toList();
    }
}
