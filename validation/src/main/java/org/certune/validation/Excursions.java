package org.certune.validation;

import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;

/** A batch of paths, watched for lanes that go where the log says nothing. */
final class Excursions implements SamplePaths {
    private static final ExcursionPolicy POLICY = ExcursionPolicy.DEFAULT;

    /** A runaway goes no further than this, so that the size stays finite. */
    private static final double LARGEST = 100;

    private final SamplePaths paths;
    private final CoveredEmulator plant;
    private final Set<Integer> integrating;
    private final int outputs;
    private final double[][] present;
    private final int allowance;
    /** Steps spent outside, {@code [signal][lane]}. */
    private final int[][] outside;
    /** The same beyond the lasting margin, of which {@code stay} are allowed. */
    private final int[][] lasting;

    private final double stay;
    /** The greatest distance beyond the log, as a share of what no signal may pass even once. */
    private final double[][] furthest;

    Excursions(CoveredEmulator plant, PathStart start) {
        this.plant = plant;
        paths = start.noisy() ? new UnseenGains(plant, start) : plant.inner().paths(start);
        integrating = start.noisy() ? plant.integrating() : Set.of();
        stay = POLICY.lastingShare() * Math.max(POLICY.shortestStay(), start.steps());
        lasting = new int[plant.signals().count()][start.lanes()];
        outputs = plant.signals().outputs().size();
        present = new double[outputs][start.lanes()];
        allowance = (int) Math.max(2, POLICY.briefShare() * start.steps());
        outside = new int[plant.signals().count()][start.lanes()];
        furthest = new double[plant.signals().count()][start.lanes()];
        watchOutputs();
    }

    @Override
    public void read(double[][] readings) {
        paths.read(readings);
    }

    @Override
    public void readTrue(double[][] values) {
        paths.readTrue(values);
    }

    @Override
    public LocalModel linearize(int lane, double[] point) {
        return paths.linearize(lane, point);
    }

    @Override
    public void advance(double[][] inputs, double[][] disturbances) {
        int firstDisturbance = plant.signals().ofDisturbance(0);
        for (int signal = outputs; signal < outside.length; signal++) {
            watch(
                    signal,
                    signal < firstDisturbance ? inputs[signal - outputs] : disturbances[signal - firstDisturbance]);
        }
        paths.advance(inputs, disturbances);
        watchOutputs();
    }

    private void watchOutputs() {
        paths.readTrue(present);
        for (int output = 0; output < outputs; output++) {
            watch(output, present[output]);
        }
    }

    private void watch(int signal, double[] values) {
        Coverage coverage = plant.coverage().get(signal);
        double never = signal >= outputs
                ? POLICY.brief()
                : integrating.contains(signal) ? POLICY.integrating() : POLICY.margin();
        boolean input = signal >= outputs && signal < plant.signals().ofDisturbance(0);
        for (int lane = 0; lane < outside[signal].length; lane++) {
            double distance = coverage.distance(values[lane]);
            furthest[signal][lane] = Math.max(furthest[signal][lane], distance / never);
            lasting[signal][lane] += input && distance > POLICY.lasting() ? 1 : 0;
            // What lies behind a saturated sensor is not known.
            boolean unknown =
                    signal < outputs ? plant.sensors().get(signal).saturated(values[lane]) : distance > POLICY.margin();
            outside[signal][lane] += unknown ? 1 : 0;
        }
    }

    /** The largest share that the signal has used of any of its allowances. */
    private double excursion(int signal, int lane) {
        return Math.max(
                furthest[signal][lane],
                Math.max((double) outside[signal][lane] / allowance, lasting[signal][lane] / stay));
    }

    @Override
    public double excursion(int lane) {
        return Math.min(
                LARGEST,
                IntStream.range(0, outside.length)
                        .mapToDouble(signal -> excursion(signal, lane))
                        .reduce(paths.excursion(lane), Math::max));
    }

    /** The first signal by number that left, so an output is named before the input that drove it there. */
    @Override
    public OptionalInt leftData(int lane) {
        return IntStream.concat(
                        IntStream.range(0, outside.length).filter(s -> excursion(s, lane) > 1),
                        paths.leftData(lane).stream())
                .min();
    }
}
