package org.certune.emulator.learn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.certune.emulator.model.Coordinates;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.systems.series.Series;

/**
 * A polynomial F(q) in the delay q, by which both sides of a linear model A·y = B·u are multiplied. That changes nothing
 * in the model's response, but the fit can then part the new poles from their zeros. So a higher order is tried at each
 * frequency from as good a start as the lower order gives, which finds modes too weak for a fit from nothing.
 *
 * @param coefficients of 1, q, q² and so on
 */
record CommonFactor(double[] coefficients) {
    /** The ratio of one trial frequency to the next, and a damping at which their peaks just overlap. */
    private static final double FREQUENCY_RATIO = 1.25;

    private static final double DAMPING = 0.1;

    /** Real poles, with time constants of 1, 4, 16 steps and so on. */
    static List<CommonFactor> lags(double longest) {
        return DoubleStream.iterate(1, time -> time <= longest, time -> 4 * time)
                .mapToObj(time -> new CommonFactor(new double[] {1, -Math.exp(-1 / time)}))
                .toList();
    }

    /** Pairs of poles, from nearly the Nyquist frequency down to a period of {@code longest} steps. */
    static List<CommonFactor> modes(double longest) {
        return DoubleStream.iterate(2.6, angle -> angle * longest >= 2 * Math.PI, angle -> angle / FREQUENCY_RATIO)
                .mapToObj(angle -> {
                    double radius = Math.exp(-DAMPING * angle);
                    return new CommonFactor(new double[] {1, -2 * radius * Math.cos(angle), radius * radius});
                })
                .toList();
    }

    /** Whether a structure is made of polynomials, as one with spaced taps is not. */
    static boolean suits(Structure structure) {
        return structure.taps().stream().allMatch(taps -> taps.spacing() == 1 && !taps.doubling());
    }

    StateModel times(StateModel model, Series series) {
        Structure from = model.structure();
        int degree = coefficients.length - 1;
        Structure to = from.map(taps -> taps.count() == 0 ? taps : taps.withCount(taps.count() + degree));
        double[] slopes = new double[from.size()];
        Coordinates.differences(from, series)
                .sparse()
                .addSlopes(Arrays.copyOfRange(model.weights(), 1, model.affine()), slopes);

        double gain = Arrays.stream(coefficients).sum();
        double[] weights = new double[1 + to.size()];
        weights[0] = gain * model.weights()[0];
        for (Taps taps : from.used()) {
            int first = from.firstOf(taps.signal());
            double[] old = Arrays.copyOfRange(slopes, first, first + taps.count());
            boolean own = taps.signal() == from.output();
            double[] differences = inDifferences(own ? timesDenominator(old) : times(old), own);
            for (int tap = 0; tap < differences.length; tap++) {
                weights[1 + to.firstOf(taps.signal()) + tap] =
                        differences[tap] * series.summary(taps.signal()).spread();
            }
        }
        Noise noise = model.noise();
        return model.movedTo(to)
                .withWeights(weights, 0)
                .withNoise(new Noise(
                        noise.sensorSd(),
                        Math.min(1, gain) * noise.processSd(),
                        gain * noise.driftKickSd(),
                        noise.driftSteps()));
    }

    private double[] times(double[] polynomial) {
        double[] product = new double[polynomial.length + coefficients.length - 1];
        for (int i = 0; i < polynomial.length; i++) {
            for (int j = 0; j < coefficients.length; j++) {
                product[i + j] += polynomial[i] * coefficients[j];
            }
        }
        return product;
    }

    /** The slopes s are of the increment, so −A = −1 + (1 + s₀)·q + s₁·q² + …. */
    private double[] timesDenominator(double[] slopes) {
        double[] negated = new double[slopes.length + 1];
        System.arraycopy(slopes, 0, negated, 1, slopes.length);
        negated[0] = -1;
        negated[1] += 1;
        double[] product = times(negated);
        product[1] -= 1;
        return Arrays.copyOfRange(product, 1, product.length);
    }

    /** From a slope for each tap to the weights of {@link Coordinates#differences}. */
    private static double[] inDifferences(double[] slopes, boolean own) {
        double[] weights = new double[slopes.length];
        weights[0] = Arrays.stream(slopes).sum();
        double later = 0;
        for (int tap = slopes.length - 1; tap > 0; tap--) {
            later += slopes[tap] - (own ? 0 : weights[0] / slopes.length);
            weights[tap] = -later;
        }
        return weights;
    }
}
