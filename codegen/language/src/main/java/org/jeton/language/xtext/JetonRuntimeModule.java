package org.jeton.language.xtext;

import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.service.SingletonBinding;

/** The language's services for Xtext's own tools. {@code NetParser} does without them, to start faster. */
public class JetonRuntimeModule extends AbstractJetonRuntimeModule {
    @Override
    public Class<? extends IParser> bindIParser() {
        return RecoveringParser.class;
    }

    @SingletonBinding(eager = true)
    public Class<? extends JetonValidator> bindJetonValidator() {
        return JetonValidator.class;
    }
}
