package org.jeton.runtime.state;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A file of modules that a net uses. Offsets into a net count on through these files, with one position between two texts.
 *
 * @param name its path from the net's folder, or {@link #STANDARD} and the file's name
 */
public record UsedFile(String name, String text) {
    /** How the name of a standard module's file starts. */
    public static final String STANDARD = "jeton:";

    /** A file's name as the user would write it who writes the net's file so. */
    public static String shownName(String name, String net) {
        return name.startsWith(STANDARD) || new File(name).isAbsolute()
                ? name
                : new File(new File(net).getParent(), name).getPath();
    }

    /** The text that a net's offsets point into. */
    public static String joined(String net, List<UsedFile> used) {
        StringBuilder all = new StringBuilder(net);
        for (UsedFile file : used) {
            all.append('\n').append(file.text);
        }
        return all.toString();
    }

    public static void writeAll(DataOutputStream out, List<UsedFile> files) throws IOException {
        out.writeInt(files.size());
        for (UsedFile file : files) {
            BinaryText.write(out, file.name);
            BinaryText.write(out, file.text);
        }
    }

    public static List<UsedFile> readAll(DataInputStream in) throws IOException {
        List<UsedFile> files = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            files.add(new UsedFile(BinaryText.read(in), BinaryText.read(in)));
        }
        return List.copyOf(files);
    }
}
