package org.jeton.generator.javac;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.generator.text.Fragments;
import org.jeton.language.model.Text;
import org.jeton.resolver.ResolvedFile;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.Context;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.Group;
import org.jeton.runtime.KernelImage;
import org.jeton.runtime.KernelSampler;
import org.jeton.runtime.Work;

/** The imports of one of a net's files. */
public record Imports(ResolvedFile file) {
    /** Its import statements, after the one that every file has. */
    public String written(Fragments fragments) {
        StringBuilder imports = new StringBuilder("import java.util.*;\n");
        for (Text target : file.imports()) {
            imports.append(fragments.at(target.span()))
                    .append("import ")
                    .append(fragments.copy(target))
                    .append(";\n");
        }
        return imports + fragments.nowhere();
    }

    /** The classes that the language promises by their simple names, less those whose names the file imports itself. */
    public List<String> automatic() {
        Set<String> own = names();
        Stream<String> ofFeatures = file.features().stream().sorted().flatMap(feature -> switch (feature) {
            case PREVIEWS -> Stream.of("java.awt.Graphics2D");
            case DEVICES ->
                Stream.of(Work.class, DeviceArray.class, KernelImage.class, KernelSampler.class)
                        .map(Class::getName);
            case GROUPS -> Stream.of(Group.class.getName());
        });
        return Stream.concat(
                        Stream.of(List.class.getName(), Context.class.getName(), BadInputException.class.getName()),
                        ofFeatures)
                .filter(name -> !own.contains(name.substring(name.lastIndexOf('.') + 1)))
                .toList();
    }

    /** The last word of each import. */
    public Set<String> names() {
        return file.imports().stream()
                .map(target -> target.value().replaceAll("(?s).*\\.\\s*", ""))
                .collect(Collectors.toSet());
    }
}
