package org.certune.benchmarks.honesty;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** A true plant, running. */
interface Rig {
    /** Takes a reading of each output. */
    double[] read();

    /** Holds the inputs for one period. */
    void advance(double[] inputs);

    /** A plant whose first {@code outputs} states are read through white noise. */
    static Rig of(double[] state, int outputs, double sensorSd, RandomGenerator random, Consumer<double[]> step) {
        return new Rig() {
            @Override
            public double[] read() {
                return Arrays.stream(state, 0, outputs)
                        .map(value -> value + sensorSd * random.nextGaussian())
                        .toArray();
            }

            @Override
            public void advance(double[] inputs) {
                step.accept(inputs);
            }
        };
    }

    /** The same plant behind sensors that move in steps. */
    default Rig rounded(double step) {
        Rig exact = this;
        return new Rig() {
            @Override
            public double[] read() {
                return Arrays.stream(exact.read())
                        .map(value -> step * Math.rint(value / step))
                        .toArray();
            }

            @Override
            public void advance(double[] inputs) {
                exact.advance(inputs);
            }
        };
    }
}
