# Sourced by the scripts, with $root set: leaves JAVA_HOME at JDK 25 or later, installing one if there is none.

. "$root/codegen/generator/src/main/resources/org/jeton/generator/java.sh"

own_jdk=${JETON_CACHE:-${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/jeton}/jdk
if ! find_jdk "$own_jdk" "$own_jdk/lib/jvm" "$own_jdk/Contents/Home"; then
    "$root/releng/install-jdk" "$own_jdk" >&2 </dev/null || true
    if ! find_jdk "$own_jdk" "$own_jdk/lib/jvm" "$own_jdk/Contents/Home"; then
        echo "error: Jeton needs JDK 25 and could not install it; install one, or set JAVA_HOME to it" >&2
        exit 2
    fi
fi
