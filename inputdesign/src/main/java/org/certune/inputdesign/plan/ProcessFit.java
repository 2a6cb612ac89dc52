package org.certune.inputdesign.plan;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.plant.Log;
import org.certune.inputdesign.plan.ProcessModel.Path;
import org.certune.numerics.Columns;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.QuasiNewton;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Series;

/**
 * Fits a {@link ProcessModel} to a log by its whitened free-run errors. The bias, the slopes and each run's start enter
 * linearly. The rest is the <i>shape</i>: ln lag, and then for each path ln (dead time + second lag) and the logit of the
 * dead time's share s in that. A poor log shows the sum but not s, so s has the prior Beta(2, 2), whose mode is a half.
 * Nor does it tell a long lag from a longer one, so the lag has a wide log-normal prior about half the longest run.
 *
 * @param runs {@code [signal][row]} of departures from rest
 * @param drivers the inputs and disturbances that move
 */
record ProcessFit(List<double[][]> runs, int output, int[] drivers, TestNoise noise) {
    private static final int FEWEST_ROWS = 30;

    /** In units of the emulator's noise, which is itself uncertain by a tenth. */
    private static final double LARGEST_RMSE = 1.2;

    /** The shortest time, in steps; the longest lag, in runs; and the ratio of neighbours in a scan. */
    private static final double SHORTEST = 0.2;

    private static final double LONGEST_LAG = 30;
    private static final double SCAN_RATIO = 1.6;
    private static final double LARGEST_LOGIT = 5;

    /** The prior standard deviation of ln lag. */
    private static final double LAG_SPREAD = 1.5;

    /**
     * A model with the squares of its whitened errors.
     *
     * @param noise what they were whitened for
     */
    record Fitted(ProcessModel model, TestNoise noise, double squares, int rows) {
        double rmse() {
            return Math.sqrt(squares / rows);
        }
    }

    /**
     * Empty unless the model explains the output about as well as the emulator, whose {@code noise} in open loop this is.
     * White noise is tried too, since an emulator keeps a drift that its log merely fails to rule out.
     */
    static Optional<Fitted> of(Log log, double[] rest, int output, TestNoise noise) {
        List<double[][]> runs = Series.of(log).mostActive(IdentificationPolicy.SEARCHED_ROWS).runs().stream()
                .map(run -> Tabulate.rows(run.length, signal -> {
                    double[] departures = Tabulate.map(run[signal], value -> value - rest[signal]);
                    return signal == output ? departures : held(departures);
                }))
                .toList();
        if (runs.isEmpty()) {
            return Optional.empty();
        }
        int[] drivers = Tabulate.indices(rest.length, s -> s >= log.signals().ofInput(0) && log.moves(s));
        return Stream.of(noise.white(), noise)
                .map(assumed -> new ProcessFit(runs, output, drivers, assumed).likeliest())
                .filter(fitted -> fitted.rows >= FEWEST_ROWS && fitted.rmse() <= LARGEST_RMSE)
                .min(Comparator.comparingDouble(Fitted::rmse));
    }

    private static double[] held(double[] values) {
        for (int row = 1; row < values.length; row++) {
            values[row] = Double.isNaN(values[row]) ? values[row - 1] : values[row];
        }
        return values;
    }

    /** Each delay is scanned together with the lag, and then the whole shape is refined. */
    private Fitted likeliest() {
        int size = 1 + 2 * drivers.length;
        double longest = longestRun();
        double[] low = Tabulate.values(size, k -> k == 0 || k % 2 == 1 ? Math.log(SHORTEST) : -LARGEST_LOGIT);
        double[] high = Tabulate.values(
                size,
                k -> k == 0 ? Math.log(LONGEST_LAG * longest) : k % 2 == 1 ? Math.log(longest / 2) : LARGEST_LOGIT);
        double[] shape = new double[size];
        for (int sweep = 0; sweep < 2; sweep++) {
            scan(shape, 0, low, high);
            IntStream.range(0, drivers.length).forEach(path -> scan(shape, 1 + 2 * path, low, high));
        }
        return fit(new QuasiNewton(low, high, 60, 0.01)
                .minimize(this::costAndGradient, shape)
                .point());
    }

    private void scan(double[] shape, int k, double[] low, double[] high) {
        double[] values = DoubleStream.iterate(low[k], value -> value <= high[k], value -> value + Math.log(SCAN_RATIO))
                .toArray();
        shape[k] = values[Statistics.argMin(values.length, i -> cost(with(shape, k, values[i])))];
    }

    private static double[] with(double[] shape, int k, double value) {
        double[] changed = shape.clone();
        changed[k] = value;
        return changed;
    }

    private double costAndGradient(double[] shape, double[] gradient) {
        double cost = cost(shape);
        Arrays.setAll(gradient, k -> (cost(with(shape, k, shape[k] + 1e-5)) - cost) / 1e-5);
        return cost;
    }

    /** Minus the log posterior, with the size of the noise profiled out. */
    private double cost(double[] shape) {
        Fitted fitted = fit(shape);
        return fitted.rows * Math.log(fitted.squares) / 2
                + Math.pow((shape[0] - Math.log(longestRun() / 2)) / LAG_SPREAD, 2) / 2
                - Statistics.sum(drivers.length, path -> Math.log(share(shape, path) * (1 - share(shape, path))));
    }

    private double longestRun() {
        return Statistics.max(runs, run -> run[0].length);
    }

    private static double share(double[] shape, int path) {
        return 1 / (1 + Math.exp(-shape[2 + 2 * path]));
    }

    private Fitted fit(double[] shape) {
        double lag = Math.exp(shape[0]);
        List<Path> paths = Tabulate.list(drivers.length, path -> {
            double delay = Math.exp(shape[1 + 2 * path]);
            return new Path(drivers[path], delay * share(shape, path), delay * (1 - share(shape, path)));
        });
        LeastSquares regression = new LeastSquares(1 + paths.size());
        runs.forEach(run -> add(run, Math.exp(-1 / lag), paths, regression));
        LeastSquares.Solution solution = regression.solve(1 + paths.size());
        double[] weights = solution.coefficients();
        return new Fitted(
                new ProcessModel(lag, weights[paths.size()], paths, Arrays.copyOf(weights, paths.size())),
                noise,
                solution.squaredError(),
                regression.rows());
    }

    /** The response to the run's unknown start is projected out of every column (Frisch and Waugh). */
    private void add(double[][] run, double pole, List<Path> paths, LeastSquares regression) {
        int rows = run[output].length;
        int terms = paths.size() + 1;
        double[][] columns = new double[terms + 2][rows];
        double[] arriving = Tabulate.values(paths, path -> run[path.signal()][0]);
        columns[terms] = run[output];
        columns[terms + 1][0] = 1;
        for (int row = 1; row < rows; row++) {
            for (int p = 0; p < arriving.length; p++) {
                arriving[p] = paths.get(p).next(arriving[p], run[paths.get(p).signal()], row - 1);
                columns[p][row] = pole * columns[p][row - 1] + arriving[p];
            }
            columns[terms - 1][row] = pole * columns[terms - 1][row - 1] + 1;
            columns[terms + 1][row] = pole * columns[terms + 1][row - 1];
        }
        double[][] white = Tabulate.rows(columns, noise::whitened);
        double[][] known = Columns.select(white, Tabulate.indices(rows, row -> Double.isFinite(white[terms][row])));
        double[] start = known[terms + 1];
        double norm = Math.max(Double.MIN_NORMAL, Vectors.squares(start));
        for (int k = 0; k <= terms; k++) {
            Vectors.addScaled(-Vectors.dot(known[k], start) / norm, start, known[k]);
        }
        double[] row = new double[known.length];
        for (int t = 0; t < start.length; t++) {
            regression.add(Columns.get(known, t, row), row[terms]);
        }
    }
}
