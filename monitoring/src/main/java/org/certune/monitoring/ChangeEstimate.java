package org.certune.monitoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.plant.Signals;
import org.certune.monitoring.ChangeModel.Effect;
import org.certune.monitoring.Findings.Change;
import org.certune.monitoring.Findings.Quantity;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.local.LocalBehavior;

/**
 * All that one record says of the plant.
 *
 * @param behavior of the certified plant
 * @param outputs how each output's errors compare with those that were certified
 */
record ChangeEstimate(
        ChangeModel model,
        LocalBehavior behavior,
        double period,
        ChangeFit.Evidence evidence,
        ChangePosterior posterior,
        List<OutputErrors> outputs) {
    /** The log odds at which a change is suspected, established, and beyond what one ill-timed upset can fake. */
    private static final double SUSPECTED = Math.log(10);

    private static final double ESTABLISHED = Math.log(200);
    private static final double PLAIN = 20;

    /** The gain of a signal is shown where its logarithm has at most this standard deviation. */
    private static final double SHOWN = 0.15;

    /** In steps. */
    private static final double SHORT_LAG = 1.5;

    /** The established change; all zeros where there is none. */
    double[] established() {
        return posterior.logOdds() >= ESTABLISHED ? posterior.likeliest() : new double[model.size()];
    }

    /** Whether something seems to have changed, though the record does not establish what. */
    boolean isSuspect() {
        return posterior.logOdds() >= SUSPECTED && posterior.logOdds() < ESTABLISHED;
    }

    /** Whether a change is established that is too large for a load to have imitated. */
    boolean isPlain() {
        return posterior.logOdds() >= PLAIN || outputs.stream().anyMatch(OutputErrors::isNoisier);
    }

    ChangedPlant likeliest(CertifiedLoop certified) {
        return changed(certified, List.of(established()), 0, output -> output.isNoisier() ? output.addedNoise() : 0);
    }

    /** The plants that the record allows. It cannot tell a dead band from stiction, so half have either. */
    ChangedPlant plausible(CertifiedLoop certified) {
        return changed(certified, posterior.draws(), 0.5, OutputErrors::addedNoise);
    }

    private ChangedPlant changed(
            CertifiedLoop certified, List<double[]> changes, double slipping, ToDoubleFunction<OutputErrors> noise) {
        double[] offsets = Tabulate.values(outputs, OutputErrors::offset);
        return new ChangedPlant(
                certified.emulator(), model, changes, slipping, Tabulate.values(outputs, noise), offsets);
    }

    double unexplained() {
        return outputs.stream().mapToDouble(OutputErrors::unexplained).reduce(0, Math::max);
    }

    /** Whether the record pins down the gain from a cause to any output. */
    boolean shows(int cause) {
        int own = model.place(Effect.GAIN, cause);
        return own < 0
                || IntStream.range(0, outputs.size())
                        .map(output -> model.place(Effect.GAIN, output))
                        .anyMatch(place -> {
                            double[] sum = new double[model.size()];
                            sum[own] = model.parameters().get(own).width();
                            sum[place] = model.parameters().get(place).width();
                            return Vectors.dot(sum, ChangeFit.solve(evidence.information(), sum.clone()))
                                    <= SHOWN * SHOWN;
                        });
    }

    /** What is established, in the terms of the certified plant's step responses. */
    List<Change> changes() {
        Signals signals = model.signals();
        double[] change = established();
        List<Change> changes = new ArrayList<>();
        for (LocalBehavior.Pair pair : behavior.pairs()) {
            if (pair.deadTime().isPresent() || pair.kind() == LocalBehavior.Kind.RUNS_AWAY) {
                int cause = signals.all().indexOf(pair.from());
                double gain = model.gain(change, cause)
                        * model.gain(change, signals.all().indexOf(pair.to()));
                double size = pair.gain()
                        .or(pair::slope)
                        .map(LocalBehavior.Estimate::median)
                        .orElse(1.0);
                double deadTime =
                        pair.deadTime().map(LocalBehavior.Estimate::median).orElse(0.0);
                InputChange input = model.input(change, cause, 0);
                // A short lag cannot be told from a dead time.
                double addedLag = input.addedLag() > SHORT_LAG ? input.addedLag() : 0;
                Optional<String> from = Optional.of(pair.from());
                Quantity sized = switch (pair.kind()) {
                    case SETTLES -> Quantity.GAIN;
                    case INTEGRATES -> Quantity.SLOPE;
                    case RUNS_AWAY -> Quantity.GAIN_FACTOR;
                };
                changes.add(new Change(sized, pair.to(), from, size, size * gain));
                double longer = period * (input.newLag() - input.oldLag());
                pair.timeConstant()
                        .map(LocalBehavior.Estimate::median)
                        .ifPresent(lag ->
                                changes.add(new Change(Quantity.TIME_CONSTANT, pair.to(), from, lag, lag + longer)));
                double later = period * (input.delay() + input.addedLag() - addedLag);
                changes.add(new Change(Quantity.DEAD_TIME, pair.to(), from, deadTime, Math.max(0, deadTime + later)));
                changes.add(new Change(Quantity.ADDED_LAG, pair.to(), from, 0, period * addedLag));
            }
        }
        for (int signal = 0; signal < signals.ofDisturbance(0); signal++) {
            String name = signals.all().get(signal);
            double deadBand = 2 * model.value(change, Effect.BACKLASH, signal);
            changes.add(new Change(Quantity.ADDED_DEAD_BAND, name, Optional.empty(), 0, deadBand));
            if (signal < outputs.size()) {
                changes.addAll(outputs.get(signal).changes(name));
            }
        }
        changes.removeIf(one -> one.was() == one.now());
        return changes;
    }
}
