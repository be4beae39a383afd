package org.jeton.assist;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jeton.diagram.layout.Ports;
import org.jeton.language.model.Net;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.resolver.ModuleFiles;
import org.jeton.resolver.SyntaxFiles;

/** Completes what needs a module's declaration: its name, its settings, and the names that lead into a subnet. */
record SubnetCompletion(Ports ports, Net body, Span typed) {
    /** {@code levels} has the words of the statement in hand, and then those after each open brace. Nothing if none of this stands here. */
    Optional<List<Proposal>> proposals(List<List<String>> levels) {
        List<String> head = levels.getFirst();
        List<String> words = levels.getLast();
        int colon = head.indexOf(":");
        if (head.indexOf("subnet") != 0 || colon < 0) {
            return levels.size() == 1
                            && !words.isEmpty()
                            && words.getLast().equals(".")
                            && words.getFirst().matches("trace|preview|cost|invariant|final")
                    ? inside(words)
                    : Optional.empty();
        }
        Map<String, SyntaxFiles.Module> modules =
                ports.files().modulesIn(ports.files().main());
        if (levels.size() == 1 && colon == head.size() - 1) {
            return Optional.of(Stream.concat(modules.keySet().stream(), ModuleFiles.STANDARD.stream())
                    .distinct()
                    .map(name -> new Proposal(typed, name, Proposal.Kind.TYPE, "module"))
                    .toList());
        }
        SyntaxFiles.Module module =
                levels.size() == 2 && colon + 1 < head.size() ? modules.get(head.get(colon + 1)) : null;
        if (module != null && words.isEmpty()) {
            return Optional.of(Stream.concat(
                            module.ports().stream().map(this::place),
                            module.body().parameters().stream()
                                    .map(it -> new Proposal(
                                            typed,
                                            it.name().value(),
                                            Proposal.Kind.FIELD,
                                            it.type().value())))
                    .toList());
        }
        boolean binds = module != null
                && words.size() == 2
                && module.ports().stream().anyMatch(port -> port.name().value().equals(words.getFirst()));
        return binds ? Optional.of(body.places().stream().map(this::place).toList()) : Optional.empty();
    }

    Stream<Proposal> names() {
        return namesIn(body);
    }

    private Stream<Proposal> namesIn(Net net) {
        return net.subnets().stream()
                .map(it -> new Proposal(
                        typed,
                        it.name().value(),
                        Proposal.Kind.TRANSITION,
                        it.module().value()));
    }

    private Proposal place(Statement.Place place) {
        return new Proposal(
                typed, place.name().value(), Proposal.Kind.PLACE, place.type().value());
    }

    private Optional<List<Proposal>> inside(List<String> words) {
        int first = words.size() - 2;
        while (first > 1 && words.get(first - 1).equals(".")) {
            first -= 2;
        }
        Optional<Net> inner = Optional.of(body);
        for (int i = Math.max(0, first); i < words.size(); i += 2) {
            String name = words.get(i);
            inner = inner.flatMap(net -> net.subnets().stream()
                            .filter(it -> it.name().value().equals(name))
                            .findFirst())
                    .flatMap(ports::moduleOf)
                    .map(SyntaxFiles.Module::body);
        }
        String keyword = words.getFirst();
        return inner.map(net -> Stream.of(
                        namesIn(net),
                        net.places().stream()
                                .filter(_ -> !keyword.equals("cost"))
                                .map(this::place),
                        net.transitions().stream()
                                .filter(_ -> keyword.matches("trace|cost"))
                                .map(it -> new Proposal(typed, it.name().value(), Proposal.Kind.TRANSITION, "")))
                .flatMap(some -> some)
                .toList());
    }
}
