package org.jeton.ui.workbench;

import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jeton.ui.Panels;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.text.TextPage;

/** An editor's tabs, one of which is the net's text. */
public final class Pages {
    private final CTabFolder tabs;
    private final SashForm textSash;
    private final TextPage text;
    private final Runnable turned;

    /** {@code turned} hears of each change of the page in front. */
    public Pages(Composite parent, NetDocument document, Runnable turned) {
        this.turned = () -> {
            turned.run();
            document.announce();
        };
        tabs = new CTabFolder(parent, SWT.BOTTOM | SWT.FLAT);
        textSash = new SashForm(tabs, SWT.HORIZONTAL);
        text = new TextPage(textSash, document);
        tabs.addListener(SWT.Selection, _ -> this.turned.run());
    }

    /** The parent of the pages. */
    public Composite folder() {
        return tabs;
    }

    public TextPage text() {
        return text;
    }

    /** The text's page, which has room for a panel beside it. */
    public SashForm textSash() {
        return textSash;
    }

    /** The tab goes when its page is disposed of. */
    public void add(String name, Control page) {
        var tab = Panels.addTab(tabs, name, page);
        if (tabs.getItemCount() == 1) {
            tabs.setSelection(tab);
        }
    }

    public void remove(Control page) {
        turnTo(tabs.getItem(0).getControl());
        tabOf(page).dispose();
        page.dispose();
    }

    public boolean shows(Control page) {
        return !tabs.isDisposed()
                && tabs.getSelection() != null
                && page.equals(tabs.getSelection().getControl());
    }

    public void turnTo(Control page) {
        if (!shows(page)) {
            tabs.setSelection(tabOf(page));
            turned.run();
        }
    }

    private CTabItem tabOf(Control page) {
        return Arrays.stream(tabs.getItems())
                .filter(tab -> page.equals(tab.getControl()))
                .findFirst()
                .orElseThrow();
    }
}
