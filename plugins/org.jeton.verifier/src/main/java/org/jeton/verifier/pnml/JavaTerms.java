package org.jeton.verifier.pnml;

import static org.jeton.verifier.pnml.NotSymmetricException.require;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jeton.verifier.pnml.Term.Summand;

/** Reads Java expressions as the terms of a symmetric net: the reverse of {@link ColourJava}. */
final class JavaTerms {
    private static final Map<Tree.Kind, String> OPERATORS = Map.of(
            Tree.Kind.CONDITIONAL_AND,
            "&&",
            Tree.Kind.CONDITIONAL_OR,
            "||",
            Tree.Kind.EQUAL_TO,
            "==",
            Tree.Kind.NOT_EQUAL_TO,
            "!=",
            Tree.Kind.LESS_THAN,
            "<",
            Tree.Kind.LESS_THAN_EQUAL,
            "<=",
            Tree.Kind.GREATER_THAN,
            ">",
            Tree.Kind.GREATER_THAN_EQUAL,
            ">=");

    /** The values of the present transition's variables. */
    final Map<String, Term> variables = new HashMap<>();

    private final JavaColours colours;
    private final NumberRanges ranges;
    private int named;

    JavaTerms(JavaColours colours, NumberRanges ranges) {
        this.colours = colours;
        this.ranges = ranges;
    }

    /** Any token of a sort. A tuple cannot be taken apart later, so each of its parts is a variable. */
    Term pattern(String name, Sort sort) {
        return sort instanceof Sort.Product product
                ? new Term.Tuple(
                        product,
                        IntStream.range(0, product.parts().size())
                                .mapToObj(i -> pattern(
                                        name + "_"
                                                + colours.fields(product.name()).get(i),
                                        product.parts().get(i)))
                                .toList())
                : new Term.Variable("v" + named++, name, sort);
    }

    Term number(int value) {
        return new Term.Constant(ranges.including("number" + named++, value, value), value);
    }

    /** One value of a sort. A dot is written as 1. */
    Term value(ExpressionTree tree, Sort sort) {
        return fitted(value(tree), sort);
    }

    private Term fitted(Term term, Sort sort) {
        if (sort == Sort.Plain.DOT) {
            require(term instanceof Term.Constant(Sort.Range _, int value) && value == 1);
            return new Term.Constant(sort, 1);
        } else if (sort instanceof Sort.Range one && term.sort() instanceof Sort.Range other) {
            ranges.join(one, other);
        } else {
            require(sort.equals(term.sort()));
        }
        return term;
    }

    private Term value(ExpressionTree tree) {
        return switch (tree) {
            case ParenthesizedTree inner -> value(inner.getExpression());
            case LiteralTree literal
            when literal.getValue() instanceof Boolean truth -> new Term.Constant(Sort.Plain.BOOLEAN, truth ? 1 : 0);
            case LiteralTree literal -> number(integer(literal));
            case IdentifierTree name when variables.containsKey(name.toString()) -> variables.get(name.toString());
            case MemberSelectTree select
            when colours.sort(select.getExpression().toString(), "") instanceof Sort.Enumeration sort -> {
                int index = sort.constants().indexOf(select.getIdentifier().toString());
                require(index >= 0);
                yield new Term.Constant(sort, index);
            }
            case NewClassTree made
            when colours.sort(made.getIdentifier().toString(), "") instanceof Sort.Product sort ->
                tuple(sort, made.getArguments(), this::value);
            case UnaryTree not
            when not.getKind() == Tree.Kind.LOGICAL_COMPLEMENT ->
                new Term.Condition("!", List.of(value(not.getExpression(), Sort.Plain.BOOLEAN)));
            case BinaryTree binary
            when OPERATORS.containsKey(binary.getKind()) -> condition(binary, OPERATORS.get(binary.getKind()));
            case MethodInvocationTree call -> call(call);
            default -> throw new NotSymmetricException();
        };
    }

    private static int integer(ExpressionTree tree) {
        if (tree instanceof LiteralTree literal
                && literal.getValue() instanceof Integer number
                && Math.abs((long) number) < 1_000_000_000) {
            return number;
        }
        throw new NotSymmetricException();
    }

    private static Term tuple(
            Sort.Product sort, List<? extends ExpressionTree> parts, BiFunction<ExpressionTree, Sort, Term> reader) {
        require(parts.size() == sort.parts().size());
        return new Term.Tuple(
                sort,
                IntStream.range(0, parts.size())
                        .mapToObj(i -> reader.apply(parts.get(i), sort.parts().get(i)))
                        .toList());
    }

    private Term condition(BinaryTree binary, String operator) {
        if (operator.matches("&&|\\|\\|")) {
            Deque<Term> operands = new ArrayDeque<>();
            ExpressionTree rest = binary;
            while (rest instanceof BinaryTree chain && chain.getKind() == binary.getKind()) {
                operands.addFirst(value(chain.getRightOperand(), Sort.Plain.BOOLEAN));
                rest = chain.getLeftOperand();
            }
            operands.addFirst(value(rest, Sort.Plain.BOOLEAN));
            return new Term.Condition(operator, List.copyOf(operands));
        }
        if (binary.getLeftOperand() instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree select
                && select.getIdentifier().contentEquals("compareTo")
                && call.getArguments().size() == 1
                && integer(binary.getRightOperand()) == 0) {
            return comparison(
                    select.getExpression(), operator, call.getArguments().getFirst());
        }
        return comparison(binary.getLeftOperand(), operator, binary.getRightOperand());
    }

    private Term comparison(ExpressionTree left, String operator, ExpressionTree right) {
        Term first = value(left);
        require(!(first.sort() instanceof Sort.Product));
        return new Term.Condition(operator, List.of(first, value(right, first.sort())));
    }

    private Term call(MethodInvocationTree call) {
        List<? extends ExpressionTree> arguments = call.getArguments();
        if (!(call.getMethodSelect() instanceof MemberSelectTree select)) {
            require(arguments.size() == 1);
            return colours.shifted(call.getMethodSelect().toString(), value(arguments.getFirst()));
        }
        Term receiver = value(select.getExpression());
        String name = select.getIdentifier().toString();
        if (name.equals("equals") && arguments.size() == 1) {
            return new Term.Condition("==", List.of(receiver, value(arguments.getFirst(), receiver.sort())));
        } else if (receiver instanceof Term.Tuple tuple
                && colours.fields(tuple.sort().name()).contains(name)) {
            return tuple.operands().get(colours.fields(tuple.sort().name()).indexOf(name));
        }
        require(receiver.sort() instanceof Sort.Enumeration && name.matches("next|previous"));
        return new Term.Shift(receiver, name.equals("next"));
    }

    /** Each once. */
    List<Summand> values(List<? extends ExpressionTree> trees, Sort sort) {
        return trees.stream().map(tree -> new Summand(1, value(tree, sort))).toList();
    }

    /** The elements of a {@code List}. */
    List<Summand> multiset(ExpressionTree tree, Sort sort) {
        if (!(tree instanceof MethodInvocationTree call)) {
            throw new NotSymmetricException();
        }
        String name = JavaTrees.compact(call.getMethodSelect());
        List<? extends ExpressionTree> arguments = call.getArguments();
        require(!ColourJava.HELPERS.containsKey(name) || colours.isHelper(name));
        require(arguments.size() == 2 || !name.matches("range|times|minus|Collections.nCopies"));
        return switch (name) {
            case "List.of" ->
                sort instanceof Sort.Enumeration all
                                && arguments.size() == 1
                                && JavaTrees.compact(arguments.getFirst()).equals(all.name() + ".values()")
                        ? List.of(new Summand(1, new Term.All(sort)))
                        : values(arguments, sort);
            case "range" -> range(integer(arguments.getFirst()), integer(arguments.getLast()) - 1, sort);
            case "sum" ->
                arguments.stream()
                        .flatMap(part -> multiset(part, sort).stream())
                        .toList();
            case "times" -> times(integer(arguments.getFirst()), multiset(arguments.getLast(), sort));
            case "Collections.nCopies" ->
                times(integer(arguments.getFirst()), values(List.of(arguments.getLast()), sort));
            case "minus" ->
                List.of(new Summand(
                        1,
                        new Term.Difference(
                                sort, multiset(arguments.getFirst(), sort), multiset(arguments.getLast(), sort))));
            default -> {
                require(name.startsWith("tuplesOf"));
                yield List.of(new Summand(1, fitted(tuple(colours.tupled(name), arguments, this::part), sort)));
            }
        };
    }

    private Term part(ExpressionTree tree, Sort sort) {
        List<Summand> sum = multiset(tree, sort);
        return sum.size() == 1 && sum.getFirst().count() == 1
                ? sum.getFirst().term()
                : new Term.Difference(sort, sum, List.of());
    }

    private List<Summand> range(int from, int to, Sort sort) {
        if (!(sort instanceof Sort.Range known) || from > to) {
            throw new NotSymmetricException();
        }
        Sort.Range range = ranges.including(known.name(), from, to);
        return range.from() == from && range.to() == to
                ? List.of(new Summand(1, new Term.All(range)))
                : IntStream.rangeClosed(from, to)
                        .mapToObj(value -> new Summand(1, new Term.Constant(range, value)))
                        .toList();
    }

    private static List<Summand> times(int count, List<Summand> sum) {
        require(count > 0
                && sum.stream().allMatch(summand -> (long) count * summand.count() <= PlainLabels.MOST_TOKENS));
        return sum.stream()
                .map(summand -> new Summand(count * summand.count(), summand.term()))
                .toList();
    }
}
