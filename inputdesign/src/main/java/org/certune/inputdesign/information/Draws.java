package org.certune.inputdesign.information;

import java.util.List;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.StateSpaceModel;

/**
 * Simulated experiments under one signal, as plain data that another process can run on its own copy of the model.
 *
 * @param particles 0 for a Kalman filter
 * @param points the values of the parameters
 */
public record Draws(double cost, int particles, int lag, List<double[]> points, double[][] signal, Seed seed) {
    /** Workers that have simulated experiments run elsewhere. */
    public interface Remote extends Workers {
        /** Experiments {@code from} to {@code to}, in order. */
        List<Sample> run(Draws draws, int from, int to);
    }

    static List<Sample> run(
            Estimator estimator,
            List<double[]> points,
            double[][] signal,
            Seed seed,
            int from,
            int to,
            Workers workers) {
        if (workers instanceof Remote remote) {
            Draws draws = estimator instanceof ParticleEstimator filters
                    ? new Draws(filters.cost(), filters.particles(), filters.lag(), points, signal, seed)
                    : new Draws(((KalmanEstimator) estimator).cost(), 0, 0, points, signal, seed);
            return remote.run(draws, from, to);
        }
        return workers.map(
                to - from,
                i -> Sample.join(points.stream()
                        .map(point -> estimator.sample(point, signal, seed.derive(from + i)))
                        .toList()));
    }

    /** Experiments {@code from} to {@code to}, on the caller's thread. */
    public List<Sample> on(StateSpaceModel model, int from, int to) {
        Estimator estimator =
                particles == 0 ? new KalmanEstimator(model, cost) : new ParticleEstimator(model, cost, particles, lag);
        return run(estimator, points, signal, seed, from, to, Workers.SERIAL);
    }
}
