package org.certune.systems;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.loop.LinearLaw;
import org.certune.core.plant.LocalModel;

/**
 * A linear system as difference equations, vᵢ[k] = Σⱼ Σₗ coefficients[i][j][l]·vⱼ[k − l]. Each of the first variables
 * has an equation, and the others are the system's inputs. In this form a dead time costs a coefficient, not a state.
 */
public record LinearSystem(double[][][] coefficients) {
    /** A plant, whose variables are its signals. */
    public static LinearSystem of(LocalModel plant) {
        return new LinearSystem(Stream.of(plant.slopes())
                .map(row -> Stream.of(row).map(slopes -> delayed(1, slopes)).toArray(double[][]::new))
                .toArray(double[][][]::new));
    }

    /** A controller, whose variables are the plant's inputs, the states that it cannot do without, and the readings. */
    public static LinearSystem of(LinearLaw law) {
        int inputs = law.d().length;
        double[][][] rows = new double[inputs + law.a().length][][];
        Arrays.setAll(
                rows,
                i -> i < inputs
                        ? row(inputs, 0, law.c()[i], law.d()[i])
                        : row(inputs, 1, law.a()[i - inputs], law.b()[i - inputs]));
        return withoutDelayStates(rows, inputs);
    }

    /** How many variables have an equation. */
    public int equations() {
        return coefficients.length;
    }

    /** The longest lag in the equations {@code from} to {@code to}, exclusive; at least 1. */
    public int longestLag(int from, int to) {
        return Arrays.stream(coefficients, from, to)
                .flatMap(Stream::of)
                .mapToInt(lags -> lags.length - 1)
                .reduce(1, Math::max);
    }

    /**
     * A plant's matrices in the observer form, x[k+1] = a·x[k] + b·u[k] and y[k] = c·x[k]. Each output heads a chain of
     * states, in which state i holds what the past adds to that output i steps on. Empty past {@code mostStates}.
     */
    public Optional<LinearLaw> stateSpace(int mostStates) {
        int outputs = equations();
        int inputs = coefficients[0].length - outputs;
        int[] heads = new int[outputs + 1];
        Arrays.setAll(heads, output -> output == 0 ? 0 : heads[output - 1] + longestLag(output - 1, output));
        int states = heads[outputs];
        if (states > mostStates) {
            return Optional.empty();
        }
        LinearLaw form = new LinearLaw(
                new double[states][states],
                new double[states][inputs],
                new double[outputs][states],
                new double[outputs][inputs]);
        for (int output = 0; output < outputs; output++) {
            form.c()[output][heads[output]] = 1;
            for (int state = heads[output] + 1; state < heads[output + 1]; state++) {
                form.a()[state - 1][state] = 1;
            }
            for (int j = 0; j < outputs + inputs; j++) {
                for (int lag = 1; lag < coefficients[output][j].length; lag++) {
                    double[] row = (j < outputs ? form.a() : form.b())[heads[output] + lag - 1];
                    row[j < outputs ? heads[j] : j - outputs] = coefficients[output][j][lag];
                }
            }
        }
        return Optional.of(form);
    }

    private static double[][] row(int inputs, int lag, double[] ofStates, double[] ofReadings) {
        return Stream.of(new double[inputs], ofStates, ofReadings)
                .flatMapToDouble(Arrays::stream)
                .mapToObj(gain -> delayed(lag, gain))
                .toArray(double[][]::new);
    }

    /** Trailing zeros are left off, so that a variable with no effect has no coefficients. */
    private static double[] delayed(int lag, double... coefficients) {
        int length = coefficients.length;
        while (length > 0 && coefficients[length - 1] == 0) {
            length--;
        }
        double[] delayed = new double[length == 0 ? 0 : lag + length];
        System.arraycopy(coefficients, 0, delayed, delayed.length - length, length);
        return delayed;
    }

    /**
     * Substitutes away each state that does not depend on itself, such as a stored past input. That changes no pole
     * and no response, and a long memory then costs no more than a dead time.
     */
    private static LinearSystem withoutDelayStates(double[][][] rows, int firstState) {
        boolean[] gone = new boolean[rows[0].length];
        for (int state = rows.length - 1; state >= firstState; state--) {
            gone[state] = rows[state][state].length == 0;
            for (int i = 0; gone[state] && i < rows.length; i++) {
                double[] factor = rows[i][state];
                for (int j = 0; !gone[i] && factor.length > 0 && j < gone.length; j++) {
                    rows[i][j] = gone[j] ? rows[i][j] : plusProduct(rows[i][j], factor, rows[state][j]);
                }
            }
        }
        int[] kept = IntStream.range(0, gone.length).filter(j -> !gone[j]).toArray();
        return new LinearSystem(IntStream.of(kept)
                .filter(i -> i < rows.length)
                .mapToObj(i -> IntStream.of(kept).mapToObj(j -> rows[i][j]).toArray(double[][]::new))
                .toArray(double[][][]::new));
    }

    /** Of two polynomials, each by its coefficients from the constant up. */
    public static double[] product(double[] left, double[] right) {
        return plusProduct(new double[0], left, right);
    }

    private static double[] plusProduct(double[] sum, double[] left, double[] right) {
        if (right.length == 0) {
            return sum;
        }
        double[] result = Arrays.copyOf(sum, Math.max(sum.length, left.length + right.length - 1));
        for (int l = 0; l < left.length; l++) {
            for (int r = 0; r < right.length; r++) {
                result[l + r] += left[l] * right[r];
            }
        }
        return result;
    }
}
