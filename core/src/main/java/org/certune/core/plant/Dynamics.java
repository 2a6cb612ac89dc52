package org.certune.core.plant;

import java.util.List;
import java.util.Optional;

/**
 * What is known of a plant: the next outputs as an uncertain function of the {@link #regressors}, in the log's units.
 * It is immutable and shared between threads. Batches are laid out {@code [quantity][lane]}, one lane to a scenario,
 * and a lane's numbers never depend on the other lanes.
 */
public interface Dynamics {
    Signals signals();

    /** The time from one step to the next. */
    double period();

    List<Regressor> regressors();

    /** A new evaluator of the mean, with its own scratch space, for one thread. */
    MeanFunction mean();

    /** One plant for each lane, drawn from what the data allow. */
    SamplePaths paths(PathStart start);

    /** The best linear model near {@code point}, a value for each signal. It may hold what the mean has no room for. */
    default LocalModel likeliest(double[] point) {
        return LocalModel.ofMean(this, point);
    }

    /** How many samples of history the regressors reach, the present one included. */
    default int depth() {
        return 1 + regressors().stream().mapToInt(Regressor::lastLag).max().orElse(0);
    }

    /** The noises that act on an output, from which a controller can build an estimator; empty where none are known. */
    default Optional<NoiseModel> noise(int output) {
        return Optional.empty();
    }
}
