package org.certune.emulator;

import java.util.List;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Workers;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.EmulatorLearner;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.core.plant.Snapshot;
import org.certune.emulator.block.TraitLearner;
import org.certune.emulator.check.CrossValidation;
import org.certune.emulator.check.LongRecord;
import org.certune.emulator.gp.Trend;
import org.certune.emulator.learn.CandidateSet;
import org.certune.emulator.learn.KnownScales;
import org.certune.emulator.learn.OutputLearner;
import org.certune.emulator.model.Baseline;
import org.certune.emulator.model.DataRange;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.PlantModel;
import org.certune.emulator.trait.Traits;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.ActiveRows;
import org.certune.systems.series.Series;
import org.jspecify.annotations.Nullable;

/** Learns a plant from its log, with one Gaussian process for each output. */
record GpLearner(EmulatorOptions options) implements EmulatorLearner {
    private static final String STAGE = "fitting the emulator";

    /** The most rows that the weights of the chosen model are fitted to. */
    private static final int FITTED_ROWS = 20_000;

    @Override
    public Emulator fit(Log log, Workers workers, Progress progress) {
        Signals signals = log.signals();
        options.check(signals);
        Baseline baseline = new Baseline(signals, log.period(), options.prior());
        options.prior().ifPresent(prior -> InputException.within("prior", () -> prior.mean(signals, log.period())));
        progress.advance(STAGE, 0, 2);
        boolean automatic =
                options.mean() == Trend.LINEAR && options.hyperparameters().isEmpty();
        InputRamps ramps = automatic ? InputRamps.of(log) : new InputRamps(new double[0]);
        List<double[][]> runs = ramps.held(log.runs());
        Series logged = Series.of(
                runs, Series.summaries(runs, signals.count()), signals.outputs().size());
        List<TraitLearner.Result> rivals =
                automatic ? new TraitLearner(signals, options.prior().isEmpty(), workers).learn(logged) : List.of();
        progress.advance(STAGE, 1, 2);
        Emulator emulator = rivals.isEmpty()
                ? fit(baseline, logged, logged, null, ramps, workers)
                : TraitValidation.choose(
                        rivals, found -> fit(baseline, logged, found.inner(), found.traits(), ramps, workers));
        progress.advance(STAGE, 2, 2);
        return emulator;
    }

    /** {@code series} is the log as the smooth dynamics see it under the traits. */
    private GpEmulator.Validated fit(
            Baseline baseline,
            Series logged,
            Series series,
            @Nullable Traits traits,
            InputRamps ramps,
            Workers workers) {
        Signals signals = baseline.signals();
        DataRange range = DataRange.of(series, signals.outputs().size());

        int outputs = signals.outputs().size();
        Series checked = series.mostActive(IdentificationPolicy.SEARCHED_ROWS);
        List<CandidateSet> candidates =
                workers.map(outputs, output -> candidates(checked, baseline, output, options, workers));
        int transitions = series.samples();
        var firsts = candidates.stream()
                .map(output -> List.of(output.preferred().model()))
                .toList();
        PlantModel first = new PlantModel(baseline, firsts, range, options.sampling(transitions));

        boolean longer = series.rows() > checked.rows();
        LongRecord record = new LongRecord(series.mostActive(FITTED_ROWS));
        CrossValidation selected = CrossValidation.of(checked, first, candidates, workers)
                .limitHorizon()
                .chooseSaturation()
                .selectModels();
        CrossValidation chosen = (longer ? selected.confirm(record) : selected)
                .withTies()
                .calibrate(output -> !known(options, signals, output).complete());
        PlantModel plant = longer ? chosen.plant(record) : chosen.plant();
        var fits = plant.outputs().stream()
                .map(committee -> committee.stream().map(OutputModel::fit).toList())
                .toList();
        var snapshot = new GpSnapshot(signals, baseline.period(), transitions, fits, plant.range(), traits, ramps);
        return new GpEmulator.Validated(
                snapshot,
                plant,
                traits != null && traits.shown()
                        ? TraitValidation.of(
                                chosen,
                                traits,
                                logged.keeping(ActiveRows.of(series, IdentificationPolicy.SEARCHED_ROWS)),
                                workers)
                        : chosen.result());
    }

    @Override
    public Emulator restore(Snapshot.Reader stored) {
        GpSnapshot snapshot = stored.read(GpSnapshot.VERSION, GpSnapshot.class);
        Baseline baseline = new Baseline(snapshot.signals(), snapshot.period(), options.prior());
        var models = snapshot.outputs().stream()
                .map(committee -> committee.stream().map(OutputModel::of).toList())
                .toList();
        return new GpEmulator(
                snapshot, new PlantModel(baseline, models, snapshot.range(), options.sampling(snapshot.transitions())));
    }

    private static CandidateSet candidates(
            Series series, Baseline baseline, int output, EmulatorOptions options, Workers workers) {
        Signals signals = baseline.signals();
        var learner = new OutputLearner(
                series, baseline, output, options.structure(signals, output), options.kernels(), workers);
        KnownScales known = known(options, signals, output);
        boolean exact = options.mean() != Trend.LINEAR || !known.equals(KnownScales.NONE);
        return exact ? learner.exact(options.mean(), known) : learner.candidates();
    }

    private static KnownScales known(EmulatorOptions options, Signals signals, int output) {
        return options.hyperparameters().getOrDefault(signals.outputs().get(output), KnownScales.NONE);
    }
}
