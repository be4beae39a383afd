package org.jeton.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeton.generator.javac.JavaError;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedSubnet;

/**
 * Decides where the errors in a net's Java are reported. Each subnet has a copy of its module's text. What is wrong there has
 * been found when the module was checked alone, or else comes from the way that it is used.
 */
final class SubnetErrors {
    private final ResolvedNet net;
    private final CompileReport report;
    private final List<Map.Entry<ResolvedSubnet, Problem>> inCopies = new ArrayList<>();

    SubnetErrors(ResolvedNet net, CompileReport report) {
        this.net = net;
        this.report = report;
    }

    void add(JavaError error) {
        if (error.file() != null) {
            report.add(error);
        } else {
            add(
                    error.subnet(),
                    Problem.error(new Span(Math.max(0, error.offset()), Math.max(0, error.offset())), error.message()));
        }
    }

    void add(int subnet, Problem problem) {
        if (net.subnets().get(subnet).statement() == null) {
            report.add(problem);
        } else if (problem.isError()) {
            inCopies.add(Map.entry(net.subnets().get(subnet), problem));
        }
    }

    /** Reports one error for each {@code subnet} statement whose copies have some that no other error explains. */
    void finish() {
        for (Map.Entry<ResolvedSubnet, Problem> found : inCopies) {
            ResolvedSubnet outermost = found.getKey();
            boolean explained = false;
            for (ResolvedSubnet subnet = outermost;
                    subnet.statement() != null;
                    subnet = net.subnets().get(subnet.parent())) {
                explained |= report.hasErrorIn(subnet.text()) || report.hasErrorIn(subnet.statement());
                outermost = subnet;
            }
            int offset = found.getValue().span().start();
            if (!explained) {
                report.add(Problem.error(
                        Objects.requireNonNull(outermost.statement()),
                        "in " + found.getKey().module().value()
                                + (found.getKey().text().contains(offset)
                                        ? ", at " + report.net().position(offset)
                                        : "")
                                + ": " + found.getValue().message()));
            }
        }
        inCopies.clear();
    }
}
