package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.RadialKernel;

/** Fits a model of order 1 that is driven by a {@link HiddenState}, and that state's time constants. */
record HiddenStateSearch(StateFitter fitter, List<RadialKernel> kernels) {
    private static final int ROUNDS = 4;
    private static final int MOVES = 6;

    /** From a first guess at the state, and at every input's dead time. */
    Fit from(HiddenState guess, IntUnaryOperator delay) {
        Structure structure = new Structure(
                fitter.output(),
                IntStream.range(0, fitter.series().signals())
                        .mapToObj(s -> fitter.isOutput(s)
                                ? Taps.of(s, 0, s == fitter.output() ? 1 : 0)
                                : Taps.of(s, delay.applyAsInt(s), 2))
                        .toList());
        StateFitter first = fitter.through(Optional.of(guess));
        Fit found = new Fit(
                first,
                StateModel.best(List.of(
                        kernelSearch(first, structure).search(),
                        new KernelSearch(first, kernels, following(first, structure)).search())));
        for (int round = 0; round < ROUNDS; round++) {
            found = resume(move(found, 0.3 / (1 + round)).reweighted());
        }
        return found;
    }

    private KernelSearch kernelSearch(StateFitter by, Structure structure) {
        return new KernelSearch(by, kernels, by.fit(by.blank(structure), StateFitter.ROUNDS));
    }

    /** A new kernel search holds the trend near the linear fit, which does harm where that fit is arbitrary. */
    private Fit resume(Fit fit) {
        StateModel curved = fit.model();
        return new Fit(
                fit.fitter(),
                StateModel.best(List.of(
                        curved, kernelSearch(fit.fitter(), curved.structure()).resume(curved))));
    }

    /**
     * An output that follows the states closely. It is a start for a curve so even that a linear fit sees no effect, and
     * so shows neither the output's own lag nor how large a kernel to expect.
     */
    private static StateModel following(StateFitter by, Structure structure) {
        double[] weights = new double[1 + structure.size()];
        for (Taps taps : structure.taps()) {
            if (taps.count() > 0) {
                weights[1 + structure.firstOf(taps.signal())] = (taps.signal() == by.output() ? -0.7 : 0.7)
                        * by.summary().spread();
            }
        }
        return by.fit(by.blank(structure).withWeights(weights, 0), 0);
    }

    /** A compass search, in steps of this size in the logarithms. */
    private Fit move(Fit start, double step) {
        Fit best = start.through(start.state());
        List<UnaryOperator<Fit>> directions = new ArrayList<>();
        for (int sign : new int[] {1, -1}) {
            double factor = Math.exp(sign * step);
            directions.add(at -> at.through(at.state().scaled(factor, 1, 1)));
            directions.add(at -> new Fit(at.fitter(), delayed(at.model(), sign)).through(at.state()));
            if (start.state().period() > 0) {
                directions.add(at -> at.through(at.state().scaled(1, Math.cbrt(factor), 1)));
                directions.add(at -> at.through(at.state().scaled(1, 1, factor)));
            }
        }
        for (UnaryOperator<Fit> direction : directions) {
            for (int move = 0; move < MOVES; move++) {
                Fit trial = direction.apply(best);
                if (!(trial.model().cost() < best.model().cost() - EvidencePolicy.DEFAULT.converged())) {
                    break;
                }
                best = trial;
            }
        }
        return best;
    }

    private StateModel delayed(StateModel model, int steps) {
        Structure structure = model.structure();
        for (Taps taps : model.structure().taps()) {
            structure = fitter.isOutput(taps.signal())
                    ? structure
                    : structure.with(taps.withDelay(Math.max(0, taps.delay() + steps)));
        }
        return model.movedTo(structure);
    }
}
