package org.certune.inputdesign.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.loop.Outcomes;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.systems.ForwardingDynamics;

/**
 * What the tuned loop asks of the plant's model.
 *
 * @param errors {@code [plant][target]}: how far each measure and each point of the outputs' paths lies from that of a
 *     reference plant in the same scenario, as a share of its size; 1 where only one of the two failed
 * @param ranges where the scenario takes each output and input on the reference plant, or would under a better design
 */
record LoopDemands(double[][] errors, List<Interval> ranges) {
    /** Each path is sampled at about this many points. */
    private static final int PATH_POINTS = 60;

    /** The paths only stand in for what a regression of the measures misses, so their errors count this much. */
    private static final double PATH_WEIGHT = 0.25;

    /** The share by which a measure scatters whatever the log shows, since no gain is known better. */
    private static final double LEAST_SCATTER = 0.02;

    /** Runs the scenarios on the first {@code count} plants, and on the reference plant alone, without noise and with it. */
    static LoopDemands of(PlanningCase study, TestRig rig, int count, int reference) {
        Recorder drawn = new Recorder(rig, lane -> lane, false, new ArrayList<>());
        Recorder fixed = new Recorder(rig, lane -> reference, false, new ArrayList<>());
        List<Recorder> runs = List.of(drawn, fixed, new Recorder(rig, lane -> reference, true, new ArrayList<>()));
        List<Outcomes> outcomes = rig.workers()
                .map(runs.size(), k -> study.tunedLoop().apply(runs.get(k)).run(0, count));
        List<double[]> targets = new ArrayList<>();
        for (int measure = 0; measure < outcomes.get(0).values().length; measure++) {
            targets.add(relative(
                    outcomes.get(0).values()[measure],
                    outcomes.get(1).values()[measure],
                    scale(outcomes.get(2).values()[measure])));
        }
        List<Interval> ranges = IntStream.range(0, rig.responses())
                .mapToObj(signal -> fixed.range(
                        signal,
                        study.needed()
                                .getOrDefault(
                                        study.name(signal), new Interval(rig.rest()[signal], rig.rest()[signal]))))
                .toList();
        int rows = Math.min(drawn.rows.size(), fixed.rows.size());
        for (int row = 0; row < rows; row += 1 + rows / PATH_POINTS) {
            for (int output = 0;
                    output < rig.signals().outputs().size()
                            && drawn.rows.get(row)[0].length == count
                            && fixed.rows.get(row)[0].length == count;
                    output++) {
                // A path's typical departure is about a third of its range.
                double size = ranges.get(output).width() / 3 * Math.sqrt(PATH_POINTS);
                targets.add(relative(
                        drawn.rows.get(row)[output],
                        fixed.rows.get(row)[output],
                        Math.max(size, study.loggedSwing(output)) / PATH_WEIGHT));
            }
        }
        return new LoopDemands(
                Tabulate.rows(count, plant -> Tabulate.values(targets, target -> target[plant])), ranges);
    }

    /**
     * What a measure's error is divided by, from its values on one plant. A level lies z·√(s² + e²) above the mean, for the
     * scatter s between runs and the error e, which so costs z·e²/2s. A measure that noise scatters gains less from a test.
     */
    private static double scale(double[] noisy) {
        double size = Quantiles.of(Tabulate.map(noisy, Math::abs)).median();
        Quantiles values = Quantiles.of(noisy);
        double scatter = (values.at(0.84) - values.at(0.16)) / 2;
        return Math.sqrt(size * Math.max(size, Double.isFinite(scatter) ? scatter / LEAST_SCATTER : 0));
    }

    /** An error is cut off at its whole size, so that a few loops that run away do not decide. One that fails has that. */
    private static double[] relative(double[] values, double[] references, double size) {
        return IntStream.range(0, values.length)
                .mapToDouble(plant -> Double.isFinite(values[plant]) == Double.isFinite(references[plant])
                        ? (values[plant] - references[plant]) / size
                        : 1)
                .map(error -> Double.isFinite(error) ? Math.max(-1, Math.min(1, error)) : 0)
                .toArray();
    }

    /**
     * The rig's own plants, with noise or without, whatever a scenario asks for.
     *
     * @param rows receives each step's outputs and inputs, {@code [signal][lane]}
     */
    private record Recorder(TestRig rig, IntUnaryOperator plantOfLane, boolean noisy, List<double[][]> rows)
            implements ForwardingDynamics {
        @Override
        public Dynamics inner() {
            return rig.plant().dynamics();
        }

        @Override
        public SamplePaths paths(PathStart start) {
            List<RandomGenerator> streams = IntStream.range(0, start.lanes())
                    .map(plantOfLane)
                    .mapToObj(rig::stream)
                    .toList();
            SamplePaths paths = rig.plant()
                    .dynamics()
                    .paths(new PathStart(start.rest(), streams, start.noise(), start.steps(), noisy, true));
            return new SamplePaths() {
                @Override
                public void read(double[][] outputs) {
                    paths.read(outputs);
                }

                @Override
                public void advance(double[][] inputs, double[][] disturbances) {
                    double[][] outputs = new double[signals().outputs().size()][start.lanes()];
                    paths.read(outputs);
                    rows.add(Stream.concat(Stream.of(outputs), Stream.of(inputs).map(double[]::clone))
                            .toArray(double[][]::new));
                    paths.advance(inputs, disturbances);
                }

                @Override
                public LocalModel linearize(int lane, double[] point) {
                    return paths.linearize(lane, point);
                }
            };
        }

        Interval range(int signal, Interval least) {
            DoubleSummaryStatistics seen = DoubleStream.concat(
                            DoubleStream.of(least.low(), least.high()),
                            rows.stream().flatMapToDouble(row -> Arrays.stream(row[signal])))
                    .filter(Double::isFinite)
                    .summaryStatistics();
            return new Interval(seen.getMin(), seen.getMax());
        }
    }
}
