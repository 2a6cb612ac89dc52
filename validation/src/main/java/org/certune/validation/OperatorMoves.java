package org.certune.validation;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.certune.core.plant.Log;
import org.certune.core.plant.LoopStretch;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/** What a log's set-point and mode columns show of the moves that were made from outside its loops. */
final class OperatorMoves {
    /** The share of an output's variance that its set point must account for. */
    private static final double FOLLOWED = 0.5;
    /** A set point that turns round in more than this share of rows comes from a controller, and may be feedback. */
    private static final double RESTLESS = 0.05;

    private OperatorMoves() {}

    /** Whether as many set points as there are inputs were moved, and their outputs followed them. */
    static boolean exciteEveryInput(Log log) {
        return !log.operation().isEmpty()
                && log.operation().get(0).setpoints().size()
                        >= log.signals().inputs().size()
                && log.operation().get(0).setpoints().keySet().stream().allMatch(output -> isFollowed(log, output));
    }

    /** Whether the columns show that the input never moved in manual, and no set point did while it was in automatic. */
    static boolean neverReach(Log log, int input) {
        return !log.operation().isEmpty()
                && log.operation().stream().allMatch(stretch -> {
                    Boolean automatic = stretch.automatic().get(input);
                    return automatic != null
                            && stretch.setpoints().size() >= stretch.automatic().size()
                            && (automatic
                                    ? stretch.setpoints().values().stream().allMatch(OperatorMoves::holds)
                                    : holds(stretch.signals()[log.signals().ofInput(input)]));
                });
    }

    /** A set point that tracks the measurement, as many do in manual, is no move of its own, and ends a piece. */
    private static boolean isFollowed(Log log, int output) {
        double outputScatter = 0;
        double errorScatter = 0;
        long rows = 0;
        long turns = 0;
        List<LoopStretch> automatic = log.operation().stream()
                .filter(stretch -> !stretch.automatic().containsValue(false))
                .toList();
        for (LoopStretch stretch : automatic) {
            double[] setpoint = Objects.requireNonNull(stretch.setpoints().get(output));
            double[] measured = stretch.signals()[output];
            double direction = 0;
            for (int from = 1, to = 1; to <= measured.length; to++) {
                if (to == measured.length || (moves(setpoint, to) && setpoint[to] == measured[to])) {
                    int[] known = IntStream.range(from, to)
                            .filter(row -> Double.isFinite(measured[row] - setpoint[row]))
                            .toArray();
                    outputScatter += scatter(Tabulate.values(known, row -> measured[row]));
                    errorScatter += scatter(Tabulate.values(known, row -> measured[row] - setpoint[row]));
                    rows += known.length;
                    from = to + 1;
                } else if (moves(setpoint, to) && Math.signum(setpoint[to] - setpoint[to - 1]) != direction) {
                    direction = Math.signum(setpoint[to] - setpoint[to - 1]);
                    turns++;
                }
            }
        }
        return turns <= RESTLESS * rows && errorScatter < (1 - FOLLOWED) * outputScatter;
    }

    /** The sum of squares about the mean. */
    private static double scatter(double[] values) {
        return Vectors.squares(Statistics.centred(values));
    }

    private static boolean holds(double[] values) {
        return Statistics.leastStep(values).isEmpty();
    }

    private static boolean moves(double[] values, int row) {
        return Math.abs(values[row] - values[row - 1]) > 0;
    }
}
