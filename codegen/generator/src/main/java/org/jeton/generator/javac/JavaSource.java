package org.jeton.generator.javac;

import java.io.File;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.tools.SimpleJavaFileObject;
import org.jeton.generator.text.GeneratedSource;

/** A Java file held in memory. */
public final class JavaSource extends SimpleJavaFileObject {
    private final String shownName;
    private final String className;
    private final String text;

    private boolean generated;

    /** The units of a net's classes. They all have its name, since they share their lines' numbers. */
    public static List<JavaSource> unitsOf(GeneratedSource source, String className) {
        List<JavaSource> units = source.units().stream()
                .map(unit -> new JavaSource(className + ".java", unit))
                .toList();
        units.forEach(unit -> unit.generated = true);
        return units;
    }

    /** {@code shownName} is the path that messages give. */
    public JavaSource(String shownName, String text) {
        super(
                URI.create("memory:///" + Integer.toHexString(shownName.hashCode()) + "/" + asciiName(shownName)),
                Kind.SOURCE);
        this.shownName = shownName;
        this.text = text;
        className = fileName(shownName).replaceFirst("\\.java$", "");
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf(File.separatorChar)) + 1);
    }

    private static String asciiName(String path) {
        return java.net.URLEncoder.encode(fileName(path), StandardCharsets.UTF_8);
    }

    @Override
    public String getName() {
        return shownName;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && simpleName.equals(className);
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    boolean isGenerated() {
        return generated;
    }
}
