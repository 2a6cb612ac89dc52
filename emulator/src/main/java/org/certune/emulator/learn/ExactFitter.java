package org.certune.emulator.learn;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.Regressor;
import org.certune.emulator.gp.Expansion;
import org.certune.emulator.gp.GaussianProcess;
import org.certune.emulator.gp.GpFitter;
import org.certune.emulator.gp.Hyperparameters;
import org.certune.emulator.gp.Observations;
import org.certune.emulator.gp.ScalePrior;
import org.certune.emulator.gp.Trend;
import org.certune.emulator.model.Baseline;
import org.certune.emulator.model.Coordinates;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.OutputFit;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.Structure;
import org.certune.numerics.Columns;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/** Fits an exact Gaussian process to the logged transitions, taking the readings as the state. */
record ExactFitter(Baseline baseline, Structure structure, Trend trend, KnownScales known) {
    /** The most rows that hyperparameters are fitted to, and that the process is conditioned on. */
    private static final int SEARCHED_ROWS = 600;

    private static final int CONDITIONED_ROWS = 2000;

    CandidateModel fit(Series series, List<RadialKernel> kernels, Workers workers) {
        Coordinates coordinates = known.lengthScales().isEmpty()
                ? Coordinates.differences(structure, series)
                : Coordinates.plain(structure.size());
        Observations data = observe(series.mostActive(SEARCHED_ROWS), coordinates);
        InputException.require(data.count() > 0, "lags", "no run of the log is long enough for these lags; use fewer");
        double spread = Columns.spread(
                data.targets(), series.summary(structure.output()).spread());
        List<ScalePrior> lengths = lengthScales(data);
        ScalePrior signal =
                known.signalSd().map(ScalePrior::known).orElse(new ScalePrior(1e-5, 1e3, 0.3, 3).times(spread));
        ScalePrior noise = known.noiseSd()
                .map(sd -> ScalePrior.known(Math.max(sd, 1e-9 * spread)))
                .orElse(new ScalePrior(2e-4, 2, 0.03, 3).times(spread));
        // The kernels' searches stand in for each other's restarts.
        int restarts = kernels.size() > 1 ? 0 : 1;
        List<GaussianProcess> fits = workers.map(
                kernels.size(),
                i -> new GpFitter(kernels.get(i), trend, lengths, signal, noise)
                        .fit(data, restarts, new Seed(i).generator()));
        int best = Statistics.argMin(fits.size(), i -> -fits.get(i).logLikelihood());
        Hyperparameters scales = fits.get(best).hyperparameters();
        Function<Series, OutputModel> condition = part -> {
            var process = new GaussianProcess.Stored(
                    kernels.get(best), trend, scales, observe(part.mostActive(CONDITIONED_ROWS), coordinates));
            Noise residual = new Noise(0, scales.noiseSd(), 0, 1);
            return OutputModel.of(new OutputFit(structure, incremental(), coordinates, residual, 0, process, null));
        };
        return new CandidateModel(condition.apply(series), condition);
    }

    /** Whether a log is short enough to be fitted whole, and has a transition with all its regressors. */
    boolean suits(Series series) {
        return series.rows() <= SEARCHED_ROWS
                && observe(series, Coordinates.plain(structure.size())).count() > 0;
    }

    private boolean incremental() {
        return trend == Trend.LINEAR;
    }

    private List<ScalePrior> lengthScales(Observations data) {
        return known.lengthScales().isEmpty()
                ? Arrays.stream(data.points())
                        .map(row -> new ScalePrior(0.05, 1e3, 2, 2).times(Columns.spread(row, 1)))
                        .toList()
                : known.lengthScales().stream().map(ScalePrior::known).toList();
    }

    /** The transitions in which nothing is missing or guessed. */
    private Observations observe(Series series, Coordinates coordinates) {
        List<Regressor> regressors = baseline.regressors(structure);
        double[] readings = series.measured(structure.output());
        int[] rows = IntStream.range(0, series.rows())
                .filter(row -> series.informs(structure.output(), row))
                .filter(row ->
                        regressors.stream().allMatch(regressor -> series.imputationVariance(regressor, row) == 0))
                .toArray();
        Expansion.Evaluator given = baseline.evaluator(structure, incremental());
        double[][] points = new double[coordinates.size()][rows.length];
        double[] targets = new double[rows.length];
        Coordinates.Sparse map = coordinates.sparse();
        double[] point = new double[coordinates.size()];
        for (int i = 0; i < rows.length; i++) {
            int row = rows[i];
            double[] arguments = Tabulate.values(regressors, regressor -> series.value(regressor, row));
            map.apply(arguments, point);
            Columns.set(points, i, point);
            targets[i] = readings[row + 1] - given.at(arguments, new double[arguments.length]);
        }
        return Observations.of(points, targets);
    }
}
