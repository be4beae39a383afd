package org.jeton.generator.javac;

import java.io.File;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import javax.tools.SimpleJavaFileObject;

/** A Java file held in memory. */
public final class JavaSource extends SimpleJavaFileObject {
    private final String shownName;
    private final String className;
    private final String text;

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
}
