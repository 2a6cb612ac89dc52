package org.certune.emulator;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.plant.PriorPlant;
import org.certune.core.plant.Signals;
import org.certune.emulator.gp.Trend;
import org.certune.emulator.learn.KnownScales;
import org.certune.emulator.model.Sampling;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;

/** The options of the {@code gp} emulator. Whatever is left out is chosen from the log. */
public record EmulatorOptions(
        @Help("How many past values of every signal the next output depends on; 1 if the outputs are the whole state.")
        Optional<Integer> lags,

        @Help("Each input's or disturbance's dead time in steps, where lags is given.")
        Map<String, Integer> delays,

        @Help("The kernel.") Optional<RadialKernel> kernel,

        @Help("The prior mean. Zero and constant are of the next value, or of the prior plant model's error.")
        @Default("linear")
        Trend mean,

        @Help("The most standard deviations in one draw of an exact sample path.") @Default("3")
        double truncation,

        @Help("How far the plant's gain may differ from the log's, as a relative standard deviation.") @Default("0.04")
        double gainError,

        @Help("Known hyperparameters, by output. Such an output gets an exact Gaussian process.")
        Map<String, KnownScales> hyperparameters,

        @Help("A first-principles model, whose error is learnt.")
        Optional<PriorPlant> prior) {
    private static final int MOST_LAGS = 20;
    private static final int LONGEST_DELAY = 1000;

    public EmulatorOptions {
        InputException.require(
                lags.stream().allMatch(count -> count >= 1 && count <= MOST_LAGS),
                "lags",
                "must be from 1 to " + MOST_LAGS + "; leave it out to have lags and dead times chosen from the log");
        InputException.require(
                delays.isEmpty() || lags.isPresent(),
                "delays",
                "needs lags too; leave both out to have them chosen from the log");
        delays.forEach((name, steps) -> InputException.require(
                steps >= 0 && steps <= LONGEST_DELAY,
                "delays." + name,
                "must be from 0 to " + LONGEST_DELAY + " steps"));
        InputException.require(truncation >= 1, "truncation", "must be at least 1 standard deviation; 3 is usual");
        InputException.require(gainError >= 0 && gainError <= 1, "gainError", "must be from 0 to 1; 0.1 means 10%");
    }

    /** Refuses names and sizes that do not suit these signals. */
    void check(Signals signals) {
        delays.keySet()
                .forEach(name -> InputException.require(
                        signals.signal(name, "delays." + name)
                                >= signals.outputs().size(),
                        "delays." + name,
                        "only an input or a disturbance has a dead time"));
        hyperparameters.forEach((name, known) -> {
            signals.output(name, "hyperparameters." + name);
            String key = "hyperparameters." + name + ".lengthScales";
            int given = known.lengthScales().size();
            int regressors = lags.orElse(1) * signals.count();
            InputException.require(
                    given == 0 || lags.isPresent(), key, "needs emulator.lags, which fixes the regressors");
            InputException.require(
                    given <= 1 || given == regressors,
                    key,
                    "needs " + regressors + " values, one for each lag of " + String.join(", ", signals.all())
                            + ", but has " + given);
        });
    }

    /** The structure that {@code lags} and {@code delays} fix, if they do. */
    Optional<Structure> structure(Signals signals, int output) {
        List<String> names = signals.all();
        return lags.map(count -> new Structure(
                output, Tabulate.list(names.size(), s -> Taps.of(s, delays.getOrDefault(names.get(s), 0), count))));
    }

    Sampling sampling(int transitions) {
        return new Sampling(truncation, gainError, transitions);
    }

    /** The kernels to choose among, the default first. */
    List<RadialKernel> kernels() {
        return kernel.map(List::of)
                .orElse(List.of(RadialKernel.MATERN52, RadialKernel.MATERN32, RadialKernel.SQUARED_EXPONENTIAL));
    }
}
