package org.certune.validation;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import org.certune.core.Interval;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Vectors;

/**
 * Paths whose gains are uncertain where the log never was, whatever the emulator. Each plant feels its inputs through
 * a map of its own, which is the identity where the log has been and at the rest: a drawn slope beyond each end of an
 * input's range, a drawn share of each {@link Interaction}, and a drawn gain where an integrating output is beyond its range.
 */
final class UnseenGains implements SamplePaths {
    /** The deviation of the logarithm of the slope beyond the range: 19 in 20 plants have between half and twice it. */
    private static final double SLOPE = 0.35;

    /**
     * The drawn slope sets in over this share of the range, since a gain does not jump where a log happens to end. An
     * integrator that was bumped one way rests at that very end, and its margins are taken there.
     */
    private static final double ONSET = 0.04;

    private final SamplePaths paths;
    private final Signals signals;
    private final Interval[] ranges;
    private final List<Interaction> interactions;
    /** The slopes less 1, {@code [input][lane]}. */
    private final double[][] below;

    private final double[][] above;
    /** {@code [interaction][lane]}. */
    private final double[][] weights;
    /** What the map would add at the rest, {@code [input][lane]}. */
    private final double[][] atRest;

    private final double[][] rest;
    /** The logarithm of the factor on every gain, for each width by which an integrating output is beyond the log. */
    private final double[] outward;

    private final int[] integrating;
    private final double[][] outputs;
    private final double[][] felt;
    private final double[] point;

    UnseenGains(CoveredEmulator plant, PathStart start) {
        paths = plant.inner().paths(start);
        signals = plant.signals();
        ranges = plant.coverage().stream().map(Coverage::range).toArray(Interval[]::new);
        interactions = plant.interactions();
        int inputs = signals.inputs().size();
        below = new double[inputs][start.lanes()];
        above = new double[inputs][start.lanes()];
        atRest = new double[inputs][start.lanes()];
        felt = new double[inputs][start.lanes()];
        weights = new double[interactions.size()][start.lanes()];
        point = new double[signals.count()];
        rest = Columns.copy(start.rest());
        outward = new double[start.lanes()];
        integrating = plant.integrating().stream()
                .filter(output -> ranges[output].width() > 0)
                .mapToInt(output -> output)
                .sorted()
                .toArray();
        outputs = new double[signals.outputs().size()][start.lanes()];
        for (int lane = 0; lane < start.lanes(); lane++) {
            draw(lane, start.random().get(lane));
            for (int input = 0; input < inputs; input++) {
                atRest[input][lane] = added(input, lane, Columns.get(start.rest(), lane, point));
            }
        }
    }

    /** The interactions of one input with other signals share its uncertainty. */
    private void draw(int lane, RandomGenerator random) {
        for (int input = 0; input < below.length; input++) {
            below[input][lane] = Math.expm1(SLOPE * random.nextGaussian());
            above[input][lane] = Math.expm1(SLOPE * random.nextGaussian());
        }
        outward[lane] = SLOPE * random.nextGaussian();
        for (int i = 0; i < weights.length; i++) {
            Interaction own = interactions.get(i);
            int sharing = Statistics.count(
                    weights.length,
                    j -> interactions.get(j).input() == own.input()
                            && interactions.get(j).isCurve() == own.isCurve());
            weights[i][lane] = random.nextDouble(-1, 1) * own.size() / Math.sqrt(sharing);
        }
    }

    private double added(int input, int lane, double[] at) {
        int signal = signals.ofInput(input);
        double beyond = at[signal] - ranges[signal].clamp(at[signal]);
        double onset = ONSET * ranges[signal].width();
        double eased = Math.abs(beyond) < onset
                ? beyond * Math.abs(beyond) / (2 * onset)
                : beyond - Math.copySign(onset / 2, beyond);
        double sum = eased * (beyond < 0 ? below : above)[input][lane] - atRest[input][lane];
        for (int i = 0; i < weights.length; i++) {
            Interaction each = interactions.get(i);
            sum += each.input() == signal ? weights[i][lane] * each.at(at[signal], at[each.other()]) : 0;
        }
        for (int output : integrating) {
            double widths = Math.abs(at[output] - ranges[output].clamp(at[output])) / ranges[output].width();
            sum += widths > 0 ? Math.expm1(outward[lane] * Math.min(1, widths)) * (at[signal] - rest[signal][lane]) : 0;
        }
        return sum;
    }

    @Override
    public void advance(double[][] inputs, double[][] disturbances) {
        int first = signals.ofInput(0);
        paths.readTrue(outputs);
        for (int lane = 0; lane < felt[0].length; lane++) {
            Columns.get(outputs, lane, point);
            for (int i = 0; i < point.length - first; i++) {
                point[first + i] = (i < inputs.length ? inputs[i] : disturbances[i - inputs.length])[lane];
            }
            for (int input = 0; input < felt.length; input++) {
                felt[input][lane] = inputs[input][lane] + added(input, lane, point);
            }
        }
        paths.advance(felt, disturbances);
    }

    /** The chain rule, with the map's slopes by central differences. */
    @Override
    public LocalModel linearize(int lane, double[] at) {
        double[] inner = at.clone();
        for (int input = 0; input < felt.length; input++) {
            inner[signals.ofInput(input)] += added(input, lane, at);
        }
        LocalModel local = paths.linearize(lane, inner);
        double[][][] slopes = Arrays.stream(local.slopes()).map(Columns::copy).toArray(double[][][]::new);
        for (int input = 0; input < felt.length; input++) {
            for (int cause = signals.ofInput(0); cause < at.length; cause++) {
                double slope = slope(input, cause, lane, at);
                for (int output = 0; output < slopes.length && slope != 0; output++) {
                    double[] through = local.slopes()[output][signals.ofInput(input)];
                    Vectors.addScaled(slope, through, slopes[output][cause], 0, through.length);
                }
            }
        }
        return new LocalModel(local.next(), slopes);
    }

    private double slope(int input, int cause, int lane, double[] at) {
        double step = 1e-4 * ranges[cause].width();
        double[] moved = at.clone();
        moved[cause] += step;
        double higher = added(input, lane, moved);
        moved[cause] -= 2 * step;
        return step > 0 ? (higher - added(input, lane, moved)) / (2 * step) : 0;
    }

    @Override
    public void read(double[][] outputs) {
        paths.read(outputs);
    }

    @Override
    public void readTrue(double[][] outputs) {
        paths.readTrue(outputs);
    }

    @Override
    public OptionalInt leftData(int lane) {
        return paths.leftData(lane);
    }
}
