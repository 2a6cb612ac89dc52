package org.certune.monitoring;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.Log;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.Signals;
import org.certune.numerics.Tabulate;
import org.certune.systems.local.LocalAnalysis;
import org.certune.systems.local.LocalBehavior;
import org.certune.systems.series.Series;

/**
 * Estimates from a later record how the plant differs from its emulator.
 *
 * @param first the errors on the log that the emulator was learnt from
 * @param logged their size by output; {@code simulated} is the same in certifying scenarios
 * @param leavesOffset whether a constant on a reading would leave the controller an error
 */
record ChangeEstimator(
        CertifiedLoop certified,
        LocalBehavior behavior,
        PredictionErrors first,
        List<ErrorLevels> logged,
        List<ErrorLevels> simulated,
        boolean leavesOffset,
        Workers workers) {
    /** The size of the offset by which its effect is measured, in spreads of the output. */
    private static final double PROBE = 0.01;

    /** The {@code runs} are a few scenarios on the certified plant. */
    static ChangeEstimator of(CertifiedLoop certified, List<Trajectory> runs, Workers workers) {
        Set<String> tracked = Set.copyOf(certified.loop().plant().trackedNames());
        Predictor plant = certified.emulator();
        double[] rest = certified.rest();
        Log original = certified.log();
        Seed seed = certified.loop().seed();
        LocalBehavior behavior = LocalAnalysis.of(
                        plant, original, rest, tracked, LocalAnalysis.FEW_PLANTS, seed, workers)
                .behavior();
        Series log = Activity.latest(Series.of(original));
        PredictionErrors first = new PredictionErrors(plant, ChangeModel.of(original, behavior), rest, log);
        Series scenarios =
                Series.of(runs.stream().map(Trajectory::values).toList(), Tabulate.list(log.signals(), log::summary));
        double[] none = new double[first.model().size()];
        List<ErrorLevels> simulated = levels(first.of(Activity.latest(scenarios)), none);
        boolean offset = CertifiedLoop.leavesOffset(runs);
        return new ChangeEstimator(certified, behavior, first, levels(first, none), simulated, offset, workers);
    }

    /** Joins later runs: the plant's signals and then the set points, which stand still where a run has none. */
    Series join(List<double[][]> later) {
        List<Series.Summary> summaries = Stream.concat(
                        IntStream.range(0, first.record().signals()).boxed(),
                        certified.loop().plant().tracked().stream())
                .map(first.record()::summary)
                .toList();
        UnaryOperator<double[][]> padded = run -> Tabulate.rows(
                summaries.size(), signal -> signal < run.length ? run[signal] : new double[run[0].length]);
        return Series.of(later.stream().map(padded).toList(), summaries);
    }

    ChangeEstimate estimate(Series record) {
        PredictionErrors later = first.of(record);
        ChangeModel model = later.model();
        Signals signals = model.signals();
        Set<Integer> fedBack = new OutsideMoves(record, signals).inputsWithout(leastNoise());
        ChangeFit.Evidence evidence = fedBack.size() < signals.inputs().size()
                ? new ChangeFit(later, model, fedBack, workers).run()
                : ChangeFit.Evidence.none(model.size());
        ChangePosterior posterior = ChangePosterior.of(
                model, evidence, certified.loop().seed().derive("posterior").generator());
        List<OutputErrors> outputs = outputs(later, model.unscaled(evidence.best()));
        return new ChangeEstimate(model, behavior, certified.log().period(), evidence, posterior, outputs);
    }

    private List<OutputErrors> outputs(PredictionErrors later, double[] change) {
        List<ErrorLevels> now = levels(later, change);
        List<ErrorLevels> lowered =
                leavesOffset ? levels(later.record(), PredictionErrors.mean(later.byPlant(change, PROBE))) : now;
        return Tabulate.list(now.size(), output -> {
            double biasPerOffset = (now.get(output).bias() - lowered.get(output).bias()) / (PROBE * spread(output));
            return new OutputErrors(
                    now.get(output), logged.get(output), simulated.get(output), spread(output), biasPerOffset);
        });
    }

    /** Over the outputs, each in its own spreads. */
    private double leastNoise() {
        return IntStream.range(0, logged.size())
                .mapToDouble(output -> logged.get(output).noise() / spread(output))
                .filter(Double::isFinite)
                .min()
                .orElse(0);
    }

    private double spread(int output) {
        return first.record().summary(output).spread();
    }

    private static List<ErrorLevels> levels(PredictionErrors errors, double[] change) {
        return levels(errors.record(), errors.mean(change));
    }

    private static List<ErrorLevels> levels(Series record, double[][] errors) {
        return Stream.of(errors).map(output -> ErrorLevels.of(record, output)).toList();
    }
}
