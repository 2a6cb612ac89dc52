package org.certune.validation;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.Log;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Snapshot;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.ForwardingPredictor;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Sensor;
import org.certune.systems.series.Series;

/**
 * An emulator whose paths are less certain where its log never was, and say when they go too far.
 *
 * @param coverage by signal
 * @param sensors by output
 * @param integrating the outputs whose level does not act on their rate, so that it tells little of the plant
 */
public record CoveredEmulator(
        Emulator inner,
        List<Coverage> coverage,
        List<Sensor> sensors,
        List<Interaction> interactions,
        Set<Integer> integrating)
        implements Emulator, ForwardingPredictor {

    public static CoveredEmulator of(Emulator emulator, Log log) {
        Series series = Series.of(log);
        int outputs = log.signals().outputs().size();
        List<Coverage> coverage = Tabulate.list(series.signals(), s -> Coverage.of(series, s, s < outputs));
        return new CoveredEmulator(
                emulator,
                coverage,
                Tabulate.list(outputs, s -> series.summary(s).sensor()),
                Interaction.of(series, log.signals(), coverage),
                integrating(emulator, series));
    }

    /** Those whose slowest time constant, Σ (lag + 1)·a / (1 − Σ a), is beyond what the log could tell from none. */
    static Set<Integer> integrating(Emulator emulator, Series series) {
        LocalModel local = LocalModel.ofMean(emulator, series.means());
        return IntStream.range(0, local.next().length)
                .filter(output -> {
                    double[] own = local.slopes()[output][output];
                    double meanLag = Statistics.sum(own.length, lag -> (lag + 1) * own[lag]);
                    return Math.abs(1 - local.lastingSlope(output, output)) * series.samples()
                            < IdentificationPolicy.FEWEST_CYCLES * meanLag;
                })
                .boxed()
                .collect(Collectors.toSet());
    }

    @Override
    public SamplePaths paths(PathStart start) {
        return new Excursions(this, start);
    }

    @Override
    public double[][] withHeldInputs(double[][] run) {
        return inner.withHeldInputs(run);
    }

    @Override
    public String describe() {
        return inner.describe();
    }

    @Override
    public Snapshot snapshot() {
        return inner.snapshot();
    }

    @Override
    public Snapshot meanSnapshot() {
        return inner.meanSnapshot();
    }
}
