package org.jeton.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jeton.diagram.layout.DiagramBuilder;
import org.jeton.diagram.layout.Ports;
import org.jeton.diagram.model.Diagram;
import org.jeton.language.NetParser;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Statement;
import org.jeton.resolver.ModuleFiles;
import org.jeton.resolver.SyntaxFiles;
import org.jeton.runtime.program.SourceText;
import org.jeton.runtime.state.UsedFile;
import org.jspecify.annotations.Nullable;

/**
 * A text with all that follows from it.
 *
 * @param net null if the text has syntax errors, or is blank
 * @param diagram that of the net or of one of its file's modules; empty whenever there is no net
 * @param module the name of that module; empty for the net
 * @param ports null whenever there is no net
 */
public record NetSnapshot(
        String text,
        @Nullable Net net,
        List<Problem> problems,
        Diagram diagram,
        ModuleFiles reader,
        String module,
        @Nullable Ports ports) {
    /** For a text that uses no file. */
    public static NetSnapshot of(String text) {
        return of(text, ModuleFiles.NONE, "");
    }

    /** For the texts of a run. */
    public static NetSnapshot of(String text, List<UsedFile> used) {
        return of(text, ModuleFiles.NONE.with(used), "");
    }

    /**
     * Parses and lays out, which can take seconds. A blank text is a new net, not an error.
     *
     * @param wanted the module to draw. If the file lacks it the net is drawn, or without one the first module.
     */
    public static NetSnapshot of(String text, ModuleFiles reader, String wanted) {
        var parsed = text.isBlank() ? null : NetParser.parse(text);
        var net = parsed == null || parsed.hasSyntaxErrors() ? null : parsed.net();
        if (parsed == null || net == null) {
            return unread(text, parsed == null ? List.of() : parsed.problems(), reader, wanted);
        }
        var body = net.bodies()
                .skip(1)
                .filter(it -> it.name().value().equals(wanted))
                .findFirst()
                .or(() -> net.bodies().filter(it -> !it.isModuleFile()).findFirst())
                .orElse(net);
        var ports = new Ports(SyntaxFiles.of(text, net, reader));
        return new NetSnapshot(
                text,
                net,
                parsed.problems(),
                DiagramBuilder.build(ports, body),
                reader,
                body.span().equals(net.span()) ? "" : body.name().value(),
                ports);
    }

    /** One without a net. */
    public static NetSnapshot unread(String text, List<Problem> problems, ModuleFiles reader, String module) {
        return new NetSnapshot(text, null, problems, Diagram.EMPTY, reader, module, null);
    }

    public boolean parses() {
        return net != null || text.isBlank();
    }

    public Optional<Statement.Module> shownModule() {
        return Stream.ofNullable(net)
                .flatMap(it -> it.modules().stream())
                .filter(it -> it.body().name().value().equals(module))
                .findFirst();
    }

    /** The text that offsets into the net and its files point into. */
    public SourceText source(String fileName) {
        return new SourceText(fileName, text, used());
    }

    public List<UsedFile> used() {
        return ports == null ? List.of() : ports.files().used();
    }

    /** The diagram of a subnet, or for no name the one in hand. Its ids have the names that a run gives to the elements. */
    public Optional<Diagram> inside(String subnet) {
        if (subnet.isEmpty() || net == null || ports == null) {
            return Optional.of(diagram).filter(_ -> subnet.isEmpty());
        }
        Net body = shownModule().map(Statement.Module::body).orElse(net);
        UnaryOperator<String> names = UnaryOperator.identity();
        for (String part : subnet.split("\\.", -1)) {
            var statement = body.subnets().stream()
                    .filter(it -> it.name().value().equals(part))
                    .findFirst();
            body = statement
                    .flatMap(ports::moduleOf)
                    .map(SyntaxFiles.Module::body)
                    .orElse(null);
            if (body == null) {
                return Optional.empty();
            }
            names = qualified(statement.orElseThrow(), ports, names);
        }
        return Optional.of(
                DiagramBuilder.build(ports, body).renamed(names, body.span().start() < text.length()));
    }

    /** Of two ports that are bound to one place, the first stands for it. */
    private static UnaryOperator<String> qualified(Statement.Subnet subnet, Ports ports, UnaryOperator<String> outer) {
        Map<String, String> bound = new HashMap<>();
        ports.of(subnet)
                .forEach(port -> port.setting()
                        .map(setting -> outer.apply(setting.value().value()))
                        .filter(place -> !bound.containsValue(place))
                        .ifPresent(place -> bound.put(port.name(), place)));
        String prefix = outer.apply(subnet.name().value()) + ".";
        return name -> bound.getOrDefault(name, prefix + name);
    }
}
