package org.certune.benchmarks.kernels;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.numerics.Centres;
import org.certune.numerics.Cholesky;
import org.certune.numerics.KernelSum;
import org.certune.numerics.PackedFactor;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Vectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The kernels at the size of the double integrator: 300 points in three coordinates, and 16 scenarios. */
@State(Scope.Thread)
public class Kernels {
    private static final int POINTS = 300;
    private static final int LANES = 16;

    private final RandomGenerator random = new SplittableRandom(0);
    private final double[] point = random.doubles(3).toArray();
    private final double[] gradient = new double[3];
    private final double[] weights = Arrays.copyOf(random.doubles(POINTS).toArray(), Vectors.padded(POINTS));
    private final KernelSum sum =
            new KernelSum(RadialKernel.MATERN32, new Centres(matrix(3, POINTS), POINTS, new double[] {1, 1, 1}));
    private final double[][] covariance = covariance();
    private final PackedFactor factor =
            new PackedFactor(Cholesky.inPlace(copy(covariance), POINTS).orElseThrow());
    private final double[][] rightSides = matrix(LANES, factor.paddedSize());

    @Benchmark
    public double meanAndGradient() {
        sum.moveTo(point);
        return sum.sum(point, weights, gradient);
    }

    @Benchmark
    public Object cholesky() {
        return Cholesky.inPlace(copy(covariance), POINTS);
    }

    @Benchmark
    public Object triangularSolve() {
        double[][] solved = copy(rightSides);
        factor.forward(solved);
        return solved;
    }

    private double[][] matrix(int rows, int columns) {
        return Stream.generate(() -> random.doubles(columns).toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    private static double[][] covariance() {
        return IntStream.range(0, POINTS)
                .mapToObj(i -> IntStream.range(0, POINTS)
                        .mapToDouble(j -> Math.exp(-0.01 * Math.abs(i - j)))
                        .toArray())
                .toArray(double[][]::new);
    }

    private static double[][] copy(double[][] matrix) {
        return Stream.of(matrix).map(double[]::clone).toArray(double[][]::new);
    }
}
