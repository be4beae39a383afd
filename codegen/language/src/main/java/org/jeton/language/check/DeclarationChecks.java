package org.jeton.language.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jeton.language.model.Net;
import org.jeton.language.model.Quoted;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;

/** Checks parameters, groups, places, areas, paths and the heads of modules. */
record DeclarationChecks(ProblemList report) {

    void checkFile(Net file) {
        file.parameters().forEach(this::checkParameter);
        file.statements(Statement.Use.class).forEach(use -> checkPath(use.file()));
        report.unique(
                file.modules().stream().map(module -> module.body().name()).toList(),
                "There is already a module named");
        for (Statement.Module module : file.modules()) {
            report.unique(module.typeParameters(), "The module already has a type parameter named");
            module.typeParameters().stream()
                    .filter(name -> !JavaNames.isName(name.value()) || SourceVersion.isKeyword(name.value()))
                    .forEach(name -> report.error(name, "A type parameter is a plain name, such as T."));
        }
    }

    void check(Net net) {
        net.parameters().forEach(parameter -> JavaNames.checkVariable(parameter.name(), "a parameter", report));
        net.subnets()
                .forEach(subnet -> report.unique(
                        subnet.settings().stream().map(Statement.Setting::name).toList(), "This subnet already sets"));
        checkGroups(net.groups());
        net.places().forEach(this::checkPlace);
        var areas = new HashSet<String>();
        for (Statement.Area area : net.statements(Statement.Area.class)) {
            if (!areas.add(area.name().value())) {
                report.error(
                        area.name(),
                        "There is already an area named '" + area.name().value() + "'.");
            }
        }
        net.statements(Statement.Sources.class).forEach(sources -> checkPath(sources.folder()));
        net.statements(Statement.Library.class).forEach(library -> checkPath(library.file()));
        net.statements(Statement.KernelFile.class).forEach(kernels -> checkPath(kernels.file()));
        net.statements(Statement.QuitWhenIdle.class).stream()
                .skip(1)
                .forEach(again -> report.warning(again.span(), "The net already says 'quit when idle;'."));
    }

    private void checkParameter(Statement.Parameter parameter) {
        Text type = parameter.type();
        if (!Statement.Parameter.TYPES.contains(type.value())) {
            report.error(
                    type,
                    "A parameter is an int, long, double, boolean or String, not '" + type.value() + "'."
                            + report.suggestion(type, Statement.Parameter.TYPES));
        }
    }

    private void checkGroups(List<Statement.Group> groups) {
        Set<String> unformed = new HashSet<>();
        groups.forEach(group -> unformed.add(group.name().value()));
        for (Statement.Group group : groups) {
            JavaNames.checkVariable(group.name(), "a group", report);
            JavaWords.variables(group.value().value()).stream()
                    .filter(unformed::contains)
                    .forEach(name -> report.error(
                            group.value(), "A group can use only the groups above it, and '" + name + "' is not one."));
            unformed.remove(group.name().value());
        }
    }

    private void checkPlace(Statement.Place place) {
        String type = place.type().value();
        if (type.equals("void") || type.equals("var")) {
            report.error(place.type(), "A place needs the type of its tokens, which '" + type + "' is not.");
        }
        Ranks ranks = place.ranks();
        if (place.init() == null
                && ranks instanceof Ranks.Computed computed
                && JavaWords.assigns(computed.expression().value())) {
            report.error(ranks.span(), "The initial tokens come before the '@', as in '= [1, 2] @ all'.");
        } else if (ranks != null && place.init() == null) {
            report.warning(
                    ranks.span(),
                    "'@' says which ranks get the initial tokens, but '"
                            + place.name().value()
                            + "' has none. Every rank has every place: add '= [...]' or remove the '@'.");
        }
    }

    private void checkPath(Quoted path) {
        if (path.value().isBlank() || path.value().chars().anyMatch(Character::isISOControl)) {
            report.error(
                    path.span(), "This is no path. Write one relative to the net's file, with '/' between folders.");
        }
    }
}
