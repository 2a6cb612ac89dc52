package org.certune.inputdesign.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.loop.Outcomes;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.NoiseModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Quantiles;

/**
 * What the tuned loop asks of the plant's model.
 *
 * @param errors {@code [plant][target]}: how far each measure and each point of the outputs' paths lies from that of a
 *     reference plant in the same scenario, as a share of its size; 0 where either failed
 * @param ranges where the scenario takes each output and input on the reference plant, or would under a better design
 */
record LoopDemands(double[][] errors, List<Interval> ranges) {
    /** Each path is sampled at about this many points. */
    private static final int PATH_POINTS = 60;

    /** Runs the scenarios without noise, once on the first {@code count} plants and once on the reference plant alone. */
    static LoopDemands of(PlanningCase study, TestRig rig, int count, int reference) {
        Recorder drawn = new Recorder(rig, lane -> lane, new ArrayList<>());
        Recorder fixed = new Recorder(rig, lane -> reference, new ArrayList<>());
        List<Outcomes> outcomes = rig.workers()
                .map(2, k -> study.tunedLoop().apply(k == 0 ? drawn : fixed).run(0, count));
        List<double[]> targets = new ArrayList<>();
        for (int measure = 0; measure < outcomes.get(0).values().length; measure++) {
            double[] own = outcomes.get(1).values()[measure];
            targets.add(relative(
                    outcomes.get(0).values()[measure],
                    own,
                    Quantiles.of(Arrays.stream(own).map(Math::abs).toArray()).median()));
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
                        Math.max(size, study.loggedSwing(output))));
            }
        }
        double[][] errors = new double[count][];
        Arrays.setAll(
                errors,
                plant -> targets.stream().mapToDouble(target -> target[plant]).toArray());
        return new LoopDemands(errors, ranges);
    }

    /** An error is cut off at its whole size, so that a few loops that run away do not decide. */
    private static double[] relative(double[] values, double[] references, double size) {
        return IntStream.range(0, values.length)
                .mapToDouble(plant -> (values[plant] - references[plant]) / size)
                .map(error -> Double.isFinite(error) ? Math.max(-1, Math.min(1, error)) : 0)
                .toArray();
    }

    /**
     * The rig's own plants without noise, whatever a scenario asks for.
     *
     * @param rows receives each step's outputs and inputs, {@code [signal][lane]}
     */
    private record Recorder(TestRig rig, IntUnaryOperator plantOfLane, List<double[][]> rows) implements Dynamics {
        @Override
        public Signals signals() {
            return rig.signals();
        }

        @Override
        public double period() {
            return rig.plant().period();
        }

        @Override
        public List<Regressor> regressors() {
            return rig.plant().dynamics().regressors();
        }

        @Override
        public Optional<NoiseModel> noise(int output) {
            return rig.plant().dynamics().noise(output);
        }

        @Override
        public MeanFunction mean() {
            return rig.plant().dynamics().mean();
        }

        @Override
        public SamplePaths paths(PathStart start) {
            List<RandomGenerator> streams = IntStream.range(0, start.lanes())
                    .map(plantOfLane)
                    .mapToObj(rig::stream)
                    .toList();
            SamplePaths paths =
                    rig.plant().dynamics().paths(new PathStart(start.rest(), streams, start.steps(), false, true));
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
