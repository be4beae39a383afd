package org.jeton.ui.debug;

import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.VMDisconnectedException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.internal.runtime.InternalPlatform;
import org.eclipse.core.internal.runtime.Log;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.Bundle;

/**
 * The log of JDT's debugger, without the two errors that only say that a question came too late: the program had ended, or
 * the thread had gone on. JDT asks from threads of its own, and a program may end or be killed at any moment, so no order of
 * disconnecting or resuming avoids them. Nobody waits for those answers any more.
 */
@SuppressWarnings("restriction")
final class DebuggerLog extends Log {
    private static final List<String> BUNDLES = List.of("org.eclipse.jdt.debug", "org.eclipse.jdt.debug.ui");

    private final ILog written;

    private DebuggerLog(ILog written) {
        super(written.getBundle(), null);
        this.written = written;
    }

    /** Eclipse's public filters see an entry's bundle and level but not its exception, so this takes the place of the bundles' logs. */
    static void install() {
        try {
            var field = InternalPlatform.class.getDeclaredField("logs");
            field.setAccessible(true);
            @SuppressWarnings("unchecked")
            var logs = (Map<Bundle, Log>) field.get(InternalPlatform.getDefault());
            BUNDLES.stream()
                    .map(Platform::getBundle)
                    .forEach(bundle -> logs.put(bundle, new DebuggerLog(ILog.of(bundle))));
        } catch (ReflectiveOperationException e) {
            ILog.get().warn("The debugger may log harmless errors when a program ends", e);
        }
    }

    @Override
    public void log(IStatus status) {
        if (Stream.iterate(status.getException(), Objects::nonNull, Throwable::getCause)
                .noneMatch(cause -> cause instanceof VMDisconnectedException
                        || cause instanceof IncompatibleThreadStateException)) {
            written.log(status);
        }
    }

    @Override
    public void addLogListener(ILogListener listener) {
        written.addLogListener(listener);
    }

    @Override
    public void removeLogListener(ILogListener listener) {
        written.removeLogListener(listener);
    }
}
