package org.jeton.resolver;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jeton.language.model.Net;
import org.jeton.language.model.Statement;
import org.jeton.runtime.state.UsedFile;

/** The syntax of a net's files, and which module a name means in each. */
public record SyntaxFiles(List<SyntaxFile> all) {
    /** A module with its file. */
    public record Module(SyntaxFile file, Statement.Module syntax) {
        public Net body() {
            return syntax.body();
        }

        public String name() {
            return body().name().value();
        }

        public List<Statement.Place> ports() {
            return body().places().stream().filter(Statement.Place::isPort).toList();
        }
    }

    /** Reads the files that a net needs, and leaves out those that it cannot. */
    public static SyntaxFiles of(String text, Net net, ModuleFiles reader) {
        return new FileLoader(reader).load(text, net);
    }

    public SyntaxFile main() {
        return all.getFirst();
    }

    public SyntaxFile at(int offset) {
        return all.stream().filter(file -> file.holds(offset)).findFirst().orElse(main());
    }

    public List<UsedFile> used() {
        return all.stream()
                .skip(1)
                .map(file -> new UsedFile(file.name(), file.text()))
                .toList();
    }

    /** The modules that a file can name: its own, then those of the files that it uses, then the standard ones that were read. */
    public Stream<Module> visibleIn(SyntaxFile file) {
        return Stream.of(
                        Stream.of(file),
                        file.uses().stream().map(all::get),
                        all.stream().filter(SyntaxFile::isStandard))
                .flatMap(files -> files)
                .flatMap(SyntaxFiles::modulesOf);
    }

    static Stream<Module> modulesOf(SyntaxFile file) {
        return file.syntax().modules().stream().map(module -> new Module(file, module));
    }

    /** For a file, what its subnets' modules are by name. */
    public Map<String, Module> modulesIn(SyntaxFile file) {
        Map<String, Module> modules = new LinkedHashMap<>();
        visibleIn(file).forEach(module -> modules.putIfAbsent(module.name(), module));
        return modules;
    }
}
