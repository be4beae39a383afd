package org.jeton.language.grammar;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Action;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.jeton.language.xtext.services.JetonGrammarAccess;

/** The words that start each kind of phrase, read from the grammar in its order. None of them is reserved. */
public final class Keywords {
    private static final JetonGrammarAccess RULES = BareGrammar.ACCESS;

    /** Of the statements of a file. */
    public static final List<String> STATEMENTS = starting(RULES.getDeclarationRule());

    /** Of the statements of a module. */
    public static final List<String> IN_MODULE = starting(RULES.getModuleMemberRule());

    /** Of the lines of a transition. */
    public static final List<String> LINES = starting(RULES.getTransitionLineRule());

    /** Of what an area holds. */
    public static final List<String> IN_AREA = starting(RULES.getPlaceDeclRule());

    /** Of the entries of a layout. */
    public static final List<String> IN_LAYOUT = starting(RULES.getLayoutLineRule());

    /** Of the lines that name a place. */
    public static final List<String> ARCS =
            starting(RULES.getInputLineRule(), RULES.getTestLineRule(), RULES.getOutputLineRule());

    /** Of the lines that take options. */
    public static final List<String> WITH_OPTIONS = starting(RULES.getInputLineRule(), RULES.getOutputLineRule());

    /** Of the lines in which Java may follow at once. */
    public static final List<String> BEFORE_JAVA =
            starting(RULES.getGuardLineRule(), RULES.getPriorityLineRule(), RULES.getQuitLineRule());

    /** Of the lines that may be one word. */
    public static final List<String> ALONE =
            starting(RULES.getQuitLineRule(), RULES.getSerialLineRule(), RULES.getBarrierLineRule());

    private Keywords() {}

    private static List<String> starting(AbstractRule... rules) {
        return Stream.of(rules)
                .flatMap(rule -> first(rule.getAlternatives()))
                .distinct()
                .toList();
    }

    private static Stream<String> first(AbstractElement element) {
        return switch (element) {
            case Keyword keyword -> Stream.of(keyword.getValue());
            case RuleCall call -> first(call.getRule().getAlternatives());
            case Assignment assignment -> first(assignment.getTerminal());
            case Alternatives choice -> choice.getElements().stream().flatMap(Keywords::first);
            case Group sequence -> {
                List<AbstractElement> parts = sequence.getElements();
                long skippable = parts.stream()
                        .takeWhile(part -> part instanceof Action || GrammarUtil.isOptionalCardinality(part))
                        .count();
                yield parts.stream().limit(skippable + 1).flatMap(Keywords::first);
            }
            default -> Stream.empty();
        };
    }
}
