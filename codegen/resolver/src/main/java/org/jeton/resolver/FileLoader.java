package org.jeton.resolver;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.language.NetParser;
import org.jeton.language.Parsed;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.state.UsedFile;

/** Reads and parses the files that a net uses, each once. */
final class FileLoader {
    private static final int MOST_FILES = 200;

    /** What is wrong with the {@code use} statements, and in the files that they name. */
    final List<Problem> problems = new ArrayList<>();
    /** The indexes of the files that have syntax errors. */
    final Set<Integer> malformed = new HashSet<>();

    private final ModuleFiles reader;
    private final List<SyntaxFile> files = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();

    FileLoader(ModuleFiles reader) {
        this.reader = reader;
    }

    SyntaxFiles load(String text, Net net) {
        Path path = reader.net();
        add(path == null ? "" : String.valueOf(path.getFileName()), 0, text, net);
        for (int i = 0; i < files.size(); i++) {
            SyntaxFile file = files.get(i);
            for (Statement.Use use : file.syntax().statements(Statement.Use.class)) {
                String name = SyntaxFile.fromNet(file.name(), use.file().value());
                try {
                    use(file, use, indexOf(name));
                } catch (FileException | InvalidPathException e) {
                    problems.add(Problem.error(
                            use.file().span(),
                            "This file cannot be used: "
                                    + String.valueOf(e.getMessage()).strip().replace(": error:", ":")));
                }
            }
            Set<String> own = Stream.concat(
                            Stream.of(file), file.uses().stream().map(files::get))
                    .flatMap(SyntaxFiles::modulesOf)
                    .map(SyntaxFiles.Module::name)
                    .collect(Collectors.toSet());
            file.syntax()
                    .bodies()
                    .flatMap(body -> body.subnets().stream())
                    .map(subnet -> subnet.module().value())
                    .filter(name -> ModuleFiles.STANDARD.contains(name) && !own.contains(name))
                    .map(ModuleFiles::standardFile)
                    .forEach(this::indexOf);
        }
        return new SyntaxFiles(List.copyOf(files));
    }

    private void use(SyntaxFile file, Statement.Use use, int index) {
        if (index > 0 && !files.get(index).syntax().parameters().isEmpty()) {
            problems.add(
                    Problem.error(
                            use.file().span(),
                            "This file is a net with parameters, which another net cannot set. Move its modules to a file without a 'net' line."));
        } else if (index != file.index() && !file.uses().contains(index)) {
            file.uses().add(index);
        }
    }

    private int indexOf(String name) {
        Integer known = indexes.get(name);
        if (known != null) {
            return known;
        }
        if (files.size() > MOST_FILES && !name.startsWith(UsedFile.STANDARD)) {
            throw new FileException("a net can use at most " + MOST_FILES + " files");
        }
        String text = reader.read(name);
        int base = files.getLast().base() + files.getLast().text().length() + 1;
        Parsed parsed = NetParser.parse(text, base);
        problems.addAll(parsed.problems());
        if (parsed.hasSyntaxErrors()) {
            malformed.add(files.size());
        }
        Text none = new Text("", base);
        return add(
                name,
                base,
                text,
                Objects.requireNonNullElse(parsed.net(), new Net(none.span(), "", none, null, List.of())));
    }

    private int add(String name, int base, String text, Net syntax) {
        indexes.put(name, files.size());
        files.add(new SyntaxFile(files.size(), name, base, text, syntax, new ArrayList<>()));
        return files.size() - 1;
    }
}
