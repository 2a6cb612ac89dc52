package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.emulator.model.Vessel;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;

/** Fits a model of order 1 that is driven by a {@link HiddenState}, and that state's own parameters. */
record HiddenStateSearch(StateFitter fitter, List<RadialKernel> kernels) {
    private static final EvidencePolicy POLICY = EvidencePolicy.DEFAULT;
    private static final int ROUNDS = 4;
    private static final int MOVES = 6;

    /** The first step of the compass search, in the logarithm of a time constant. */
    private static final double STEP = 0.3;

    /** Where a vessel's limit is first tried, in standard deviations of its input from the mean. */
    private static final double[] LIMITS = {0.3, 0.6, 0.9, 1.3, -0.3, -0.6, -0.9, -1.3};

    /**
     * A vessel upstream, from a first guess at its lag and at every input's dead time. Its kernel stays gentle, since a
     * sharp one would make up for a wrong vessel and predict left-out rows no better. Two lags fit nearly as well
     * either way round, so both are tried. A dead time would stand in for part of a lag, so it moves last. A limit must
     * gain clearly.
     *
     * @return a close fit, and a cautious one for where the errors are a real plant's misfit, which the kernel would learn
     */
    List<Fit> upstream(double lag, IntUnaryOperator delay) {
        Structure structure = structure(delay, Vessel.COORDINATES);
        Fit first = open(lag, structure);
        Fit second = open(ownLag(first), structure);
        StateFitter weighted = Collections.min(
                List.of(first.fitter(), second.fitter()),
                Comparator.comparingDouble(by -> by.sensor().low()));
        List<Fit> both = Stream.of(first, second)
                .map(fit -> new Fit(weighted.through(fit.fitter().hidden()), fit.model()).refitted(2))
                .toList();
        Fit open = best(both.stream());
        Fit limited = best(both.stream().map(fit -> settled(gentle(likeliestLimit(fit)))));
        Fit found = limited.model().cost() < open.model().cost() - POLICY.clearly() ? limited : open;
        Fit close = gentle(move(found, STEP / 4, true)).reweighted();
        return List.of(
                close, gentle(new Fit(close.fitter().cautious(), close.model()).refitted(StateFitter.ROUGH_ROUNDS)));
    }

    /** A state that the output is a folded curve of. */
    Fit from(FoldedCurve curve) {
        StateFitter first = fitter.through(Optional.of(curve.state()));
        Structure structure = structure(signal -> curve.delay(), curve.state().isVessel() ? Vessel.COORDINATES : 2);
        Fit found = new Fit(
                first,
                StateModel.best(List.of(
                        kernelSearch(first, first.blank(structure)).search(),
                        new KernelSearch(first, kernels, following(first, structure)).search())));
        for (int round = 0; round < ROUNDS; round++) {
            found = resume(move(found, STEP / (1 + round), true).reweighted());
        }
        return found;
    }

    private Structure structure(IntUnaryOperator delay, int inputTaps) {
        return new Structure(
                fitter.output(),
                Tabulate.list(
                        fitter.series().signals(),
                        s -> fitter.isOutput(s)
                                ? Taps.of(s, 0, s == fitter.output() ? 1 : 0)
                                : Taps.of(s, delay.applyAsInt(s), inputTaps)));
    }

    /** A bend makes up for a missing limit, so each is tried without one. */
    private static Fit likeliestLimit(Fit open) {
        return best(DoubleStream.of(LIMITS)
                .mapToObj(limit ->
                        open.through(open.state().withBend(0).withLimit(limit)).refitted(2)));
    }

    /** A vessel without a limit. */
    private Fit open(double lag, Structure structure) {
        StateFitter by = fitter.through(Optional.of(new HiddenState(lag, 0, 1)));
        Fit rough = move(new Fit(by, gentle(by, structure)), STEP, false).reweighted();
        return settled(gentle(rough)).reweighted();
    }

    /** The output's own time constant, on average along the log. */
    private static double ownLag(Fit fit) {
        double[][] slopes = fit.fitter()
                .problem(fit.model().structure())
                .filter(fit.model())
                .slopes();
        double pole = Arrays.stream(slopes)
                .mapToDouble(row -> row[0])
                .filter(slope -> slope > 0)
                .average()
                .orElse(0);
        return 1 / Math.max(1 - pole, 1 / HiddenState.LONGEST_LAG);
    }

    private static Fit best(Stream<Fit> fits) {
        return fits.min(Comparator.comparingDouble(fit -> fit.model().cost())).orElseThrow();
    }

    private Fit gentle(Fit fit) {
        StateModel afresh = gentle(fit.fitter(), fit.model().structure());
        return new Fit(fit.fitter(), StateModel.best(List.of(fit.model(), afresh)));
    }

    private StateModel gentle(StateFitter by, Structure structure) {
        StateModel blank = by.blank(structure);
        StateModel start = by.fit(SteiglitzMcBride.start(by, structure, blank.noise()), StateFitter.ROUNDS);
        return (Double.isFinite(start.cost()) ? new KernelSearch(by, kernels, start) : kernelSearch(by, blank))
                .gentle();
    }

    private Fit settled(Fit fit) {
        return move(move(fit, STEP, false), STEP / 2, false);
    }

    private KernelSearch kernelSearch(StateFitter by, StateModel start) {
        return new KernelSearch(by, kernels, by.fit(start, StateFitter.ROUNDS));
    }

    /** A new kernel search holds the trend near the linear fit, which does harm where that fit is arbitrary. */
    private Fit resume(Fit fit) {
        StateModel curved = fit.model();
        return new Fit(
                fit.fitter(),
                StateModel.best(List.of(
                        curved,
                        kernelSearch(fit.fitter(), fit.fitter().blank(curved.structure()))
                                .resume(curved))));
    }

    /**
     * An output that follows the states closely. It is a start for a curve so even that a linear fit sees no effect, and
     * so shows neither the output's own lag nor how large a kernel to expect.
     */
    private static StateModel following(StateFitter by, Structure structure) {
        double[] weights = new double[1 + structure.size()];
        for (Taps taps : structure.used()) {
            weights[1 + structure.firstOf(taps.signal())] =
                    (taps.signal() == by.output() ? -0.7 : 0.7) * by.summary().spread();
        }
        return by.fit(by.blank(structure).withWeights(weights, 0), 0);
    }

    /** A compass search, in steps of this size, and over the dead times too if {@code delays}. */
    private Fit move(Fit start, double step, boolean delays) {
        Fit best = start.through(start.state());
        for (UnaryOperator<Fit> direction : directions(start.state(), step, delays)) {
            for (int move = 0; move < MOVES; move++) {
                Fit trial = direction.apply(best);
                if (!(trial.model().cost() < best.model().cost() - POLICY.converged())) {
                    break;
                }
                best = trial;
            }
        }
        return best;
    }

    private List<UnaryOperator<Fit>> directions(HiddenState state, double step, boolean delays) {
        List<UnaryOperator<Fit>> directions = new ArrayList<>();
        for (int sign : new int[] {1, -1}) {
            double factor = Math.exp(sign * step);
            double shift = sign * step / 2;
            directions.add(at -> at.through(at.state().scaled(factor, 1, 1)));
            if (delays) {
                directions.add(at -> new Fit(at.fitter(), delayed(at.model(), sign)).through(at.state()));
            }
            if (state.isVessel()) {
                directions.add(at -> at.through(at.state().withBend(at.state().bend() + shift)));
            } else {
                directions.add(at -> at.through(at.state().scaled(1, Math.cbrt(factor), 1)));
                directions.add(at -> at.through(at.state().scaled(1, 1, factor)));
            }
            if (state.limit().isPresent()) {
                directions.add(
                        at -> at.through(at.state().withLimit(at.state().limit().orElseThrow() + shift)));
                directions.add(at -> at.through(at.state().slowed(factor)));
            }
        }
        return directions;
    }

    private StateModel delayed(StateModel model, int steps) {
        return model.movedTo(fitter.mapInputs(
                model.structure(), taps -> taps.withDelay(Math.max(0, taps.delay() + steps))));
    }
}
