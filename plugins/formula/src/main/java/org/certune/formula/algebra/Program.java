package org.certune.formula.algebra;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Terms compiled to a list of loops over arrays, one lane to an element. What is the same in every lane is computed
 * once. It is immutable; each thread runs it through its own {@link Evaluator}.
 */
public final class Program {
    /**
     * One loop. An operand that is not negative is a row, and ~operand is otherwise a scalar. {@code VARIABLE} copies
     * its operand.
     */
    record Instruction(Operation operation, int target, int left, int right) {}

    /** Rows are the arguments, then the results, then the scratch rows. */
    final int arguments;

    final int results;
    final int rows;
    /** The scalars at their start: room for the scalar arguments, then constants among what is computed. */
    final double[] scalars;

    final Instruction[] once;
    final Instruction[] loops;

    /**
     * Compiles {@code results}, which must use no variables but the arguments.
     *
     * @param scalarArguments variables with one value for all lanes
     * @param rowArguments variables with a value in each lane
     */
    public static Program of(List<Term> scalarArguments, List<Term> rowArguments, List<Term> results) {
        return new Program(new Compiler(scalarArguments, rowArguments, results));
    }

    /** Joins lists of terms. */
    public static List<Term> join(List<List<Term>> lists) {
        return lists.stream().flatMap(List::stream).toList();
    }

    private Program(Compiler compiled) {
        this.arguments = compiled.arguments;
        this.results = compiled.results.size();
        this.rows = compiled.rows;
        this.scalars =
                compiled.scalars.stream().mapToDouble(Double::doubleValue).toArray();
        this.once = compiled.once.toArray(Instruction[]::new);
        this.loops = compiled.loops.toArray(Instruction[]::new);
    }

    public Evaluator evaluator(int lanes) {
        return new Evaluator(this, lanes);
    }

    /** Roughly the work for one lane, in additions. */
    public int cost() {
        return Arrays.stream(loops)
                .mapToInt(loop -> switch (loop.operation()) {
                    case VARIABLE, ADD, SUBTRACT, MULTIPLY, DIVIDE, SQRT, ABS -> 1;
                    case MIN, MAX, LESS, GATE, SIGN, FLOOR, EXP -> 6;
                    default -> 50;
                })
                .sum();
    }

    /** Gives each term a place, and reuses a scratch row after its last use so that the rows stay in the cache. */
    private static final class Compiler {
        final int arguments;
        final List<Term> results;
        final List<Double> scalars = new ArrayList<>();
        final List<Instruction> once = new ArrayList<>();
        final List<Instruction> loops = new ArrayList<>();
        final Map<Term, Integer> places = new HashMap<>();
        final Map<Term, Term> lastUser = new HashMap<>();
        final Map<Term, Integer> resultRows = new HashMap<>();
        final Deque<Integer> free = new ArrayDeque<>();
        int rows;

        Compiler(List<Term> scalarArguments, List<Term> rowArguments, List<Term> results) {
            this.arguments = rowArguments.size();
            this.results = results;
            scalarArguments.forEach(this::placeScalar);
            rowArguments.forEach(term -> places.put(term, rows++));
            results.forEach(term -> resultRows.put(term, rows++));
            List<Term> terms =
                    results.isEmpty() ? List.of() : results.get(0).graph.reachable(results);
            for (Term term : terms) {
                lastUser.put(term.left, term);
                lastUser.put(term.right, term);
            }
            terms.forEach(this::compile);
            for (int i = 0; i < results.size(); i++) {
                int place = placeOf(results.get(i));
                if (place != arguments + i) {
                    loops.add(new Instruction(Operation.VARIABLE, arguments + i, place, place));
                }
            }
        }

        private void compile(Term term) {
            if (term.operation == Operation.CONSTANT) {
                placeScalar(term);
            } else if (!term.isLeaf()) {
                int left = placeOf(term.left);
                int right = placeOf(term.right);
                if (left < 0 && right < 0) {
                    once.add(new Instruction(term.operation, ~placeScalar(term), ~left, ~right));
                    return;
                }
                Stream.of(term.left, term.right)
                        .distinct()
                        .filter(operand -> term.equals(lastUser.get(operand)))
                        .map(this::placeOf)
                        .filter(row -> row >= arguments + results.size())
                        .forEach(free::push);
                Integer result = resultRows.get(term);
                int target = result != null ? result : free.isEmpty() ? rows++ : free.pop();
                places.put(term, target);
                loops.add(new Instruction(term.operation, target, left, right));
            }
        }

        private int placeScalar(Term term) {
            int place = ~scalars.size();
            scalars.add(term.value);
            places.put(term, place);
            return place;
        }

        private int placeOf(Term term) {
            return Objects.requireNonNull(places.get(term), "a variable is not among the arguments");
        }
    }
}
