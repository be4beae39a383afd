package org.jeton.ui;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.graphics.Ink;

/** Makes the tool bars and menus of pages, and draws what several of their canvases show. */
public final class Widgets {
    private Widgets() {}

    /** Keeps SWT from taking an ampersand for a mnemonic. */
    public static String plain(String text) {
        return text.replace("&", "&&");
    }

    /** Cuts a text to a width. */
    public static String fit(GC gc, String text, int width) {
        var kept = text;
        for (int length = text.length(); length > 0 && gc.stringExtent(kept).x > width; length = length * 15 / 16) {
            kept = text.substring(0, length) + "…";
        }
        return kept;
    }

    /** Writes faintly in the middle of an area that is empty. */
    public static void drawHint(GC gc, String hint, Rectangle area) {
        var size = gc.textExtent(hint);
        gc.setForeground(Look.colour(Ink.FAINT));
        gc.drawText(hint, (area.width - size.x) / 2, (area.height - size.y) / 2, true);
    }

    /** Outlines and tints a rectangle, and leaves the GC translucent. */
    public static void drawSelection(GC gc, Rectangle box) {
        gc.setForeground(Look.colour(Ink.SELECTION));
        gc.setBackground(Look.colour(Ink.SELECTION));
        gc.drawRectangle(box);
        gc.setAlpha(40);
        gc.fillRectangle(box);
    }

    public static ToolBar bar(Composite parent, Ink background) {
        return Look.tinted(new ToolBar(parent, SWT.FLAT | SWT.RIGHT), background);
    }

    /** Adds a line unless the bar is empty, since GTK sets an icon closer to the text before it than to its own. */
    public static void separate(ToolBar bar) {
        if (bar.getItemCount() > 0) {
            new ToolItem(bar, SWT.SEPARATOR);
        }
    }

    /** The icon or the text may be empty. */
    public static ToolItem button(ToolBar bar, int style, String icon, String text, String tip) {
        var item = new ToolItem(bar, style);
        Look.paint(item, () -> item.setForeground(Look.colour(Ink.TEXT)));
        if (!icon.isEmpty()) {
            item.setImage(Look.image(icon));
        }
        item.setText(plain(text));
        item.setToolTipText(plain(tip));
        return item;
    }

    public static ToolItem button(ToolBar bar, String icon, String text, String tip, Runnable action) {
        var item = button(bar, SWT.PUSH, icon, text, tip);
        item.addListener(SWT.Selection, _ -> action.run());
        return item;
    }

    /** A button whose menu is filled each time it opens. */
    public static ToolItem dropDown(ToolBar bar, String icon, String text, String tip, Consumer<Menu> fill) {
        var item = button(bar, SWT.PUSH, icon, text.isEmpty() ? "" : text + " ▾", tip);
        item.addListener(SWT.Selection, _ -> {
            var menu = new Menu(bar.getShell(), SWT.POP_UP);
            fill.accept(menu);
            // The choice is reported after the menu has gone.
            menu.addListener(SWT.Hide, _ -> Ui.later(menu::dispose));
            var bounds = item.getBounds();
            menu.setLocation(bar.toDisplay(bounds.x, bounds.y + bounds.height));
            menu.setVisible(true);
        });
        return item;
    }

    public static MenuItem entry(Menu menu, String text, Runnable action) {
        return entry(menu, SWT.PUSH, text, action);
    }

    /** One of several, of which one is ticked. */
    public static void choice(Menu menu, String text, boolean chosen, Runnable action) {
        entry(menu, SWT.CHECK, text, action).setSelection(chosen);
    }

    private static MenuItem entry(Menu menu, int style, String text, Runnable action) {
        var item = new MenuItem(menu, style);
        item.setText(plain(text).replace('\t', ' '));
        item.addListener(SWT.Selection, _ -> Ui.later(action));
        return item;
    }
}
