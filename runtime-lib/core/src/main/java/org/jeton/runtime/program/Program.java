package org.jeton.runtime.program;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jeton.runtime.codec.KnownTypes;
import org.jeton.runtime.net.Arguments;
import org.jeton.runtime.net.Grouping;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.net.RankContext;
import org.jeton.runtime.state.UsedFile;
import org.jspecify.annotations.Nullable;

/** A compiled net, loaded by a class loader of its own. */
public final class Program implements AutoCloseable {
    /** An empty entry in the jar of a program whose ranks cannot share their classes. */
    public static final String STATIC_STATE = "META-INF/jeton/static-state";

    private final List<Path> classPath;
    private final URLClassLoader loader;
    private final Description description;
    private final Class<? extends NetCopy> netClass;
    private final String shownName;
    private final KnownTypes types;
    private final boolean hasStaticState;
    private final Map<RankContext, CopyInSetUp> inSetUp = new ConcurrentHashMap<>();
    private Map<String, Object> given = Map.of();
    private @Nullable SourceText source;

    /**
     * Loads a program without running any of its code.
     *
     * @param classPath the program's jar, then its libraries
     * @param shownName what messages call the net's file; null for its name when it was compiled
     */
    public Program(List<Path> classPath, @Nullable String shownName) throws IOException {
        this(classPath, shownName, urls -> new URLClassLoader(urls, JetonClasses.INSTANCE));
    }

    /** Loads a program inside an application, with which it shares that one's classes. */
    public static Program embedded(List<Path> classPath) throws IOException {
        return new Program(classPath, null, urls -> new URLClassLoader(urls, Program.class.getClassLoader()));
    }

    /** The same program once more, as {@link #rewritten} loads it. */
    public Program reloaded(UnaryOperator<byte[]> rewriter, Consumer<String> resources) throws IOException {
        return new Program(
                classPath, shownName, urls -> new RewritingLoader(urls, loader.getParent(), rewriter, resources));
    }

    private Program(List<Path> classPath, @Nullable String shownName, Function<URL[], URLClassLoader> loading)
            throws IOException {
        this.classPath = List.copyOf(classPath);
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toUri().toURL();
        }
        loader = loading.apply(urls);
        try (InputStream in = loader.getResourceAsStream(Description.RESOURCE)) {
            if (in == null) {
                throw new IOException(classPath.getFirst() + " is missing, or is not a Jeton program");
            }
            description = Description.read(in);
            netClass = loader.loadClass(description.className()).asSubclass(NetCopy.class);
        } catch (ClassNotFoundException e) {
            throw new IOException(classPath.getFirst() + " is damaged", e);
        }
        this.shownName = shownName == null ? description.fileName() : shownName;
        types = new KnownTypes(netClass, UsedFile.joined(description.text(), description.used()));
        hasStaticState = loader.findResource(STATIC_STATE) != null;
    }

    /**
     * As the constructor, but a function rewrites the classes of all jars as they load.
     *
     * @param resources is told the name of each resource that the code asks for, on any thread
     */
    public static Program rewritten(
            List<Path> classPath, String shownName, UnaryOperator<byte[]> rewriter, Consumer<String> resources)
            throws IOException {
        return new Program(
                classPath, shownName, urls -> new RewritingLoader(urls, JetonClasses.INSTANCE, rewriter, resources));
    }

    private Program(Program first) throws ClassNotFoundException {
        classPath = first.classPath;
        loader = first.loader;
        description = first.description;
        shownName = first.shownName;
        hasStaticState = true;
        netClass = new RankClassLoader(first.netClass)
                .loadClass(description.className())
                .asSubclass(NetCopy.class);
        types = new KnownTypes(netClass, UsedFile.joined(description.text(), description.used()));
    }

    /**
     * The program for one more rank in this JVM, with the same parameters and static fields of its own. This one must
     * be initialised, and the other is once this returns.
     *
     * @param loaded is given the other's class loader before any of its code runs
     */
    public Program forAnotherRank(Consumer<ClassLoader> loaded) throws ReflectiveOperationException {
        if (!hasStaticState) {
            return this;
        }
        Program other = new Program(this);
        loaded.accept(other.loader());
        Map<String, Object> arguments = new HashMap<>(given);
        arguments.putAll(parameterArguments());
        other.initialise(arguments);
        return other;
    }

    /** False if no rank can change what its static fields hold. */
    public boolean hasStaticState() {
        return hasStaticState;
    }

    public List<Path> classPath() {
        return classPath;
    }

    /** Whether a class is in the program's own jar, and not a library's. */
    public boolean hasClass(String name) {
        try {
            return loader.loadClass(name).getProtectionDomain().equals(netClass.getProtectionDomain());
        } catch (ClassNotFoundException _) {
            return false;
        }
    }

    public ClassLoader loader() {
        return netClass.getClassLoader();
    }

    public Description description() {
        return description;
    }

    /** What its devices build, still without the values of parameters. */
    public KernelProgram kernels() {
        try (InputStream in = loader.getResourceAsStream(KernelProgram.RESOURCE)) {
            // A program of an earlier release has only its pieces.
            return in == null ? KernelProgram.of(description.kernels()) : KernelProgram.read(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String shownName() {
        return shownName;
    }

    public KnownTypes types() {
        return types;
    }

    public synchronized SourceText source() {
        if (source == null) {
            source = new SourceText(shownName, description.text(), description.used());
        }
        return source;
    }

    /** Fixes the parameters, which runs their defaults and the initialisers of the net's constants. */
    public void initialise(Map<String, Object> arguments) throws ClassNotFoundException {
        given = arguments;
        Arguments.initialise(netClass, arguments);
    }

    /** A rank's copy of the net, in its groups. */
    public NetCopy instantiate(RankContext context, List<Grouping> groupings) {
        return setUp(context, groupings).net;
    }

    private CopyInSetUp setUp(RankContext context, List<Grouping> groupings) {
        CopyInSetUp begun = inSetUp.remove(context);
        CopyInSetUp copy = begun == null || begun.isPast(groupings) ? new CopyInSetUp(netClass, context) : begun;
        copy.join(groupings);
        return copy;
    }

    /** Evaluates for one rank the {@code group} statement that follows the earlier ones. */
    public int groupValue(RankContext context, List<Grouping> earlier) throws Exception {
        CopyInSetUp copy = setUp(context, earlier);
        int value = copy.net.groupValue(earlier.size());
        inSetUp.put(context, copy);
        return value;
    }

    /** Gives a rank's program, and has the calling thread run code for that rank. */
    public interface ByRank {
        Program enter(int rank) throws Exception;
    }

    /** Forms the groups of a run whose ranks are all in this JVM. */
    public List<Grouping> formGroups(int size, int workers, ByRank programs) throws Exception {
        return Grouping.form(description.groups(), earlier -> {
            int[] values = new int[size];
            for (int rank = 0; rank < size; rank++) {
                values[rank] = programs.enter(rank).groupValue(new RankContext(rank, size, workers), earlier);
            }
            return values;
        });
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }

    /** The values that the parameters have, defaults included, as {@code -p} would give them. */
    public Map<String, String> parameterValues() throws ReflectiveOperationException {
        Map<String, String> values = new LinkedHashMap<>();
        parameterArguments().forEach((name, value) -> {
            if (value != Arguments.NULL) {
                values.put(name, value.toString());
            }
        });
        return values;
    }

    /** The same as arguments, with which another copy of the program evaluates no default. */
    public Map<String, Object> parameterArguments() throws ReflectiveOperationException {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Parameter parameter : description.parameters()) {
            Field field = netClass.getDeclaredField(parameter.name());
            field.setAccessible(true);
            values.put(parameter.name(), Objects.requireNonNullElse(field.get(null), Arguments.NULL));
        }
        return values;
    }

    /** The parameters without an argument whose defaults may come out differently from one evaluation to the next. */
    public List<Parameter> varyingParameters(Set<String> withArgument) {
        return description.parameters().stream()
                .filter(parameter ->
                        !withArgument.contains(parameter.name()) && parameter.mayVary(description.parameters()))
                .toList();
    }
}
