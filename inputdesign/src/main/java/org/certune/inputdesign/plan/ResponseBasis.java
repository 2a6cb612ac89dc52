package org.certune.inputdesign.plan;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.inputdesign.matrix.SymmetricMatrices;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * The sampled plants' step responses as a linear model: mean + Σ zₖ·componentₖ, with z ~ N(0, 1) before the test. The
 * components are the principal ones, in units of the noise and with each octave of time counting alike.
 *
 * @param mean {@code [channel][signal][point]}
 * @param components {@code [component][channel][signal][point]}
 * @param scores {@code [component][plant]}: each plant's z, and 0 for an outlier
 * @param typical the plant that is nearest to the median
 */
record ResponseBasis(double[][][] mean, double[][][][] components, double[][] scores, int typical) {
    /** Gain, dead time, two lags and a little to spare for each pair of channel and output, up to a limit. */
    private static final int COMPONENTS_PER_PAIR = 6;

    private static final int MOST_COMPONENTS = 24;

    /** The share of plants that make the model; the others, such as a few that run away, would swamp it. */
    private static final double KEPT = 0.9;

    /**
     * @param responses {@code [plant][channel][signal][point]}
     * @param sizes each channel's range
     * @param noises of the outputs
     */
    static ResponseBasis of(double[][][][] responses, double[] sizes, List<TestNoise> noises) {
        List<double[]> features =
                Stream.of(responses).map(own -> features(own, sizes, noises)).toList();
        double[] median = Quantiles.medians(features);
        features.forEach(own -> Vectors.addScaled(-1, median, own));
        double[] distances = Tabulate.values(features, Vectors::squares);
        int[] kept = Statistics.ranking(responses.length, plant -> distances[plant])
                .filter(plant -> Double.isFinite(distances[plant]))
                .limit((long) (KEPT * responses.length))
                .mapToInt(Integer::intValue)
                .toArray();
        InputException.require(
                kept.length >= 2,
                "the plants that the log allows run away under any test; give the controller start values that hold the plant");
        double[] centre = new double[median.length];
        double[] equal = new double[responses.length];
        for (int plant : kept) {
            Vectors.addScaled(1.0 / kept.length, features.get(plant), centre);
            equal[plant] = 1;
        }
        features.forEach(own -> Vectors.addScaled(-1, centre, own));
        double[][] gram = Tabulate.rows(
                kept.length,
                i -> Tabulate.values(
                        kept, other -> Vectors.dot(features.get(kept[i]), features.get(other), 0, centre.length)));
        List<SymmetricMatrices.Eigenpair> pairs = SymmetricMatrices.eigenpairs(gram);
        double[][] scores = pairs.stream()
                .filter(pair -> pair.value() > 1e-12 * pairs.get(0).value())
                .limit(Math.min(MOST_COMPONENTS, COMPONENTS_PER_PAIR * sizes.length * noises.size()))
                .map(pair -> {
                    double[] z = new double[responses.length];
                    IntStream.range(0, kept.length)
                            .forEach(i -> z[kept[i]] = pair.vector()[i] * Math.sqrt(kept.length));
                    return z;
                })
                .toArray(double[][]::new);
        return new ResponseBasis(
                average(responses, equal, kept),
                Stream.of(scores).map(z -> average(responses, z, kept)).toArray(double[][][][]::new),
                scores,
                kept[0]);
    }

    private static double[] features(double[][][] response, double[] sizes, List<TestNoise> noises) {
        DoubleStream.Builder features = DoubleStream.builder();
        for (int channel = 0; channel < sizes.length; channel++) {
            for (int output = 0; output < noises.size(); output++) {
                double[] white = noises.get(output).whitened(response[channel][output]);
                for (int t = 0; t < white.length; t++) {
                    features.add(sizes[channel] * white[t] / Math.sqrt(t + 1));
                }
            }
        }
        return features.build().toArray();
    }

    private static double[][][] average(double[][][][] responses, double[] weights, int[] kept) {
        double[][][] sum = new double[responses[0].length][responses[0][0].length][responses[0][0][0].length];
        for (int plant : kept) {
            for (int channel = 0; channel < sum.length; channel++) {
                for (int signal = 0; signal < sum[channel].length; signal++) {
                    Vectors.addScaled(
                            weights[plant] / kept.length, responses[plant][channel][signal], sum[channel][signal]);
                }
            }
        }
        return sum;
    }

    /**
     * W = Σ ggᵀ over the targets, where g is a target's regression on z, so that tr(W·P) is the targets' variance when z
     * has the covariance P. A little is added everywhere for what the targets miss.
     */
    double[][] weights(double[][] errors) {
        int size = scores.length;
        double[] flat = new double[size * size];
        double trace = 1e-12;
        for (int target = 0; target < errors[0].length; target++) {
            double[] slopes = new double[size];
            for (int k = 0; k < size; k++) {
                for (int plant = 0; plant < errors.length; plant++) {
                    slopes[k] += scores[k][plant] * errors[plant][target] / (KEPT * errors.length);
                }
            }
            SymmetricMatrices.addOuter(1, slopes, slopes, flat);
            trace += Vectors.squares(slopes);
        }
        for (int k = 0; k < size; k++) {
            flat[k * (size + 1)] += 1e-3 * trace / size;
        }
        return SymmetricMatrices.unflatten(flat, 0, size);
    }
}
