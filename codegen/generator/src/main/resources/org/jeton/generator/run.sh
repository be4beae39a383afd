#!/bin/sh
# Runs this program; --help lists its parameters and options. Written by 'jeton build'.
set -eu

@JAVA@
here=$(dirname "$(readlink -f "$0")")
if ! find_jdk @BUILT_WITH@; then
    echo "error: this program needs JDK 25 or later; install one, or set JAVA_HOME to it" >&2
    exit 2
fi
# Under MPI, UCX would take over the signals that the JVM uses for null checks and safepoints.
export UCX_ERROR_SIGNALS=
exec_java -cp "@JETON@" org.jeton.runtime.launch.Launcher "@PROGRAM@" "$@"
