package org.certune.emulator.learn;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.certune.emulator.gp.Columns;
import org.certune.emulator.gp.InducingBasis;
import org.certune.emulator.learn.NormalEquations.Amplitudes;
import org.certune.emulator.model.Filtered;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.RadialKernel;

/**
 * Adds curvature to a linear model: chooses the kernel, the coordinates that it bends along, their length scales and its
 * amplitude, by the evidence. Some curvature along each input stays unless the log rules it out, which a log with only
 * two input levels cannot.
 */
final class KernelSearch {
    /** The length scale, in spreads, of a coordinate that the kernel ignores. */
    private static final double IDLE = 1e9;

    private static final double TYPICAL = 4;
    private static final double SHORTEST = 0.25;
    private static final double LONGEST = 32;
    /** What bending along one more coordinate must gain in log evidence. */
    private static final double COORDINATE_PRICE = 2;

    private static final int INDUCING_POINTS = 64;
    private static final int ROUNDS = 4;

    private final StateFitter fitter;
    private final List<RadialKernel> kernels;
    private final Structure structure;
    private final double[] spreads;
    private final boolean[] inputLevel;
    private final double expectedAmplitude;

    /** A kernel with length scales in spreads, and the model that it leads to in one step. */
    private record Shape(RadialKernel kernel, double[] lengths, StateModel model) {}

    private KernelSearch(StateFitter fitter, List<RadialKernel> kernels, StateModel linear) {
        this.fitter = fitter;
        this.kernels = kernels;
        structure = linear.structure();
        spreads = Arrays.stream(fitter.filter(linear).points())
                .mapToDouble(row -> Math.max(1e-6, Columns.spread(row, 1)))
                .toArray();
        inputLevel = new boolean[structure.size()];
        double effect = 1e-3 * linear.noise().sensorSd();
        for (Taps taps : structure.taps()) {
            if (taps.count() > 0
                    && taps.signal() >= fitter.baseline().signals().outputs().size()) {
                int level = structure.firstOf(taps.signal());
                inputLevel[level] = true;
                effect = Math.hypot(effect, linear.weights()[1 + level]);
            }
        }
        expectedAmplitude = effect / 2;
    }

    /** The curved model that grows from a fitted linear one. The first of {@code kernels} is the default. */
    static StateModel bend(StateFitter fitter, List<RadialKernel> kernels, StateModel linear) {
        return new KernelSearch(fitter, kernels, linear).search(linear);
    }

    private StateModel search(StateModel linear) {
        double[] lengths = new double[structure.size()];
        Arrays.setAll(lengths, d -> inputLevel[d] ? TYPICAL : IDLE);
        var amplitudes = new Amplitudes(linear.amplitudes().linear(), expectedAmplitude);
        Shape shape = new Shape(
                kernels.get(0),
                lengths,
                new StateModel(
                        structure,
                        linear.basis(),
                        amplitudes,
                        linear.noise(),
                        linear.weights(),
                        Double.POSITIVE_INFINITY));
        StateModel best = shape.model();
        for (int round = 0; round < ROUNDS; round++) {
            shape = sweep(shape, fitter.filter(best));
            StateModel fitted = fitter.fit(shape.model(), 4);
            fitted = fitted.withWeights(fitted.weights(), fitted.cost() + price(shape.lengths(), fitted.amplitudes()));
            boolean settled = !(fitted.cost() < best.cost() - 1);
            best = fitted.cost() < best.cost() ? fitted : best;
            if (settled) {
                break;
            }
            shape = new Shape(shape.kernel(), shape.lengths(), best);
        }
        return Double.isFinite(best.cost()) ? best : linear;
    }

    private Shape sweep(Shape start, Filtered pass) {
        Shape best = evaluate(start.kernel(), start.lengths(), start.model(), pass);
        for (int d = 0; d < spreads.length; d++) {
            for (double length : neighbours(d, best.lengths()[d])) {
                double[] lengths = best.lengths().clone();
                lengths[d] = length;
                best = better(best, evaluate(best.kernel(), lengths, best.model(), pass), 0.1);
            }
        }
        for (RadialKernel kernel : kernels) {
            if (kernel != best.kernel()) {
                best = better(best, evaluate(kernel, best.lengths(), best.model(), pass), COORDINATE_PRICE);
            }
        }
        return best;
    }

    private double[] neighbours(int coordinate, double length) {
        DoubleStream lengths = length == IDLE
                ? DoubleStream.of(2 * TYPICAL, TYPICAL / 2)
                : DoubleStream.of(length / 2, 2 * length, IDLE);
        return lengths.filter(other -> other >= SHORTEST
                        && (inputLevel[coordinate] ? other <= 2 * TYPICAL : other <= LONGEST || other == IDLE))
                .toArray();
    }

    private static Shape better(Shape holder, Shape challenger, double margin) {
        return challenger.model().cost() < holder.model().cost() - margin ? challenger : holder;
    }

    private Shape evaluate(RadialKernel kernel, double[] lengths, StateModel from, Filtered pass) {
        double[] lengthScales = new double[lengths.length];
        Arrays.setAll(lengthScales, d -> lengths[d] * spreads[d]);
        InducingBasis basis = InducingBasis.covering(kernel, lengthScales, pass.points(), INDUCING_POINTS);
        NormalEquations equations = new Regression(fitter.series(), structure, pass, basis).equations(from.noise());
        ToDoubleFunction<Amplitudes> cost = prior -> equations.solve(prior).cost() + price(lengths, prior);
        Amplitudes amplitudes = improve(from.amplitudes(), cost);
        double[] weights = equations.solve(amplitudes).weights();
        return new Shape(
                kernel,
                lengths,
                new StateModel(structure, basis, amplitudes, from.noise(), weights, cost.applyAsDouble(amplitudes)));
    }

    /** With a prior plant model the linear weights are its errors, so how small they are is learnt as well. */
    private Amplitudes improve(Amplitudes start, ToDoubleFunction<Amplitudes> cost) {
        double spread = fitter.series().summary(structure.output()).spread();
        var curved = ScaleSearch.improve(
                new ScaleSearch.Point(start.curved(), cost.applyAsDouble(start)),
                1e-9 * spread,
                100 * spread,
                scale -> cost.applyAsDouble(new Amplitudes(start.linear(), scale)));
        if (fitter.baseline().prior().isEmpty()) {
            return new Amplitudes(start.linear(), curved.scale());
        }
        var linear = ScaleSearch.improve(
                new ScaleSearch.Point(start.linear(), curved.cost()),
                1e-6 * spread,
                100 * spread,
                scale -> cost.applyAsDouble(new Amplitudes(scale, curved.scale())));
        return new Amplitudes(linear.scale(), curved.scale());
    }

    /** Minus the log prior of the kernel's scales. */
    private double price(double[] lengths, Amplitudes amplitudes) {
        double excess = Math.log(amplitudes.curved() / expectedAmplitude);
        double price = Math.pow(excess / (excess < 0 ? 1.2 : 3), 2) / 2;
        for (int d = 0; d < lengths.length; d++) {
            if (lengths[d] != IDLE) {
                price += Math.pow(Math.log(lengths[d] / TYPICAL), 2) / 2 + (inputLevel[d] ? 0 : COORDINATE_PRICE);
            }
        }
        return price;
    }
}
