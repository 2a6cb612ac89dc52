package org.certune.inputdesign;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Vectors;

/** Exact figures for a linear model, from the joint law of all its readings: no filter is involved. */
public record JointGaussian(double[] mean, double[][] covariance) {
    /** x' = φx + u + v and y = αx + e, read once in {@code every} steps; x₀ has the mean {@code start}. */
    public record FirstOrder(
            double phi, double alpha, double process, double sensor, double start, double startSd, int every) {
        public JointGaussian under(double[] u) {
            double[] means = new double[u.length];
            double[] variances = new double[u.length];
            for (int t = 0; t < u.length; t++) {
                means[t] = phi * (t == 0 ? start : means[t - 1]) + u[t];
                variances[t] = phi * phi * (t == 0 ? startSd * startSd : variances[t - 1]) + process * process;
            }
            int[] read = IntStream.range(0, u.length)
                    .filter(t -> (t + 1) % every == 0)
                    .toArray();
            return new JointGaussian(
                    Arrays.stream(read).mapToDouble(t -> alpha * means[t]).toArray(),
                    Arrays.stream(read)
                            .mapToObj(s -> Arrays.stream(read)
                                    .mapToDouble(t ->
                                            alpha * alpha * variances[Math.min(s, t)] * Math.pow(phi, Math.abs(s - t))
                                                    + (s == t ? sensor * sensor : 0))
                                    .toArray())
                            .toArray(double[][]::new));
        }
    }

    public double logDensity(double[] readings) {
        Cholesky factor = factor();
        double[] z = IntStream.range(0, mean.length)
                .mapToDouble(t -> readings[t] - mean[t])
                .toArray();
        factor.forward(z);
        return -0.5 * (Vectors.dot(z, z, 0, z.length) + factor.logDeterminant() + z.length * Math.log(2 * Math.PI));
    }

    /** ln det(I / length), where I = ∂mᵀC⁻¹∂m + ½ tr(C⁻¹∂C C⁻¹∂C). */
    public static double logDet(Function<double[], JointGaussian> law, double[] parameters, int length) {
        Cholesky factor = law.apply(parameters).factor();
        int n = factor.size();
        double[][] means = new double[parameters.length][n];
        double[][][] covariances = new double[parameters.length][n][n];
        for (int j = 0; j < parameters.length; j++) {
            double[] moved = parameters.clone();
            moved[j] += 1e-6;
            JointGaussian up = law.apply(moved);
            moved[j] -= 2e-6;
            JointGaussian down = law.apply(moved);
            for (int s = 0; s < n; s++) {
                means[j][s] = (up.mean[s] - down.mean[s]) / 2e-6;
                for (int t = 0; t < n; t++) {
                    covariances[j][s][t] = (up.covariance[s][t] - down.covariance[s][t]) / 2e-6;
                }
                factor.solve(covariances[j][s]);
            }
            factor.forward(means[j]);
        }
        double[][] information = new double[parameters.length][parameters.length];
        for (int i = 0; i < parameters.length; i++) {
            for (int j = 0; j < parameters.length; j++) {
                double sum = Vectors.dot(means[i], means[j], 0, n);
                for (int k = 0; k < n * n; k++) {
                    sum += 0.5 * covariances[i][k / n][k % n] * covariances[j][k % n][k / n];
                }
                information[i][j] = sum / length;
            }
        }
        return Cholesky.inPlace(information, parameters.length).orElseThrow().logDeterminant();
    }

    private Cholesky factor() {
        return Cholesky.inPlace(Arrays.stream(covariance).map(double[]::clone).toArray(double[][]::new), mean.length)
                .orElseThrow();
    }
}
