package org.certune.systems.equations;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.certune.core.loop.LinearLaw;
import org.certune.numerics.Tabulate;

/**
 * Drops the states of [a b; c d] that do nothing, since an idle integrator reads as a loop on the edge of stability.
 * It takes only exact steps: states that act only through one weighted sum become that sum, and a state goes if no
 * measurement reaches it or it reaches no input.
 */
final class StateReduction {
    /** A sum that is this small against its terms is rounding. */
    private static final double ROUNDING = 1e-13;

    private StateReduction() {}

    /** The first {@code order} rows and columns of the matrix, which is overwritten, are the states. */
    static LinearLaw of(double[][] matrix, int order) {
        int[] inputs = IntStream.range(order, matrix.length).toArray();
        int[] outputs = IntStream.range(order, matrix[0].length).toArray();
        List<Integer> states = new ArrayList<>(IntStream.range(0, order).boxed().toList());
        do {
            states.retainAll(linked(states, outputs, (from, to) -> matrix[to][from] != 0));
            states.retainAll(linked(states, inputs, (to, from) -> matrix[to][from] != 0));
        } while (mergeOnePair(matrix, states, inputs));
        int[] kept = states.stream().mapToInt(state -> state).toArray();
        return new LinearLaw(
                part(matrix, kept, kept),
                part(matrix, kept, outputs),
                part(matrix, inputs, kept),
                part(matrix, inputs, outputs));
    }

    /** The states to which a chain of links leads from one of the ends. */
    private static List<Integer> linked(List<Integer> states, int[] ends, BiPredicate<Integer, Integer> link) {
        List<Integer> found = new ArrayList<>(Arrays.stream(ends).boxed().toList());
        for (int next = 0; next < found.size(); next++) {
            for (int state : states) {
                if (link.test(found.get(next), state) && !found.contains(state)) {
                    found.add(state);
                }
            }
        }
        return found;
    }

    /** Where column j is λ times column i, state i becomes xᵢ + λ·xⱼ. */
    private static boolean mergeOnePair(double[][] matrix, List<Integer> states, int[] inputs) {
        int[] rows = IntStream.concat(states.stream().mapToInt(state -> state), IntStream.of(inputs))
                .toArray();
        for (int i : states) {
            int pivot = IntStream.of(rows)
                    .filter(row -> matrix[row][i] != 0)
                    .findFirst()
                    .orElseThrow();
            for (int j : states) {
                double ratio = matrix[pivot][j] / matrix[pivot][i];
                if (j != i && IntStream.of(rows).allMatch(row -> sum(matrix[row][j], -ratio * matrix[row][i]) == 0)) {
                    Arrays.setAll(matrix[i], column -> sum(matrix[i][column], ratio * matrix[j][column]));
                    return states.remove(Integer.valueOf(j));
                }
            }
        }
        return false;
    }

    private static double sum(double a, double b) {
        return Math.abs(a + b) <= ROUNDING * Math.abs(a) ? 0 : a + b;
    }

    private static double[][] part(double[][] matrix, int[] rows, int[] columns) {
        return IntStream.of(rows)
                .mapToObj(row -> Tabulate.values(columns, column -> matrix[row][column]))
                .toArray(double[][]::new);
    }
}
