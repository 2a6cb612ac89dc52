package org.certune.linear;

import java.util.Arrays;
import org.certune.core.plant.NoiseModel;
import org.certune.numerics.Tabulate;
import org.certune.systems.identify.ArmaxModel;

/**
 * Splits an ARMAX model's noise into a sensor's, the process's and a load's, by matching spectra:
 * σ²·|C / D|² ≈ sensor²·|A|² + process² + load² / |1 − memory·q⁻¹|². Each multiplicative update raises Whittle's
 * likelihood, and keeps the three variances positive.
 */
final class NoiseSplit {
    private static final int FREQUENCIES = 200;
    private static final int ITERATIONS = 200;

    private NoiseSplit() {}

    static NoiseModel of(ArmaxModel model) {
        double memory = model.drift().length == 0 ? 0 : Math.max(0, Math.min(1, -model.drift()[0]));
        double[] poles = model.lags().denominator(model.weights());
        // A load shows only at the lowest frequencies, so the grid is closest there.
        double[] frequencies = Tabulate.values(FREQUENCIES, i -> Math.PI * Math.pow((i + 1.0) / FREQUENCIES, 2));
        double[] spectrum = Tabulate.map(frequencies, w -> power(model.movingAverage(), w) / power(model.drift(), w));
        double[][] shapes = Arrays.stream(frequencies)
                .mapToObj(w -> new double[] {power(poles, w), 1, 1 / power(new double[] {-memory}, w)})
                .toArray(double[][]::new);
        double[] shares = {1, 1, 1};
        for (int i = 0; i < ITERATIONS; i++) {
            update(shares, shapes, spectrum);
        }
        Arrays.setAll(shares, part -> model.noiseSd() * Math.sqrt(shares[part]));
        return new NoiseModel(shares[0], shares[1], shares[2], memory);
    }

    private static void update(double[] shares, double[][] shapes, double[] spectrum) {
        double[] wanted = new double[shares.length];
        double[] given = new double[shares.length];
        for (int i = 0; i < spectrum.length; i++) {
            double sum = shares[0] * shapes[i][0] + shares[1] * shapes[i][1] + shares[2] * shapes[i][2];
            for (int part = 0; part < shares.length; part++) {
                wanted[part] += shapes[i][part] * spectrum[i] / (sum * sum);
                given[part] += shapes[i][part] / sum;
            }
        }
        Arrays.setAll(shares, part -> shares[part] * wanted[part] / given[part]);
    }

    /** |1 + Σ cᵢ·e^(−iω(i+1))|². */
    private static double power(double[] polynomial, double frequency) {
        double re = 1;
        double im = 0;
        for (int i = 0; i < polynomial.length; i++) {
            re += polynomial[i] * Math.cos((i + 1) * frequency);
            im += polynomial[i] * Math.sin((i + 1) * frequency);
        }
        return re * re + im * im;
    }
}
