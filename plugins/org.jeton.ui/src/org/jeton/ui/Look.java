package org.jeton.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.console.IOConsoleOutputStream;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Typeface;
import org.jspecify.annotations.Nullable;

/** Colours, fonts and icons, in the current theme. */
public final class Look {
    private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";
    private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";
    private static final String UNSTYLED = "org.eclipse.e4.ui.css.disabled";
    private static final int HIGHLIGHTING_MILLIS = 500;
    private static final String SAMPLE = "search(job, 0) @ worker";

    /** Two dark style sheets set these, and leaving the theme would only go back to the first one's. */
    private static final Map<String, String> LIGHT_STOPPED_LINES =
            Map.of("currentIPColor", "198,219,174", "secondaryIPColor", "219,235,204");

    private static final List<Runnable> LISTENERS = new ArrayList<>();
    private static final Map<Typeface, Font> FONTS = new EnumMap<>(Typeface.class);
    private static final Map<IOConsoleOutputStream, Ink> STREAMS = Collections.synchronizedMap(new WeakHashMap<>());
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
        var editors = InstanceScope.INSTANCE.getNode("org.eclipse.ui.editors");
        LIGHT_STOPPED_LINES.keySet().forEach(editors::remove);
        themes().setTheme(wanted ? DARK : LIGHT, true);
        if (!wanted) {
            LIGHT_STOPPED_LINES.forEach(editors::put);
        }
        // Views of other perspectives wait in a hidden shell.
        Arrays.stream(Ui.shell().getDisplay().getShells())
                .filter(shell -> shell.equals(Ui.shell()) || !shell.isVisible())
                .forEach(Look::recolourTexts);
        Ui.shell().getDisplay().timerExec(HIGHLIGHTING_MILLIS, Look::highlightAnew);
        STREAMS.forEach((stream, ink) -> stream.setColor(colour(ink)));
        List.copyOf(LISTENERS).forEach(Runnable::run);
    }

    /** Colours a widget now and after each change of theme, and keeps the workbench's style sheet off it. */
    public static void paint(Widget widget, Runnable colouring) {
        widget.setData(UNSTYLED, true);
        LISTENERS.add(colouring);
        widget.addDisposeListener(_ -> LISTENERS.remove(colouring));
        colouring.run();
    }

    /** Gives a control the colours of the canvas. */
    public static <C extends Control> C paper(C control) {
        return tinted(control, Ink.PAPER);
    }

    public static <C extends Control> C tinted(C control, Ink background) {
        return tinted(control, background, Ink.TEXT);
    }

    public static <C extends Control> C tinted(C control, Ink background, Ink text) {
        paint(control, () -> {
            control.setBackground(colour(background));
            control.setForeground(colour(text));
        });
        return control;
    }

    /** Colours only a control's text. */
    public static <C extends Control> C inked(C control, Ink text) {
        paint(control, () -> control.setForeground(colour(text)));
        return control;
    }

    /** Colours a console's stream now and after each change of theme. */
    public static <S extends IOConsoleOutputStream> S inkedStream(S stream, Ink ink) {
        STREAMS.put(stream, ink);
        stream.setColor(colour(ink));
        return stream;
    }

    /** SWT has no colour for a slider's knob and track, which GTK's dark theme draws dark on dark. */
    public static void slider(Scale slider) {
        paint(
                slider,
                () -> slider.setData("org.eclipse.swt.internal.gtk.css", """
                        scale slider, scale highlight { background: #%1$06x; border-color: #%1$06x; }
                        scale trough, scale slider:disabled { background: #%2$06x; border-color: #%2$06x; }
                        """.formatted(
                                Ink.SELECTION.rgb(isDark()), Ink.HINT.rgb(isDark()))));
    }

    public static Color colour(Ink ink) {
        return colour(ink.colour());
    }

    /** A mark's colour in the present theme. */
    public static Color colour(int colour) {
        int rgb = Ink.rgb(colour, isDark());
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

    /** Eclipse's light theme is silent about these texts, which would keep the dark theme's colours. */
    private static void recolourTexts(Control control) {
        if (control instanceof Label
                || control instanceof CLabel
                || control instanceof Button
                || control instanceof ToolBar
                || control instanceof Combo
                || control instanceof Link
                || ((control instanceof Tree || control instanceof Table) && control.getData(UNSTYLED) == null)) {
            control.setForeground(colour(Ink.TEXT));
        }
        if (control instanceof Label
                || control instanceof CLabel
                || control instanceof Button
                || control instanceof Link) {
            control.setBackground(control.getParent().getBackground());
        }
        // Such as the Console's.
        if (control instanceof StyledText && control.getData(UNSTYLED) == null) {
            paper(control);
        }
        if (control instanceof Link link) {
            link.setLinkForeground(colour(Ink.SELECTION));
        }
        if (control instanceof Composite parent) {
            Arrays.stream(parent.getChildren()).forEach(Look::recolourTexts);
        }
    }

    /** The Java editor colours its text in the background, and may apply what it had begun in the other theme. */
    private static void highlightAnew() {
        var window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
        if (window != null && window.getActivePage() != null) {
            Arrays.stream(window.getActivePage().getEditorReferences())
                    .flatMap(reference -> Stream.ofNullable(reference.getEditor(false)))
                    .filter(ITextEditor.class::isInstance)
                    .flatMap(editor -> Stream.ofNullable(editor.getAdapter(ITextViewer.class)))
                    .forEach(ITextViewer::invalidateTextPresentation);
        }
    }

    private static IThemeEngine themes() {
        return PlatformUI.getWorkbench().getService(IThemeEngine.class);
    }
}
