package org.certune.sampling.measure;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.certune.core.Interval;
import org.certune.core.loop.Meaning;
import org.certune.core.loop.Measure;
import org.certune.core.loop.MeasureProvider;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Trajectory;

/** A measure of one signal. */
abstract class StandardMeasure<O extends Record> implements MeasureProvider<O> {
    private final String id;

    StandardMeasure(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    /** Set point less measurement. */
    static double error(Trajectory trajectory, int output, int step) {
        return trajectory.setpoints()[output][step] - trajectory.values()[output][step];
    }

    /** Of the output {@code name}, which must have a set point. */
    static Scored ofTracked(String name, Score score) {
        return new Scored(name, true, score, Optional.empty());
    }

    static Scored ofSignal(String name, Score score) {
        return new Scored(name, false, score, Optional.empty());
    }

    /** A measure of one signal that is to be small, and needs no linear form. */
    record Scored(String name, boolean tracked, Score score, Optional<Meaning> meaning) implements Measure {
        @Override
        public ToDoubleFunction<Trajectory> on(Plant plant) {
            int signal = tracked
                    ? plant.trackedOutput(name, "signal")
                    : plant.signals().signal(name, "signal");
            return trajectory -> score.of(trajectory, signal, plant.period());
        }

        Measure meaning(String words, Meaning.Unit unit) {
            return new Scored(name, tracked, score, Optional.of(new Meaning(words, name, unit)));
        }

        /** For the signal's largest distance beyond a range. */
        Measure meaning(String words, Interval range) {
            return new Scored(
                    name,
                    tracked,
                    score,
                    Optional.of(new Meaning(words, name, Meaning.Unit.SIGNAL, Optional.of(range))));
        }
    }

    @FunctionalInterface
    interface Score {
        double of(Trajectory trajectory, int signal, double period);
    }
}
