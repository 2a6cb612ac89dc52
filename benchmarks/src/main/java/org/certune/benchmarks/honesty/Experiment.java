package org.certune.benchmarks.honesty;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** How a log is taken. */
@FunctionalInterface
interface Experiment {
    /** Runs of rows, each row holding the outputs and then the inputs. */
    List<List<double[]>> log(Function<RandomGenerator, Rig> plant, RandomGenerator random);

    /** One run, in which a new {@code operator} sets the inputs from the readings. */
    static Experiment of(int rows, Function<RandomGenerator, UnaryOperator<double[]>> operator) {
        return (plant, random) -> List.of(run(plant.apply(random), rows, operator.apply(random)));
    }

    /** An open-loop test, in which each input jumps between random levels at random times. */
    static Experiment steps(int rows, int inputs, double low, double high, int meanHold) {
        return of(rows, (RandomGenerator random) -> {
            List<DoubleSupplier> signals = Stream.generate(
                            () -> held(() -> random.nextDouble(low, high), meanHold, random))
                    .limit(inputs)
                    .toList();
            return readings ->
                    signals.stream().mapToDouble(DoubleSupplier::getAsDouble).toArray();
        });
    }

    /** Holds each level for a half to one and a half times {@code meanHold} steps. */
    static DoubleSupplier held(DoubleSupplier levels, int meanHold, RandomGenerator random) {
        double[] level = {0};
        int[] left = {0};
        return () -> {
            if (--left[0] <= 0) {
                level[0] = levels.getAsDouble();
                left[0] = random.nextInt(meanHold / 2, meanHold * 3 / 2 + 1);
            }
            return level[0];
        };
    }

    static List<double[]> run(Rig rig, int rows, UnaryOperator<double[]> operator) {
        List<double[]> log = new ArrayList<>();
        while (log.size() < rows) {
            double[] outputs = rig.read();
            double[] inputs = operator.apply(outputs);
            log.add(DoubleStream.concat(Arrays.stream(outputs), Arrays.stream(inputs))
                    .toArray());
            rig.advance(inputs);
        }
        return log;
    }
}
