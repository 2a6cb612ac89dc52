package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.Structure;

/**
 * Fits a model's noise by the evidence.
 *
 * @param sensor the bounds on the sensor's noise
 * @param spread the output's standard deviation
 */
record NoiseSearch(Interval sensor, double spread, int rows) {
    /** A load that gains less than this in log likelihood is one that the log does not show. */
    private static final double UNSEEN = 0.5;

    // The grid on which its posterior is summed.
    private static final double RATIO = 1.5;
    private static final double NEGLIGIBLE = 0.02;
    private static final int MOST_FACTORS = 20;

    /** One sweep over the noise's four scales. The weights of the levels are integrated out, as they absorb slow noise. */
    StateModel improve(StateModel model, Regression regression, int[] levels) {
        Noise old = model.noise();
        double[] scales = {sensor.clamp(old.sensorSd()), old.processSd(), old.driftKickSd(), old.driftSteps()};
        double[] low = {sensor.low(), 1e-8 * spread, 1e-10 * spread, 2};
        double[] high = {sensor.high(), 10 * spread, 10 * spread, Math.max(20, rows / 2.0)};
        Function<Noise, NormalEquations> equations = regression.equationsOf(levels);
        var prior = new WeightPrior(model.prior().linear(), 0, Map.of(), 0);
        DoubleSupplier cost = () -> equations.apply(noise(scales)).solve(prior).marginalCost();
        double least = cost.getAsDouble();
        for (int i = 0; i < scales.length; i++) {
            int index = i;
            var found = ScaleSearch.improve(new ScaleSearch.Point(scales[i], least), low[i], high[i], scale -> {
                scales[index] = scale;
                return cost.getAsDouble();
            });
            scales[i] = found.scale();
            least = found.cost();
        }
        return model.withNoise(noise(scales));
    }

    /**
     * The model's noise, with the load raised to its posterior median under a flat prior on its size. The likeliest size is
     * often none, although a short log cannot rule out a load that a longer run would feel. A log that sets
     * no bound on it gives no median.
     */
    Noise withMedianLoad(StateModel model, Regression regression) {
        Noise old = model.noise();
        Function<Noise, NormalEquations> equations =
                regression.equationsOf(IntStream.range(0, model.affine()).toArray());
        var prior = new WeightPrior(model.prior().linear(), 0, Map.of(), 0);
        DoubleFunction<Noise> scaled =
                factor -> new Noise(old.sensorSd(), old.processSd(), factor * old.driftKickSd(), old.driftSteps());
        DoubleUnaryOperator cost =
                factor -> equations.apply(scaled.apply(factor)).solve(prior).marginalCost();
        double least = cost.applyAsDouble(1);
        if (!(cost.applyAsDouble(0) < least + UNSEEN)) {
            return old;
        }
        // The posterior's mass below each of the factors 1, r, r² and so on.
        List<Double> masses = new ArrayList<>(List.of(1.0));
        for (double factor = 1, density = 1; density > NEGLIGIBLE && masses.size() < MOST_FACTORS; factor *= RATIO) {
            density = Math.exp(least - cost.applyAsDouble(factor * Math.sqrt(RATIO)));
            masses.add(masses.get(masses.size() - 1) + density * factor * (RATIO - 1));
        }
        double half = masses.get(masses.size() - 1) / 2;
        int below = (int) masses.stream().filter(mass -> mass < half).count();
        if (below == 0 || masses.size() == MOST_FACTORS) {
            return old;
        }
        double share = (half - masses.get(below - 1)) / (masses.get(below) - masses.get(below - 1));
        return scaled.apply(Math.pow(RATIO, below - 1) * (1 + share * (RATIO - 1)));
    }

    /** The places among the weights of the constant and of each signal's level. */
    static int[] levels(Structure structure) {
        return IntStream.concat(
                        IntStream.of(0),
                        structure.used().stream().mapToInt(taps -> 1 + structure.firstOf(taps.signal())))
                .toArray();
    }

    private static Noise noise(double[] scales) {
        return new Noise(scales[0], scales[1], scales[2], scales[3]);
    }
}
