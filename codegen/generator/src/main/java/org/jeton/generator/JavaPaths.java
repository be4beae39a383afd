package org.jeton.generator;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.jeton.resolver.Resolution;
import org.jeton.resolver.ResolvedNet;

/** The folders of a net's Java files, and the jars that those are compiled against. */
public record JavaPaths(List<Path> folders, List<Path> jars) {
    /** Without what the net names and does not have. It may fetch libraries. */
    public static JavaPaths of(NetFile file) {
        ResolvedNet net =
                Resolution.of(file.text(), file.modules()).netWithModules().orElse(null);
        if (net == null) {
            return new JavaPaths(List.of(), List.of());
        }
        NetInputs inputs = NetInputs.of(net);
        boolean sound = Libraries.problems(net.libraries(), file).isEmpty();
        return new JavaPaths(
                inputs.folders().stream()
                        .map(name -> new File(file.path().toFile().getParentFile(), name))
                        .filter(File::isDirectory)
                        .map(folder -> folder.toPath().normalize())
                        .toList(),
                (sound ? inputs : new NetInputs(List.of(), List.of(), List.of(), List.of(), List.of()))
                        .classPath(file));
    }
}
