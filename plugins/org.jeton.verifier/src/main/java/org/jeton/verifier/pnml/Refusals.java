package org.jeton.verifier.pnml;

import java.nio.file.Path;
import org.jeton.runtime.file.FileException;

/** Words the errors and warnings about one PNML file. */
record Refusals(Path file) {
    String at(XmlElement element) {
        return file + ":" + element.line() + ":" + element.column();
    }

    FileException of(XmlElement element, String why) {
        return new FileException(at(element) + ": error: " + why);
    }

    FileException coloured(XmlElement element, String evidence) {
        return of(
                element,
                "this is a coloured net (" + evidence
                        + "), but its type is not that of a symmetric net; unfold it in the tool that made it");
    }

    static String quoted(String text) {
        String line = text.replaceAll("[\\s\\p{Cntrl}]+", " ");
        return "'" + (line.length() > 80 ? line.substring(0, 80) + "..." : line) + "'";
    }
}
