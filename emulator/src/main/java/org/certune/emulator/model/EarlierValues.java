package org.certune.emulator.model;

import java.util.Arrays;
import org.certune.core.plant.Regressor;

/**
 * Where a filter's state holds the values that the other signals had before a history, each less that signal's first
 * value. They follow the output's own past and its load. Those that are read longest come first, so the state shrinks as the
 * rows pass.
 */
final class EarlierValues {
    private final int first;

    /** For each signal, the places of its values 1, 2 and more rows before the first. */
    private final int[][] places;

    /** {@code lags} is how far back each signal's values are unknown. */
    EarlierValues(int order, int[] lags) {
        first = order + 1;
        places = Arrays.stream(lags).mapToObj(int[]::new).toArray(int[][]::new);
        int next = first;
        for (int lastRow = Arrays.stream(lags).max().orElse(0) - 1; lastRow >= 0; lastRow--) {
            for (int[] signal : places) {
                if (lastRow < signal.length) {
                    signal[signal.length - lastRow - 1] = next++;
                }
            }
        }
    }

    /** The size of the state that is still read at this row. */
    int size(int row) {
        int size = first;
        for (int[] signal : places) {
            size += Math.max(0, signal.length - row);
        }
        return size;
    }

    int[] of(int signal) {
        return places[signal];
    }

    /** Those that each regressor of a transition averages at this row. */
    Reading readAt(int row, Transition transition) {
        return new Reading(
                transition,
                transition.regressors().stream()
                        .map(regressor -> readBy(regressor, row))
                        .toArray(int[][]::new));
    }

    record Reading(Transition transition, int[][] places) {
        void addToArguments(double[] state) {
            for (int r = 0; r < places.length; r++) {
                for (int place : places[r]) {
                    transition.arguments[r] +=
                            state[place] / transition.regressors().get(r).width();
                }
            }
        }

        /** Adds those of the transition's last evaluation. */
        void addSlopes(double[] slopes) {
            for (int r = 0; r < places.length; r++) {
                for (int place : places[r]) {
                    slopes[place] += transition.slopes[r]
                            / transition.regressors().get(r).width();
                }
            }
        }
    }

    private int[] readBy(Regressor regressor, int row) {
        int[] signal = places[regressor.signal()];
        int to = Math.max(0, Math.min(signal.length, regressor.lastLag() - row));
        return Arrays.copyOfRange(signal, Math.min(to, Math.max(0, regressor.firstLag() - row - 1)), to);
    }
}
