package org.certune.emulator.gp;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.certune.numerics.Centres;
import org.certune.numerics.CosineSum;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;

/**
 * Draws functions from a kernel's prior as sums of waves with random directions and phases. What the data leave
 * uncertain lies far out in the spectrum's tail, which plain random Fourier features would seldom reach. So the wave
 * numbers are spread evenly in asinh, and the amplitudes carry the spectral density. A wave with a Rayleigh amplitude is
 * Gaussian, so the sum's tails are right however few there are.
 */
final class FourierFeatures {
    private static final int WAVES_PER_DIMENSION = 32;
    private static final int MOST_WAVES = 128;

    private final double[] lengthScales;
    private final double[] waveNumbers;
    private final double[] shares;

    FourierFeatures(RadialKernel kernel, double[] lengthScales) {
        this.lengthScales = lengthScales;
        int dimensions = (int) Math.max(
                1,
                Arrays.stream(lengthScales)
                        .filter(scale -> scale < Centres.IGNORED)
                        .count());
        // Beyond these wave numbers lies less than about 1e-10 of the variance.
        double reach = switch (kernel) {
            case SQUARED_EXPONENTIAL -> 7 + Math.sqrt(dimensions);
            case MATERN32 -> 4000;
            case MATERN52 -> 300;
        };
        int waves = Math.min(MOST_WAVES, WAVES_PER_DIMENSION * dimensions);
        waveNumbers = new double[waves];
        shares = new double[waves];
        for (int j = 0; j < waves; j++) {
            double t = (j + 0.5) / waves * Math.log(2 * reach);
            waveNumbers[j] = Math.sinh(t);
            shares[j] = Math.cosh(t)
                    * Math.pow(waveNumbers[j], dimensions - 1.0)
                    * density(kernel, waveNumbers[j], dimensions);
        }
        double total = Arrays.stream(shares).sum();
        Arrays.setAll(shares, j -> shares[j] / total);
    }

    private static double density(RadialKernel kernel, double waveNumber, int dimensions) {
        double square = waveNumber * waveNumber;
        return switch (kernel) {
            case SQUARED_EXPONENTIAL -> Math.exp(-square / 2);
            case MATERN32 -> Math.pow(1 + square / 3, -(3 + dimensions) / 2.0);
            case MATERN52 -> Math.pow(1 + square / 5, -(5 + dimensions) / 2.0);
        };
    }

    CosineSum draw(double signalSd, RandomGenerator random) {
        int waves = signalSd == 0 ? 0 : shares.length;
        // The sign changes no distribution. But a stream with opposite Gaussians then draws the opposite function.
        double sign = Math.copySign(1, random.nextGaussian());
        double[][] frequencies = Tabulate.rows(
                lengthScales.length,
                d -> Tabulate.values(lengthScales[d] < Centres.IGNORED ? waves : 0, j -> sign * random.nextGaussian()));
        for (int j = 0; j < waves; j++) {
            scale(frequencies, j);
        }
        return new CosineSum(
                Tabulate.values(waves, j -> sign * signalSd * Math.sqrt(2 * shares[j] * random.nextExponential())),
                frequencies,
                Tabulate.values(waves, j -> random.nextDouble()));
    }

    /** Turns a random direction into a wave's frequencies. */
    private void scale(double[][] directions, int wave) {
        double square = Double.MIN_NORMAL;
        for (double[] along : directions) {
            square += along.length > 0 ? along[wave] * along[wave] : 0;
        }
        double cycles = waveNumbers[wave] / (2 * Math.PI * Math.sqrt(square));
        for (int d = 0; d < directions.length; d++) {
            if (directions[d].length > 0) {
                directions[d][wave] *= cycles / lengthScales[d];
            }
        }
    }
}
