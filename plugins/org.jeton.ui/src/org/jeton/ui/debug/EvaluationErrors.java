package org.jeton.ui.debug;

import com.sun.jdi.InvocationException;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.jdt.core.dom.Message;
import org.eclipse.jdt.debug.core.IJavaBreakpoint;
import org.eclipse.jdt.debug.core.IJavaBreakpointListener;
import org.eclipse.jdt.debug.core.IJavaDebugTarget;
import org.eclipse.jdt.debug.core.IJavaLineBreakpoint;
import org.eclipse.jdt.debug.core.IJavaThread;
import org.eclipse.jdt.debug.core.IJavaType;
import org.eclipse.jdt.debug.core.JDIDebugModel;
import org.eclipse.jdt.internal.debug.ui.JavaDebugOptionsManager;

/** Words the errors of expressions and conditions without generated names. It stands in for JDT's listener, which shows the latter. */
@SuppressWarnings("restriction")
final class EvaluationErrors implements IJavaBreakpointListener {
    /** What may be a class of the unnamed package. The groups are the words before it, its outermost class, and those inside that. */
    private static final Pattern TYPE =
            Pattern.compile("(?U)((?:for|in|from) the type )?(?<![\\w.$])(\\p{Lu}\\w*)((?:[.$]\\w+)*)");

    /** The class of a transition, a module or a subnet, unless the user has written that word. */
    private static final Pattern GENERATED = Pattern.compile("\\w*(Firing|Module|Subnet)\\d*");

    private static final String DETOUR = "; put that in a method of the java block";

    private static final EvaluationErrors LISTENER = new EvaluationErrors();

    private final IJavaBreakpointListener jdt = JavaDebugOptionsManager.getDefault();

    private EvaluationErrors() {}

    /** JDT adds its listener at the first launch, so this must come after that. */
    static void install() {
        JDIDebugModel.removeJavaBreakpointListener(LISTENER.jdt);
        JDIDebugModel.addJavaBreakpointListener(LISTENER);
    }

    static String reworded(String message) {
        // JDT compiles a lambda only within a project's class, and gets the erasure of Collections.max and min wrong.
        if (message.startsWith("Functional expressions cannot")) {
            return "The debugger cannot evaluate a lambda in a net" + DETOUR;
        }
        if (message.matches("Type does not implement selector (max|min) .*Ljava/lang/Comparable;")) {
            return "The debugger cannot call Collections.max or min" + DETOUR;
        }
        return DebugViews.showsAll()
                ? message
                : TYPE.matcher(message)
                        .replaceAll(type -> Matcher.quoteReplacement(codeWith(type.group(2))
                                .map(code -> inNetWords(type, code))
                                .orElse(type.group())));
    }

    private static String inNetWords(MatchResult type, UserCode code) {
        var lead = type.group(1);
        // The compiler puts a number before the name of a local class, and an anonymous one has only that.
        var name = Stream.of(type.group(3).split("[.$]\\d*", -1))
                .filter(part -> !part.isEmpty() && (!GENERATED.matcher(part).matches() || code.hasWord(part)))
                .collect(Collectors.joining("."));
        if (name.isEmpty()) {
            return lead == null ? "the net" : "in the net";
        }
        return lead == null ? name : lead + name;
    }

    /** That of a program in which a class of this name is generated. */
    private static Optional<UserCode> codeWith(String className) {
        return Stream.of(DebugPlugin.getDefault().getLaunchManager().getDebugTargets())
                .filter(target -> target instanceof IJavaDebugTarget java && isGenerated(className, java))
                .flatMap(target -> DebugSession.of(target).stream())
                .map(DebugSession::code)
                .findFirst();
    }

    private static boolean isGenerated(String className, IJavaDebugTarget target) {
        try {
            var types = target.isDisconnected() || target.isTerminated() ? null : target.getJavaTypes(className);
            return types != null && types.length > 0 && UserCode.isGenerated(types[0]);
        } catch (DebugException _) {
            // That program has ended.
            return false;
        }
    }

    @Override
    public void breakpointHasCompilationErrors(IJavaLineBreakpoint breakpoint, Message[] errors) {
        jdt.breakpointHasCompilationErrors(
                breakpoint,
                Stream.of(errors)
                        .map(error -> new Message(reworded(error.getMessage()), error.getStartPosition()))
                        .toArray(Message[]::new));
    }

    @Override
    public void breakpointHasRuntimeException(IJavaLineBreakpoint breakpoint, DebugException exception) {
        var message = exception.getStatus().getException() instanceof InvocationException thrown
                ? thrown.exception().referenceType().name()
                : exception.getStatus().getMessage();
        jdt.breakpointHasRuntimeException(breakpoint, new DebugException(Status.error(reworded(message))));
    }

    @Override
    public int breakpointHit(IJavaThread thread, IJavaBreakpoint breakpoint) {
        return jdt.breakpointHit(thread, breakpoint);
    }

    @Override
    public int installingBreakpoint(IJavaDebugTarget target, IJavaBreakpoint breakpoint, IJavaType type) {
        return jdt.installingBreakpoint(target, breakpoint, type);
    }

    @Override
    public void addingBreakpoint(IJavaDebugTarget target, IJavaBreakpoint breakpoint) {
        jdt.addingBreakpoint(target, breakpoint);
    }

    @Override
    public void breakpointInstalled(IJavaDebugTarget target, IJavaBreakpoint breakpoint) {
        jdt.breakpointInstalled(target, breakpoint);
    }

    @Override
    public void breakpointRemoved(IJavaDebugTarget target, IJavaBreakpoint breakpoint) {
        jdt.breakpointRemoved(target, breakpoint);
    }
}
