package org.jeton.ui.app;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.jeton.ui.Look;
import org.jeton.ui.open.DocumentOpener;
import org.jeton.ui.wizard.NewNetWizard;
import org.jeton.ui.wizard.Template;
import org.jspecify.annotations.Nullable;

/** New, Open, the welcome page, the About box and the theme. */
public final class AppHandler extends AbstractHandler {
    static void openNet() {
        DocumentOpener.choose().ifPresent(DocumentOpener::open);
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        switch (event.getCommand().getId()) {
            case "org.jeton.ui.new" -> NewNetWizard.open(Template.EMPTY);
            case "org.jeton.ui.open" -> openNet();
            case "org.jeton.ui.openFolder" -> DocumentOpener.chooseFolder().ifPresent(DocumentOpener::open);
            case "org.jeton.ui.start" -> StartPage.open();
            case "org.jeton.ui.about" -> new AboutDialog().open();
            case "org.jeton.ui.theme" -> Look.setDark(!Look.isDark());
            default -> throw new IllegalArgumentException(event.getCommand().getId());
        }
        return null;
    }
}
