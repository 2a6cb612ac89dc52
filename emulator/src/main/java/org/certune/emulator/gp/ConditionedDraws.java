package org.certune.emulator.gp;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.certune.numerics.Centres;
import org.certune.numerics.Columns;
import org.certune.numerics.KernelSum;
import org.certune.numerics.Vectors;

/**
 * Exact sample paths: each value is drawn given the data and the lane's earlier values, so that a return to a point
 * gives the same value. A call costs one triangular solve for the batch, and one new row of each lane's own factor.
 */
final class ConditionedDraws implements FunctionPosterior.Draws {
    /** A variance below this share of the signal's is rounding error: such a point adds nothing and is not kept. */
    private static final double NEGLIGIBLE = 1e-12;

    private final GaussianProcess process;
    private final FunctionPosterior.Request request;
    private final double[][] batch;
    private final JointPrediction prediction;
    private final List<List<Visit>> visits;

    /** Where each lane's visits were, {@code [lane][coordinate][visit]}. */
    private final double[][][] visited;

    /** A kept point's projections, its row of the lane's factor, and the standard normal that was drawn there. */
    private record Visit(double[] whitened, double[] trend, double[] row, double normal) {}

    ConditionedDraws(GaussianProcess process, FunctionPosterior.Request request) {
        int lanes = request.random().size();
        this.process = process;
        this.request = request;
        batch = new double[process.data.dimensions()][lanes];
        prediction = new JointPrediction(process, batch, lanes);
        visits = Stream.<List<Visit>>generate(ArrayList::new).limit(lanes).toList();
        visited = new double[lanes][batch.length][request.calls()];
    }

    @Override
    public void evaluate(double[][] points, double[] values) {
        for (int d = 0; d < batch.length; d++) {
            System.arraycopy(points[d], 0, batch[d], 0, visits.size());
        }
        prediction.update();
        for (int lane = 0; lane < visits.size(); lane++) {
            values[lane] = prediction.means[lane] + request.widening() * departure(lane);
        }
    }

    private double departure(int lane) {
        List<Visit> earlier = visits.get(lane);
        int count = earlier.size();
        Visit here = new Visit(
                prediction.whitened[lane],
                prediction.trend[lane],
                new double[count + 1],
                truncatedNormal(request.random().get(lane)));
        double[] point = Columns.get(batch, lane);
        Centres centres = new Centres(visited[lane], count, process.scales.lengthScales());
        double[] correlations = new KernelSum(process.kernel, centres).moveTo(point);
        double[] row = here.row();
        double departure = 0;
        for (int i = 0; i < count; i++) {
            Visit there = earlier.get(i);
            row[i] = (covariance(here, there, correlations[i]) - Vectors.dot(row, there.row(), 0, i)) / there.row()[i];
            departure += row[i] * there.normal();
        }
        double variance = covariance(here, here, 1) - Vectors.dot(row, row, 0, count);
        if (variance > NEGLIGIBLE * process.scales.signalVariance()) {
            row[count] = Math.sqrt(variance);
            Columns.set(visited[lane], count, point);
            earlier.add(here);
        }
        return departure + row[count] * here.normal();
    }

    private double covariance(Visit a, Visit b, double correlation) {
        return process.scales.signalVariance() * correlation
                - Vectors.dot(a.whitened(), b.whitened(), 0, a.whitened().length)
                + Vectors.dot(a.trend(), b.trend(), 0, a.trend().length);
    }

    private double truncatedNormal(RandomGenerator random) {
        double normal;
        do {
            normal = random.nextGaussian();
        } while (Math.abs(normal) > request.truncation());
        return normal;
    }
}
