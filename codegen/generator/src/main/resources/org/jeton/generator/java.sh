# Whether a folder is a JDK of release 25 or later.
is_jdk() {
    [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
    while IFS='="' read -r key _ version _; do
        if [ "$key" = JAVA_VERSION ]; then
            [ "${version%%[!0-9]*}" -ge 25 ]
            return
        fi
    done <"$1/release"
    return 1
}

# Sets JAVA_HOME to the first such JDK: itself, the arguments, the usual folders, then the one on the PATH.
find_jdk() {
    for jdk in "${JAVA_HOME:-/nowhere}" "$@" /usr/lib/jvm/*25* /usr/lib/jvm/* \
        /Library/Java/JavaVirtualMachines/*/Contents/Home "${HOME:-}"/.sdkman/candidates/java/* PATH; do
        if [ "$jdk" = PATH ]; then
            jdk=$(command -v javac) && jdk=$(readlink -f "$jdk") && jdk=${jdk%/bin/javac} || return 1
        fi
        if is_jdk "$jdk"; then
            export JAVA_HOME="$jdk"
            return 0
        fi
    done
    return 1
}

# Java reads arguments and file names in the locale's encoding, which in the C locale cannot spell an accent.
use_utf8() {
    case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
        C | POSIX) export LC_ALL=C.UTF-8 ;;
        C.*) ;;
        *) [ "$(locale charmap 2>/dev/null)" != ANSI_X3.4-1968 ] || export LC_ALL=C.UTF-8 ;;
    esac
}

# Sets ranks to how many a launcher has put on this host. If it does not say, all may be here, up to what a large host
# holds. LaunchedTask reads the same variables.
count_local_ranks() {
    ranks=${OMPI_COMM_WORLD_LOCAL_SIZE:-${MPI_LOCALNRANKS:-${MPISPAWN_LOCAL_NPROCS:-${MV2_COMM_WORLD_LOCAL_SIZE:-${PALS_LOCAL_SIZE:-}}}}}
    [ -z "$ranks" ] || return 0
    ranks=${PMI_SIZE:-${MPIRUN_NPROCS:-0}}
    [ "$ranks" -le 256 ] || ranks=256
    counts=${SLURM_STEP_TASKS_PER_NODE:-}
    [ -z "${SLURM_PTY_PORT:-}" ] || { counts= && ranks=0; }
    node=${SLURM_NODEID:-0}
    # The counts read like 4(x2),3.
    while [ -n "$counts" ] && [ "$node" -ge 0 ]; do
        count=${counts%%,*}
        ranks=${count%%[!0-9]*}
        repeats=1
        case $count in *x*) repeats=${count#*x} ;; esac
        node=$((node - ${repeats%%[!0-9]*}))
        case $counts in *,*) counts=${counts#*,} ;; *) counts= ;; esac
    done
}

# Sets heap to the flags by which a host's ranks share three quarters of the job's memory, as HeapShare does. The JVM finds a
# cgroup's limit by itself, but Slurm may grant memory without one. A JVM that is no rank keeps its usual quarter.
size_heap() {
    heap=
    parts=3
    count_local_ranks
    if [ "$ranks" -gt 0 ]; then
        parts=$((ranks > 2 ? ranks : 2))
        percentage=$((75 / parts)).$((750 / parts % 10))$((7500 / parts % 10))
        heap="-XX:MaxRAMPercentage=$percentage -XX:MinRAMPercentage=$percentage"
    fi
    granted=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * ${SLURM_CPUS_ON_NODE:-0}))}
    [ "$granted" -le 0 ] || heap="$heap -XX:ErgoHeapSizeLimit=$((granted * 768 / parts))k"
}

# Libraries such as MPI's and OpenCL's set handlers for the signals by which the JVM checks for null and zero. With libjsig
# theirs come after the JVM's. The loader would split a path at a space or a colon.
chain_signals() {
    case $JAVA_HOME in *[\ :]*) return 0 ;; esac
    case ${LD_PRELOAD:-} in *libjsig*) return 0 ;; esac
    [ ! -f "$JAVA_HOME/lib/libjsig.so" ] || export LD_PRELOAD="$JAVA_HOME/lib/libjsig.so${LD_PRELOAD:+:$LD_PRELOAD}"
}

# Becomes the JVM. Its own messages keep off standard output, and the user's options come last so that they win.
# JavaCommand has the same flags for the JVMs that this one starts.
exec_java() {
    use_utf8
    size_heap
    chain_signals
    collector=-XX:+UseParallelGC
    case ${JETON_JAVA_OPTS:-} in *-XX:+Use*GC*) collector= ;; esac
    pages=
    [ ! -d /sys/kernel/mm/transparent_hugepage ] || pages=-XX:+UseTransparentHugePages
    set -f
    jit=-XX:CompileCommand=quiet
    for methods in transport.NativeMemory::* transport.MpiCalls::* transport.MpiTransport::* engine.Inbox::dispatch \
        engine.Collective::* engine.Worker::tryToStart engine.Worker::runBody engine.Worker::pack engine.Worker::send; do
        jit="$jit -XX:CompileCommand=dontinline,org.jeton.runtime.$methods"
    done
    # shellcheck disable=SC2086
    exec "$JAVA_HOME/bin/java" $collector $pages $heap $jit -XX:InitialRAMPercentage=2 -XX:GCTimeRatio=9 \
        -XX:YoungGenerationSizeSupplement=0 -XX:+UseCondCardMark -XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints \
        -XX:-UsePerfData \
        -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:jfr*=error:stderr --enable-native-access=ALL-UNNAMED \
        --sun-misc-unsafe-memory-access=allow ${JETON_JAVA_OPTS:-} "$@"
}
