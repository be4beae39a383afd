package org.jeton.generator;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.jeton.generator.javac.JavaSource;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.DeviceBlock;
import org.jeton.runtime.program.Description;

/** A net that has compiled: its description, its generated Java, and the classes and resources by their jar paths. */
public final class CompiledNet {
    /** Fixed, so that the same net gives the same jar. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final Description description;
    private final String java;
    private final SortedMap<String, byte[]> entries;
    private final NetInputs inputs;
    private final List<JavaSource> forKernels;

    CompiledNet(
            Description description,
            String java,
            SortedMap<String, byte[]> entries,
            NetInputs inputs,
            List<JavaSource> forKernels) {
        this.forKernels = forKernels;
        this.description = description;
        this.java = java;
        this.entries = entries;
        this.inputs = inputs;
    }

    public Description description() {
        return description;
    }

    public String java() {
        return java;
    }

    /** The classes that were generated from its kernels. */
    List<JavaSource> forKernels() {
        return forKernels;
    }

    /** Whether it has kernels, or Java that names a {@link DeviceArray} or a {@link DeviceBlock}. */
    boolean usesDevices() {
        return !forKernels.isEmpty()
                || entries.values().stream()
                        .map(bytes -> new String(bytes, StandardCharsets.ISO_8859_1))
                        .anyMatch(text -> text.contains(DeviceArray.class.getSimpleName())
                                || text.contains(DeviceBlock.class.getSimpleName()));
    }

    NetInputs inputs() {
        return inputs;
    }

    byte[] jar() throws IOException {
        SortedMap<String, byte[]> all = new TreeMap<>(entries);
        all.put(Description.RESOURCE, description.toBytes());
        return jarOf(all);
    }

    static byte[] jarOf(SortedMap<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes)) {
            jar.setLevel(1);
            for (Map.Entry<String, byte[]> file : entries.entrySet()) {
                JarEntry entry = new JarEntry(file.getKey());
                entry.setTimeLocal(ENTRY_TIME);
                jar.putNextEntry(entry);
                jar.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
