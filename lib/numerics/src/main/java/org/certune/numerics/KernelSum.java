package org.certune.numerics;

import static org.certune.numerics.MultiplyAdd.FUSED;
import static org.certune.numerics.Vectors.SPECIES;
import static org.certune.numerics.Vectors.WIDTH;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/** Evaluates f(x) = Σ wᵢ·k(x, centreᵢ) and its gradient. It holds scratch space, so each thread needs its own. */
public final class KernelSum {
    private final RadialKernel kernel;
    private final Centres centres;
    private final double[] values;
    private final double[] slopes;
    private final double[] sums = new double[(Centres.PASS + 1) * WIDTH];

    public KernelSum(RadialKernel kernel, Centres centres) {
        this.kernel = kernel;
        this.centres = centres;
        this.values = new double[Vectors.padded(centres.count())];
        this.slopes = new double[values.length];
    }

    /** Moves to {@code point}, and returns its correlation with each centre, which holds until the next move. */
    public double[] moveTo(double[] point) {
        return moveTo(point, centres.count());
    }

    /** The same for the first {@code count} centres alone. */
    public double[] moveTo(double[] point, int count) {
        double[] squares = centres.zeros;
        int last = Math.max(0, centres.used.length - Centres.PASS);
        for (int row = 0; row < last; row++) {
            addSquares(centres.along(row, point), centres.rows[row], squares, count);
            squares = values;
        }
        writeArguments(last, point, squares, count);
        kernel.writeProfile(count, values, slopes);
        return values;
    }

    /** The slope of each correlation along its squared distance, at the last move. */
    public double[] slopes() {
        return slopes;
    }

    private void addSquares(double x, double[] xs, double[] squares, int count) {
        for (int i = 0; i < count; i++) {
            values[i] = MultiplyAdd.fma(x - xs[i], x - xs[i], squares[i]);
        }
    }

    /** Writes the kernel's t. The square root is slow, so the three rows from {@code first} are added while it is awaited. */
    private void writeArguments(int first, double[] point, double[] squares, int count) {
        double x = centres.along(first, point);
        double y = centres.along(first + 1, point);
        double z = centres.along(first + 2, point);
        double[] xs = centres.rows[first];
        double[] ys = centres.rows[first + 1];
        double[] zs = centres.rows[first + 2];
        for (int i = 0; i < count; i += WIDTH) {
            DoubleVector dx = DoubleVector.broadcast(SPECIES, x).sub(DoubleVector.fromArray(SPECIES, xs, i));
            DoubleVector dy = DoubleVector.broadcast(SPECIES, y).sub(DoubleVector.fromArray(SPECIES, ys, i));
            DoubleVector dz = DoubleVector.broadcast(SPECIES, z).sub(DoubleVector.fromArray(SPECIES, zs, i));
            DoubleVector s = DoubleVector.fromArray(SPECIES, squares, i);
            s = FUSED ? dx.fma(dx, s) : dx.mul(dx).add(s);
            s = FUSED ? dy.fma(dy, s) : dy.mul(dy).add(s);
            s = FUSED ? dz.fma(dz, s) : dz.mul(dz).add(s);
            DoubleVector perRoot = DoubleVector.broadcast(SPECIES, kernel.perRoot);
            DoubleVector t = s.mul(DoubleVector.broadcast(SPECIES, kernel.perSquare));
            t = FUSED ? s.sqrt().fma(perRoot, t) : s.sqrt().mul(perRoot).add(t);
            // Not a comparison and a blend: on two lanes, Java 17 boxes the mask.
            t.min(DoubleVector.broadcast(SPECIES, RadialKernel.FAR)).intoArray(values, i);
        }
    }

    /**
     * Returns f at the point of the last move, which must be passed again, and writes its gradient.
     *
     * @param weights {@link Vectors#padded} with zeros
     */
    public double sum(double[] point, double[] weights, double[] gradient) {
        Arrays.fill(gradient, 0);
        for (int first = 0; first < centres.rows.length; first += Centres.PASS) {
            accumulate(
                    first,
                    centres.along(first, point),
                    centres.along(first + 1, point),
                    centres.along(first + 2, point),
                    weights);
            for (int d = first; d < Math.min(centres.used.length, first + Centres.PASS); d++) {
                gradient[centres.used[d]] =
                        2 * centres.inverseScales[d] * Vectors.sumOfLanes(sums, (d - first + 1) * WIDTH);
            }
        }
        return Vectors.sumOfLanes(sums, 0);
    }

    private void accumulate(int d, double x, double y, double z, double[] weights) {
        double[] xs = centres.rows[d];
        double[] ys = centres.rows[d + 1];
        double[] zs = centres.rows[d + 2];
        DoubleVector total = DoubleVector.zero(SPECIES);
        DoubleVector alongX = total;
        DoubleVector alongY = total;
        DoubleVector alongZ = total;
        for (int i = 0; i < values.length; i += WIDTH) {
            DoubleVector weight = DoubleVector.fromArray(SPECIES, weights, i);
            DoubleVector pull = DoubleVector.fromArray(SPECIES, slopes, i).mul(weight);
            DoubleVector value = DoubleVector.fromArray(SPECIES, values, i);
            total = FUSED ? value.fma(weight, total) : value.mul(weight).add(total);
            DoubleVector dx = DoubleVector.broadcast(SPECIES, x).sub(DoubleVector.fromArray(SPECIES, xs, i));
            alongX = FUSED ? dx.fma(pull, alongX) : dx.mul(pull).add(alongX);
            DoubleVector dy = DoubleVector.broadcast(SPECIES, y).sub(DoubleVector.fromArray(SPECIES, ys, i));
            alongY = FUSED ? dy.fma(pull, alongY) : dy.mul(pull).add(alongY);
            DoubleVector dz = DoubleVector.broadcast(SPECIES, z).sub(DoubleVector.fromArray(SPECIES, zs, i));
            alongZ = FUSED ? dz.fma(pull, alongZ) : dz.mul(pull).add(alongZ);
        }
        total.intoArray(sums, 0);
        alongX.intoArray(sums, WIDTH);
        alongY.intoArray(sums, 2 * WIDTH);
        alongZ.intoArray(sums, 3 * WIDTH);
    }
}
