package org.jeton.ui.debug;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jdt.debug.core.IJavaStackFrame;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.jeton.language.text.JavaWords;
import org.jeton.ui.Ui;
import org.jeton.ui.workbench.Editors;
import org.jspecify.annotations.Nullable;

/** Shows the thread that has stopped: the perspective, its line and the keys that step it. For the UI thread. */
public final class DebugViews {
    public static final String PERSPECTIVE = "org.jeton.ui.perspective.debug";

    /** Each hears of every change of {@link #halt}. */
    public static final List<Runnable> LISTENERS = new ArrayList<>();

    /** The words of the nets in editors, whose texts a simulation may have although they are not saved. */
    public static final Map<Path, Supplier<String>> TEXTS = new ConcurrentHashMap<>();

    private static boolean installed;
    private static volatile boolean showsAll;
    private static Optional<Halt> halt = Optional.empty();
    private static @Nullable IContextActivation keys;
    private static @Nullable IPerspectiveDescriptor before;

    private DebugViews() {}

    public static Optional<Halt> halt() {
        return halt;
    }

    static boolean isInEditor(Path file, String word) {
        return JavaWords.all(TEXTS.getOrDefault(file, () -> "").get()).contains(word);
    }

    static void install() {
        if (installed) {
            return;
        }
        installed = true;
        showBoxedValues();
        DebugContents.install();
        DebugLabels.install();
        DebuggerLog.install();
        DebugPlugin.getDefault().addDebugEventListener(new BlankRows());
        DebugPlugin.getDefault().addDebugEventListener(new MissedStops());
        Ui.shell().addListener(SWT.Activate, _ -> Ui.later(DebugViews::restoreFocus));
        DebugUITools.getDebugContextManager().addDebugContextListener(event -> {
            if (event.getContext() instanceof IStructuredSelection selection
                    && selection.getFirstElement() instanceof IJavaStackFrame frame
                    && frame.isSuspended()) {
                Halt.of(frame).ifPresent(chosen -> Ui.later(() -> show(Optional.of(chosen))));
            }
        });
    }

    /**
     * Shows a boxed number by its value, with the formatters in {@code plugin_customization.ini}. This setting cannot
     * stand there too: JDT's labels choose their locking from the user's settings alone, and would deadlock.
     */
    private static void showBoxedValues() {
        InstanceScope.INSTANCE
                .getNode("org.eclipse.jdt.debug.ui")
                .put("org.eclipse.jdt.debug.ui.show_details", "INLINE_FORMATTERS");
    }

    static boolean showsAll() {
        return showsAll;
    }

    static void setShowsAll(boolean wanted) {
        showsAll = wanted;
        var debug = DebugPlugin.getDefault();
        debug.fireDebugEventSet(
                Stream.concat(Stream.of(debug.getLaunchManager().getDebugTargets()), halt.map(Halt::frame).stream())
                        .map(element -> new DebugEvent(element, DebugEvent.CHANGE, DebugEvent.CONTENT))
                        .toArray(DebugEvent[]::new));
    }

    /** A thread that is being looked at stays in front when another stops too. */
    static void stopped(Optional<Halt> reached) {
        if (!DebugSession.isAnyArmed()) {
            return;
        }
        if (!Ui.page().getPerspective().getId().equals(PERSPECTIVE)) {
            before = Ui.page().getPerspective();
            turnTo(PlatformUI.getWorkbench().getPerspectiveRegistry().findPerspectiveWithId(PERSPECTIVE));
        }
        if (halt.filter(shown -> shown.lasts() && !reached.map(Halt::thread).equals(Optional.of(shown.thread())))
                .isEmpty()) {
            show(reached);
        }
    }

    /** A thread has gone on, or a session has. */
    static void update() {
        if (halt.filter(shown -> !shown.lasts()).isPresent()) {
            show(Optional.empty());
        }
        if (before != null && !DebugSession.isAnyArmed()) {
            if (Ui.page().getPerspective().getId().equals(PERSPECTIVE)) {
                turnTo(before);
            }
            before = null;
        }
        var contexts = PlatformUI.getWorkbench().getService(IContextService.class);
        // The keys stay between two steps, or a quick F5 would start a run.
        if (keys != null && halt.isEmpty() && !DebugSession.isAnyArmed()) {
            contexts.deactivateContext(keys);
            keys = null;
        } else if (keys == null && halt.isPresent()) {
            keys = contexts.activateContext("org.jeton.ui.halted");
        }
    }

    private static void turnTo(IPerspectiveDescriptor perspective) {
        Ui.page().setPerspective(perspective);
        PlatformUI.getWorkbench().getService(ICommandService.class).refreshElements("org.jeton.ui.layout", null);
    }

    /** A window that changes its perspective behind a dialog has no control with the focus, and then hears no keys. */
    private static void restoreFocus() {
        var display = Ui.shell().getDisplay();
        var part = Ui.page().getActivePart();
        if (part != null && Ui.shell().equals(display.getActiveShell()) && display.getFocusControl() == null) {
            part.setFocus();
        }
    }

    private static void show(Optional<Halt> next) {
        if (next.equals(halt) || next.filter(it -> !it.lasts()).isPresent()) {
            return;
        }
        halt = next;
        next.map(Halt::at)
                .filter(line -> line.file().toString().endsWith(".jeton") && Files.exists(line.file()))
                .ifPresent(line -> Editors.openNet(line.file()));
        List.copyOf(LISTENERS).forEach(Runnable::run);
        update();
        Ui.updateCommands();
    }
}
