package org.certune.formula.algebra;

import java.util.Arrays;
import org.certune.numerics.Exponentials;

/**
 * Runs a {@link Program} on one thread. Give the arguments in their order, in as many pieces as suits, then the rows
 * for the results, which must not be among the arguments; then {@link #run}.
 */
public final class Evaluator {
    private final Program program;
    private final double[] scalars;
    private final double[][] rows;
    private final int capacity;
    private int scalarsGiven;
    private int rowsGiven;

    Evaluator(Program program, int capacity) {
        this.program = program;
        this.capacity = capacity;
        this.scalars = program.scalars.clone();
        this.rows = new double[program.rows][];
        for (int row = program.arguments + program.results; row < rows.length; row++) {
            rows[row] = new double[capacity];
        }
    }

    public Evaluator scalars(double[] values) {
        System.arraycopy(values, 0, scalars, scalarsGiven, values.length);
        scalarsGiven += values.length;
        return this;
    }

    public Evaluator row(double[] values) {
        rows[rowsGiven++] = values;
        return this;
    }

    public Evaluator rows(double[][] values) {
        return rows(values, values.length);
    }

    /** Gives the first {@code count} of the rows. */
    public Evaluator rows(double[][] values, int count) {
        for (int i = 0; i < count; i++) {
            rows[rowsGiven++] = values[i];
        }
        return this;
    }

    public void run() {
        run(capacity);
    }

    /** Runs the first {@code lanes} lanes. */
    public void run(int lanes) {
        if (rowsGiven != program.arguments + program.results) {
            throw new IllegalStateException(rowsGiven + " rows given for " + (program.arguments + program.results));
        }
        scalarsGiven = 0;
        rowsGiven = 0;
        for (Program.Instruction step : program.once) {
            scalars[step.target()] = step.operation().apply(scalars[step.left()], scalars[step.right()]);
        }
        for (Program.Instruction step : program.loops) {
            double[] to = rows[step.target()];
            if (step.right() < 0 && step.left() < 0) {
                Arrays.fill(to, 0, lanes, scalars[~step.left()]);
            } else if (step.right() < 0) {
                rowAndScalar(step.operation(), rows[step.left()], scalars[~step.right()], to, lanes);
            } else if (step.left() < 0) {
                scalarAndRow(step.operation(), scalars[~step.left()], rows[step.right()], to, lanes);
            } else {
                rowAndRow(step.operation(), rows[step.left()], rows[step.right()], to, lanes);
            }
        }
    }

    // The common operations have loops of their own, which the JIT turns into vector code.

    private static void rowAndRow(Operation operation, double[] a, double[] b, double[] to, int lanes) {
        switch (operation) {
            case VARIABLE -> System.arraycopy(a, 0, to, 0, lanes);
            case EXP -> Exponentials.exp(a, 0, to, lanes);
            case ADD -> Loops.add(a, b, to, lanes);
            case SUBTRACT -> Loops.subtract(a, b, to, lanes);
            case MULTIPLY -> Loops.multiply(a, b, to, lanes);
            case DIVIDE -> Loops.divide(a, b, to, lanes);
            case SQRT -> Loops.root(a, to, lanes);
            default -> {
                for (int i = 0; i < lanes; i++) {
                    to[i] = operation.apply(a[i], b[i]);
                }
            }
        }
    }

    private static void rowAndScalar(Operation operation, double[] a, double b, double[] to, int lanes) {
        switch (operation) {
            case ADD -> Loops.affine(a, 1, b, to, lanes);
            case SUBTRACT -> Loops.affine(a, 1, -b, to, lanes);
            case MULTIPLY -> Loops.affine(a, b, 0, to, lanes);
            default -> {
                for (int i = 0; i < lanes; i++) {
                    to[i] = operation.apply(a[i], b);
                }
            }
        }
    }

    private static void scalarAndRow(Operation operation, double a, double[] b, double[] to, int lanes) {
        switch (operation) {
            case ADD, MULTIPLY -> rowAndScalar(operation, b, a, to, lanes);
            case SUBTRACT -> Loops.affine(b, -1, a, to, lanes);
            case DIVIDE -> Loops.divideInto(a, b, to, lanes);
            case GATE -> Loops.gate(a, b, to, lanes);
            default -> {
                for (int i = 0; i < lanes; i++) {
                    to[i] = operation.apply(a, b[i]);
                }
            }
        }
    }
}
