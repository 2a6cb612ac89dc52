package org.certune.inputdesign.plan;

import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.design.SignalSpace;
import org.certune.inputdesign.matrix.SymmetricMatrices;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * A space of signals in [−1, 1], each of which moves all the channels together along one singular direction of the
 * plant's gain. An ill-conditioned plant needs large moves along its weak direction and small ones along its strong.
 *
 * @param directions {@code [direction][channel]}: the departures from rest that a value of 1 stands for
 */
record MixedChannels(SignalSpace space, double[][] directions) implements SignalSpace {
    /** A direction has so many levels each way, for few moves. Rounding the channels instead would lose the strong one. */
    private static final int MARKS = 4;

    /**
     * Each direction goes as far as the channels' ranges allow, or until it would fill the outputs' ranges when steady.
     *
     * @param gains {@code [channel][output]}, per half range of the channel and in half ranges of the output
     */
    static MixedChannels of(SignalSpace space, double[][] gains, double[] halfRanges) {
        double[][] gram =
                Tabulate.rows(gains.length, c -> Tabulate.values(gains, other -> Vectors.dot(gains[c], other)));
        return new MixedChannels(space, Tabulate.rows(SymmetricMatrices.eigenpairs(gram), pair -> {
            double largest = Statistics.largestSize(pair.vector());
            double reach = 1 / Math.max(largest, Math.sqrt(Math.max(0, pair.value())));
            return Tabulate.values(gains.length, c -> reach * pair.vector()[c] * halfRanges[c]);
        }));
    }

    /** Each signal moves one channel. */
    static MixedChannels apart(SignalSpace space, double[] halfRanges) {
        double[][] directions = new double[halfRanges.length][halfRanges.length];
        IntStream.range(0, halfRanges.length).forEach(c -> directions[c][c] = halfRanges[c]);
        return new MixedChannels(space, directions);
    }

    @Override
    public List<String> coordinates() {
        return space.coordinates();
    }

    @Override
    public List<double[]> starts() {
        return space.starts();
    }

    @Override
    public double[][] signal(double[] point) {
        double[][] along = space.signal(point);
        double[][] mixed = new double[along.length][along[0].length];
        for (int direction = 0; direction < along.length; direction++) {
            double[] marks = Tabulate.map(along[direction], value -> Math.rint(MARKS * value) / MARKS);
            for (int c = 0; c < mixed.length; c++) {
                Vectors.addScaled(directions[direction][c], marks, mixed[c]);
            }
        }
        return mixed;
    }

    @Override
    public String describe(double[] point) {
        return space.describe(point);
    }
}
