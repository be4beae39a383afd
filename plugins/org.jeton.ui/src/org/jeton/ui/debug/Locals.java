package org.jeton.ui.debug;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.ClassNotLoadedException;
import com.sun.jdi.ClassType;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.InvalidTypeException;
import com.sun.jdi.InvocationException;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jeton.diagram.state.StateWording;
import org.jspecify.annotations.Nullable;

/** Reads a suspended thread's variables. Objects give their own texts, in their own process. */
final class Locals {
    private static final int ELEMENTS = 20;
    private static final int COLUMNS = 500;

    private Locals() {}

    /** The top frame's variables whose names are among the words. */
    static List<Halt.Local> of(ThreadReference thread, Set<String> words) throws IncompatibleThreadStateException {
        try {
            var frame = thread.frame(0);
            var variables = frame.visibleVariables().stream()
                    .filter(variable -> words.contains(variable.name()))
                    .sorted()
                    .toList();
            // Calling a method makes the frame invalid, so all values are taken first.
            var values = frame.getValues(variables);
            var locals = new ArrayList<Halt.Local>();
            for (var variable : variables) {
                locals.add(new Halt.Local(
                        variable.name(),
                        variable.typeName().replaceFirst(".*[.$]", ""),
                        StateWording.cut(text(thread, values.get(variable), 2), COLUMNS)));
            }
            return locals;
        } catch (AbsentInformationException _) {
            return List.of();
        }
    }

    /** Whether the top frame's method has one of these variables, which is out of scope as yet. */
    static boolean isBeforeAny(ThreadReference thread, Set<String> names) throws IncompatibleThreadStateException {
        try {
            var frame = thread.frame(0);
            var visible =
                    frame.visibleVariables().stream().map(LocalVariable::name).toList();
            return frame.location().method().variables().stream()
                    .map(LocalVariable::name)
                    .anyMatch(name -> names.contains(name) && !visible.contains(name));
        } catch (AbsentInformationException _) {
            return false;
        }
    }

    private static String text(ThreadReference thread, @Nullable Value value, int levels)
            throws IncompatibleThreadStateException {
        if (value instanceof ArrayReference array) {
            int shown = levels == 0 ? 0 : Math.min(ELEMENTS, array.length());
            var texts = new ArrayList<String>();
            for (int i = 0; i < shown; i++) {
                texts.add(text(thread, array.getValue(i), levels - 1));
            }
            if (shown < array.length()) {
                texts.add("… of " + array.length());
            }
            return texts.toString();
        }
        if (value instanceof ObjectReference object
                && !(value instanceof StringReference)
                && object.referenceType() instanceof ClassType type) {
            try {
                var method = type.concreteMethodByName("toString", "()Ljava/lang/String;");
                return object.invokeMethod(thread, method, List.of(), ObjectReference.INVOKE_SINGLE_THREADED)
                                instanceof StringReference text
                        ? text.value()
                        : "null";
            } catch (InvalidTypeException | ClassNotLoadedException | InvocationException _) {
                return "(its toString fails)";
            }
        }
        return String.valueOf(value);
    }
}
