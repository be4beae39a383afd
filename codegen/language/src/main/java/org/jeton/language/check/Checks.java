package org.jeton.language.check;

import java.util.List;
import java.util.Set;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Statement;

/** Runs every check. */
public final class Checks {
    private Checks() {}

    /** {@code skippedNames} are the words of the text that syntax errors kept out of the net. What needs other files is left to the resolver. */
    public static List<Problem> run(Net file, Set<String> skippedNames) {
        var report = new ProblemList();
        new DeclarationChecks(report).checkFile(file);
        Set<String> parameters = NameSpace.parameters(file, Set.of());
        file.bodies().forEach(net -> {
            var names = new NameSpace(net, parameters, skippedNames, report);
            new DeclarationChecks(report).check(net);
            for (Statement.Transition transition : net.transitions()) {
                new TransitionChecks(names, report).check(transition);
            }
            new LabelChecks(names, report).check(net);
            new LayoutChecks(net, report).check();
        });
        return report.problems();
    }
}
