package org.certune.monitoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.Words;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Controller;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Reading;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * Whether the logged inputs are those of the certified controller. It is replayed on the logged readings, in short
 * windows that each start from the logged inputs, so that rounding in the log does not build up.
 *
 * @param mismatch the distance between its moves and the logged ones, as a share of the larger; the median over windows
 * @param size the logged moves as a multiple of its own
 */
public record ControllerMatch(Kind kind, Optional<Double> mismatch, Optional<Double> size) {
    private static final int WINDOW = 20;
    private static final int MOST_ROWS = 4000;

    /** Room for a log's rounding. */
    private static final double SAME = 0.05;

    /** Room for a control system that scans faster than the certified period. */
    private static final double NEAR = 0.3;

    /** Who moved the inputs. */
    public enum Kind {
        CERTIFIED,
        /** The certified one at another scan rate, or one with slightly other settings. */
        SIMILAR,
        OTHER,
        /** The inputs mostly stood still, as in manual. */
        NONE,
        /** The log has no set points. */
        UNKNOWN;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** The sums of squares and products of one window's moves. */
    private record Moves(double logged, double own, double product) {
        double mismatch() {
            return Math.sqrt(Math.max(0, logged + own - 2 * product) / Math.max(logged, own));
        }
    }

    /** Each run is {@code [signal][row]}, followed by the set point of each tracked output if the log has them. */
    static ControllerMatch of(Plant plant, ControlLaw law, List<double[][]> runs) {
        List<Moves> windows = new ArrayList<>();
        for (int i = runs.size() - 1, left = MOST_ROWS; i >= 0 && left > 0; left -= runs.get(i--)[0].length) {
            int rows = runs.get(i)[0].length;
            double[][] run = Columns.slice(runs.get(i), Math.max(0, rows - left), rows);
            double[][] own = run.length > plant.signals().count()
                    ? replay(plant, law, run)
                    : new double[plant.limits().size()][run[0].length];
            for (int input = 0; input < own.length; input++) {
                windows.addAll(windows(run[plant.signals().ofInput(input)], own[input]));
            }
        }
        // An input that this controller leaves alone is somebody else's.
        List<Moves> compared = windows.stream().filter(moves -> moves.own > 0).toList();
        if (compared.isEmpty()) {
            return new ControllerMatch(
                    windows.isEmpty() ? Kind.NONE : Kind.UNKNOWN, Optional.empty(), Optional.empty());
        }
        double mismatch = median(compared, Moves::mismatch);
        return new ControllerMatch(
                mismatch <= SAME ? Kind.CERTIFIED : mismatch <= NEAR ? Kind.SIMILAR : Kind.OTHER,
                Optional.of(mismatch),
                Optional.of(median(compared, moves -> Math.sqrt(moves.logged / moves.own))));
    }

    /** Weighted by how far the input moves, since a transient shows a controller better than noise does. */
    private static double median(List<Moves> windows, ToDoubleFunction<Moves> figure) {
        List<Moves> sorted =
                windows.stream().sorted(Comparator.comparingDouble(figure)).toList();
        double left = sorted.stream().mapToDouble(Moves::logged).sum() / 2;
        int place = 0;
        while (left > sorted.get(place).logged) {
            left -= sorted.get(place++).logged;
        }
        return figure.applyAsDouble(sorted.get(place));
    }

    /**
     * Those in which a controller ran throughout: an operator moves an input now and then, and one that is held stands
     * still where more than the log's resolution was asked for. The first window of a long run only warms the replay up.
     */
    private static List<Moves> windows(double[] logged, double[] own) {
        IntToDoubleFunction move = row -> Math.abs(logged[row] - logged[row - 1]);
        double resolution = Statistics.leastStep(logged).orElse(0);
        List<Moves> windows = new ArrayList<>();
        for (int from = logged.length < 3 * WINDOW ? 1 : WINDOW + 1; from + 2 < logged.length; from += WINDOW) {
            int to = Math.min(logged.length, from + WINDOW - 1);
            int[] still = IntStream.range(from + 1, to)
                    .filter(row -> !(move.applyAsDouble(row) > 0))
                    .toArray();
            if (2 * still.length < to - from - 1
                    && IntStream.of(still).noneMatch(row -> Math.abs(own[row] - own[row - 1]) > 2 * resolution)) {
                windows.add(moves(Arrays.copyOfRange(logged, from, to), Arrays.copyOfRange(own, from, to)));
            }
        }
        return windows;
    }

    private static Moves moves(double[] logged, double[] own) {
        double[] left = Statistics.centred(logged);
        double[] right = Statistics.centred(own);
        Moves moves = new Moves(Vectors.dot(left, left), Vectors.dot(right, right), Vectors.dot(left, right));
        return Double.isFinite(moves.product) && Arrays.stream(own).distinct().count() > 1 ? moves : new Moves(0, 0, 0);
    }

    /** The controller's answers, {@code [input][row]}; NaN on a row that lacks a value, after which it starts afresh. */
    private static double[][] replay(Plant plant, ControlLaw law, double[][] run) {
        Signals signals = plant.signals();

        int[] tracked = plant.tracked().stream().mapToInt(output -> output).toArray();
        double[][] own = new double[signals.inputs().size()][run[0].length];
        double[] inputs = new double[own.length];
        Controller controller = null;
        for (int row = 0; row < run[0].length; row++) {
            double[] now = Columns.get(run, row);
            double[] before = Columns.get(run, Math.max(0, row - 1));
            if (!Double.isFinite(
                    Arrays.stream(now).sum() + Arrays.stream(before).sum())) {
                controller = null;
                Arrays.fill(inputs, Double.NaN);
            } else {
                if (controller == null || row % WINDOW == 0) {
                    System.arraycopy(before, signals.ofInput(0), inputs, 0, inputs.length);
                }
                controller = controller == null ? law.start(plant) : controller;
                double[][] setpoints = new double[law.preview() + 1][];
                for (int ahead = 0; ahead < setpoints.length; ahead++) {
                    double[] later = Columns.get(run, Math.min(row + ahead, run[0].length - 1));
                    setpoints[ahead] = Tabulate.filled(signals.ofInput(0), Double.NaN);
                    for (int i = 0; i < tracked.length; i++) {
                        setpoints[ahead][tracked[i]] = later[signals.count() + i];
                    }
                }
                double[] disturbances = Arrays.copyOfRange(now, signals.ofDisturbance(0), signals.count());
                controller.step(new Reading(Arrays.copyOf(now, signals.ofInput(0)), disturbances, setpoints), inputs);
                Arrays.setAll(inputs, input -> plant.limits().get(input).clamp(inputs[input]));
            }
            Columns.set(own, row, inputs);
        }
        return own;
    }
}
