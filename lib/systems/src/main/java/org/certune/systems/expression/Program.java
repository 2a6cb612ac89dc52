package org.certune.systems.expression;

import java.util.Arrays;
import java.util.List;
import org.certune.numerics.Tabulate;

/**
 * Terms compiled to a list of loops over arrays, one lane to an element. What is the same in every lane is computed
 * once. It is immutable; each thread runs it through its own {@link Evaluator}.
 */
public final class Program {
    /**
     * One loop: target = operation(left, right)·factor + offset. An operand that is not negative is a row, and
     * ~operand is otherwise a scalar, as the factor and the offset always are. {@code VARIABLE} passes on its operand.
     */
    record Instruction(Operation operation, int target, int left, int right, int factor, int offset) {}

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
        return new Program(
                rowArguments.size(), results.size(), new Translation(scalarArguments, rowArguments, results));
    }

    /** Joins lists of terms. */
    public static List<Term> join(List<List<Term>> lists) {
        return lists.stream().flatMap(List::stream).toList();
    }

    private Program(int arguments, int results, Translation translation) {
        this.arguments = arguments;
        this.results = results;
        this.rows = translation.rows;
        this.scalars = Tabulate.values(translation.scalars, Double::doubleValue);
        this.once = translation.once.toArray(Instruction[]::new);
        this.loops = translation.loops.toArray(Instruction[]::new);
    }

    public Evaluator evaluator(int lanes) {
        return new Evaluator(this, lanes);
    }

    /** Roughly the work for one lane, in additions. */
    public int cost() {
        return Arrays.stream(loops)
                .mapToInt(loop -> switch (loop.operation()) {
                    case VARIABLE, ADD, SUBTRACT, MULTIPLY -> 1;
                    case DIVIDE, SQRT, ABS -> 3;
                    case MIN, MAX, LESS, GATE, SIGN, FLOOR, EXP -> 8;
                    default -> 60;
                })
                .sum();
    }
}
