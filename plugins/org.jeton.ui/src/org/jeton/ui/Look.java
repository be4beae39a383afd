package org.jeton.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.jeton.diagram.model.Typeface;
import org.jeton.diagram.picture.Ink;
import org.jspecify.annotations.Nullable;

/** Colours, fonts and icons, in the current theme. */
public final class Look {
    private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";
    private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";
    private static final String SAMPLE = "search(job, 0) @ worker";
    private static final List<Runnable> LISTENERS = new ArrayList<>();
    private static final Map<Typeface, Font> FONTS = new EnumMap<>(Typeface.class);
    private static @Nullable Boolean dark;

    private Look() {}

    public static boolean isDark() {
        if (dark == null) {
            var theme = themes().getActiveTheme();
            dark = theme != null && theme.getId().startsWith(DARK);
        }
        return dark;
    }

    public static void setDark(boolean wanted) {
        dark = wanted;
        forgetColours(Ui.shell());
        themes().setTheme(wanted ? DARK : LIGHT, true);
        List.copyOf(LISTENERS).forEach(Runnable::run);
    }

    /** Colours a widget now and after each change of theme, and keeps the workbench's style sheet off it. */
    public static void paint(Widget widget, Runnable colouring) {
        widget.setData("org.eclipse.e4.ui.css.disabled", true);
        LISTENERS.add(colouring);
        widget.addDisposeListener(_ -> LISTENERS.remove(colouring));
        colouring.run();
    }

    /** Gives a control the colours of the canvas. */
    public static void paper(Control control) {
        paint(control, () -> {
            control.setBackground(colour(Ink.PAPER));
            control.setForeground(colour(Ink.TEXT));
        });
    }

    public static Color colour(Ink ink) {
        int rgb = ink.rgb(isDark());
        return new Color(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
    }

    /** The largest font that stays within the widths that diagrams reckon with, whatever the screen's resolution. */
    public static Font font(Typeface typeface) {
        return FONTS.computeIfAbsent(typeface, _ -> {
            var family = typeface == Typeface.CODE
                    ? JFaceResources.getTextFontDescriptor()
                    : JFaceResources.getDefaultFontDescriptor();
            var styled = family.setStyle(typeface == Typeface.NAME ? SWT.BOLD : SWT.NORMAL);
            for (int points = Math.round(typeface.pixels() * 0.75f); ; points--) {
                var font = JFaceResources.getResources().create(styled.setHeight(points));
                if (points <= 4 || FigureUtilities.getStringExtents(SAMPLE, font).width <= typeface.width(SAMPLE)) {
                    return font;
                }
            }
        });
    }

    public static ImageDescriptor icon(String name) {
        return ResourceLocator.imageDescriptorFromBundle(Look.class, "icons/" + name + ".svg")
                .orElseThrow();
    }

    public static Image image(String name) {
        var registry = JFaceResources.getImageRegistry();
        var key = "org.jeton.ui." + name;
        if (registry.getDescriptor(key) == null) {
            registry.put(key, icon(name));
        }
        return registry.get(key);
    }

    /** A style sheet only sets colours, so those that the new theme is silent about would stay as the old one had them. */
    private static void forgetColours(Control control) {
        if (!(control instanceof CTabFolder || control instanceof StyledText)) {
            control.setForeground(null);
            control.setBackground(null);
        }
        if (control instanceof Link link) {
            link.setLinkForeground(null);
        }
        if (control instanceof Composite parent) {
            Arrays.stream(parent.getChildren()).forEach(Look::forgetColours);
        }
    }

    private static IThemeEngine themes() {
        return PlatformUI.getWorkbench().getService(IThemeEngine.class);
    }
}
