package org.certune.emulator.block;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.certune.core.Seed;
import org.certune.emulator.trait.InputTraits;
import org.certune.emulator.trait.Resonance;
import org.certune.emulator.trait.Transport;
import org.certune.emulator.trait.Valve;
import org.certune.systems.series.Series;
import org.jspecify.annotations.Nullable;

/** Turns the block models into one input's traits, with their uncertainty. */
final class InputPosterior {
    private static final int DRAWS = 30;

    /** A better damped mode, or one that makes up over half of the output, is left to the dynamics. */
    private static final double MOST_DAMPING = 0.2;

    private static final double MOST_RINGING = 0.5;

    /** A dead time that changes by fewer steps is left to the dynamics. */
    private static final double LEAST_TRANSPORT = 1;

    private InputPosterior() {}

    /** An input's traits are those in the output that it moves most clearly. */
    static InputTraits of(int signal, List<Optional<BlockFit>> fits) {
        List<BlockFit> driven = fits.stream()
                .flatMap(Optional::stream)
                .filter(fit -> fit.model().drivers().contains(signal))
                .toList();
        return driven.stream()
                .max(Comparator.comparingDouble(fit -> effect(fit, signal)))
                .map(fit -> of(fit, fit.model().drivers().indexOf(signal), driven.size() == 1))
                .orElse(InputTraits.NONE);
    }

    /** A mode or a transport would act on every output, so it is a trait only if the input moves one {@code alone}. */
    private static InputTraits of(BlockFit fit, int driver, boolean alone) {
        Valve valve = fit.model().valve(driver);
        Resonance mode = fit.model().mode(driver);
        Transport transport = alone ? transport(fit, driver) : null;
        boolean sound = valve.ideal() && !mode.rings();
        if (sound && transport == null && !fit.adequate() && fit.looksMisfit()) {
            // The dynamics' own calibration covers a misfit this large, within which no test means anything.
            return InputTraits.NONE;
        }
        ScoreTest test = new ScoreTest(fit);
        RandomGenerator random =
                new Seed(fit.model().drivers().get(driver)).derive("traits").generator();
        List<BlockModel> draws = sound ? List.of() : fit.draws(DRAWS, random);
        ValveSearch valves = valve.ideal() ? new ValveSearch(test, driver) : ValveSearch.about(fit, driver);
        boolean kept = alone && isMinor(fit, mode);
        List<Resonance> modes = !mode.rings()
                ? new ModeSearch(test, driver).unseen(random)
                : kept ? draws.stream().map(model -> model.mode(driver)).toList() : List.of(Resonance.NONE);
        List<Valve> drawn = valve.ideal() ? valves.unseen() : valves.posterior(draws);
        double start = valve.ideal() ? valves.start() : 0;
        return new InputTraits(
                valve,
                drawn,
                valves.gains(drawn, start),
                start,
                kept ? mode : Resonance.NONE,
                modes,
                transport,
                leverage(fit, driver));
    }

    private static @Nullable Transport transport(BlockFit fit, int driver) {
        if (!fit.model().has(ModelBlock.TRANSPORT, driver)) {
            return null;
        }
        Transport found = fit.filter().transport(fit.model(), driver);
        return found.logged().getMax() - found.logged().getMin() > LEAST_TRANSPORT ? found : null;
    }

    /** An output that is all ringing changes by ω of its spread in a step. */
    private static boolean isMinor(BlockFit fit, Resonance mode) {
        Series.Summary output = fit.filter().series().summary(fit.filter().output());
        double ringing = 2 * Math.PI / mode.period() * output.spread();
        return mode.rings() && mode.damping() < MOST_DAMPING && output.step() < MOST_RINGING * ringing;
    }

    /** An integrating plant is followed for as long as the log's longest run. */
    private static double leverage(BlockFit fit, int driver) {
        double halfRange =
                fit.filter().ranges().get(fit.model().drivers().get(driver)).width() / 2;
        double leak = Math.max(
                fit.model().get(BlockTerm.LEAK, 0), 1.0 / fit.filter().series().longestRun());
        return Math.abs(fit.model().get(BlockTerm.GAIN, driver))
                / halfRange
                / leak
                / Math.sqrt(fit.pass().variance());
    }

    private static double effect(BlockFit fit, int signal) {
        int driver = fit.model().drivers().indexOf(signal);
        BlockModel deaf = fit.model().with(BlockTerm.GAIN, driver, 0).with(BlockTerm.BILINEAR, driver, 0);
        return fit.with(deaf).cost() - fit.cost();
    }
}
