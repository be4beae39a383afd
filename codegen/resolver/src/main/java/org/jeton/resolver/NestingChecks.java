package org.jeton.resolver;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Statement;

/** Refuses the subnets that would make a net endless or too large, without writing any out. */
final class NestingChecks {
    private static final int MOST_SUBNETS = 2000;
    private static final int DEEPEST = 50;
    /** Each module is checked with all its subnets written out. */
    private static final int MOST_CHECKED = 10 * ResolvedNet.MOST_NODES;

    private record Size(int places, int transitions, int subnets, int depth) {
        Size with(Size subnet) {
            return new Size(
                    places + subnet.places,
                    transitions + subnet.transitions,
                    subnets + subnet.subnets + 1,
                    Math.max(depth, subnet.depth + 1));
        }
    }

    private final SubnetChecks lookUp;
    private final List<Problem> problems;
    /** By the offsets of the modules. */
    private final Map<Integer, Size> sizes = new HashMap<>();

    private final Set<Integer> entered = new HashSet<>();

    NestingChecks(SubnetChecks lookUp, List<Problem> problems) {
        this.lookUp = lookUp;
        this.problems = problems;
    }

    void check(SyntaxFiles files) {
        measure(files.main(), files.main().syntax());
        long checked = 0;
        for (SyntaxFiles.Module module :
                files.all().stream().flatMap(SyntaxFiles::modulesOf).toList()) {
            Size size = sizeOf(module);
            checked += size.places + size.transitions + size.subnets;
            if (checked > MOST_CHECKED) {
                problems.add(Problem.error(
                        module.body().name().span(),
                        "The modules of a net's files can have at most " + MOST_CHECKED
                                + " places, transitions and subnets together."));
            }
        }
    }

    private Size sizeOf(SyntaxFiles.Module module) {
        int key = module.syntax().span().start();
        Size size = sizes.get(key);
        if (size == null) {
            entered.add(key);
            size = measure(module.file(), module.body());
            entered.remove(key);
            sizes.put(key, size);
        }
        return size;
    }

    private Size measure(SyntaxFile file, Net body) {
        Size size = new Size(
                (int) body.places().stream().filter(place -> !place.isPort()).count(),
                body.transitions().size(),
                0,
                0);
        for (Statement.Subnet subnet : body.subnets()) {
            SyntaxFiles.Module module = lookUp.moduleOf(file, subnet).orElse(null);
            if (module == null) {
                continue;
            }
            if (entered.contains(module.syntax().span().start())) {
                problems.add(Problem.error(
                        subnet.module().span(),
                        module.name() + " would contain itself through '"
                                + subnet.name().value() + "'."));
                continue;
            }
            Size grown = entered.size() >= DEEPEST ? null : size.with(sizeOf(module));
            if (grown == null || grown.depth > DEEPEST) {
                problems.add(
                        Problem.error(subnet.name().span(), "Subnets are nested more than " + DEEPEST + " deep here."));
            } else if (Math.max(grown.places, grown.transitions) > ResolvedNet.MOST_NODES
                    || grown.subnets > MOST_SUBNETS) {
                problems.add(Problem.error(
                        subnet.name().span(),
                        "With those of its subnets, a net can have at most " + ResolvedNet.MOST_NODES
                                + " places, as many transitions and " + MOST_SUBNETS + " subnets."));
            } else {
                size = grown;
            }
        }
        return size;
    }
}
