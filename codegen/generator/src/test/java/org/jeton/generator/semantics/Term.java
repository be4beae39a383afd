package org.jeton.generator.semantics;

import java.util.Map;

/** An expression that can be both written as Java and evaluated. Its value is never negative. */
sealed interface Term {
    String RANK = "ctx.rank()";
    String RANKS = "ctx.size()";

    String java();

    int value(Map<String, Integer> variables);

    record Constant(int number) implements Term {
        @Override
        public String java() {
            return Integer.toString(number);
        }

        @Override
        public int value(Map<String, Integer> variables) {
            return number;
        }
    }

    /** The number that a variable stands for, whatever its Java type. */
    record Variable(String name) implements Term {
        @Override
        public String java() {
            return "num(" + name + ")";
        }

        @Override
        public int value(Map<String, Integer> variables) {
            return variables.get(name);
        }
    }

    record SumModulo(Term left, Term right, Term modulus) implements Term {
        @Override
        public String java() {
            return "((" + left.java() + " + " + right.java() + ") % " + modulus.java() + ")";
        }

        @Override
        public int value(Map<String, Integer> variables) {
            return (left.value(variables) + right.value(variables)) % modulus.value(variables);
        }
    }

    /** A comparison of two terms by {@code <=}, {@code ==} or {@code !=}. */
    record Condition(Term left, String operator, Term right) {
        String java() {
            return left.java() + " " + operator + " " + right.java();
        }

        boolean holds(Map<String, Integer> variables) {
            int sign = Integer.compare(left.value(variables), right.value(variables));
            return switch (operator) {
                case "<=" -> sign <= 0;
                case "==" -> sign == 0;
                default -> sign != 0;
            };
        }
    }
}
