package org.certune.emulator.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.jspecify.annotations.Nullable;

/** A batch of sampled plants. Each keeps its true outputs apart from what its sensors read. */
final class Rollouts implements SamplePaths {
    final List<MemberPaths> members = new ArrayList<>();

    private final PlantModel plant;
    private final Signals signals;
    private final int lanes;
    private final int memory;
    private final LagBuffer history;

    private final double[][] next;
    private final double[][] readings;
    private final double[][] rest;
    /** The factor on each input's distance from rest, {@code [input][lane]}. */
    private final double[][] gains;

    /** A {@code scenario} also draws what a forecast leaves to its calibration: errors of the gains and of the load's lag. */
    Rollouts(PlantModel plant, PathStart start, boolean scenario) {
        int outputs = plant.outputs().size();
        this.plant = plant;
        signals = plant.signals();
        lanes = start.lanes();
        memory = plant.memory();
        history = new LagBuffer(start.rest(), memory, lanes);

        next = new double[outputs][lanes];
        readings = new double[outputs][lanes];
        plant.outputs().forEach(committee -> assignMembers(plant, committee, start, scenario));
        rest = Columns.copy(start.rest());
        gains = new double[signals.inputs().size()][lanes];
        double gainError = scenario ? plant.sampling().gainError() : 0;
        for (double[] gain : gains) {
            Arrays.setAll(
                    gain, lane -> Math.exp(gainError * start.random().get(lane).nextGaussian()));
        }
        arrive(rest);
    }

    private void assignMembers(PlantModel plant, List<OutputModel> committee, PathStart start, boolean scenario) {
        int[] drawn = start.random().stream()
                .mapToInt(random -> random.nextInt(committee.size()))
                .toArray();
        Arrays.stream(drawn).distinct().forEach(member -> {
            int[] own = Tabulate.indices(lanes, lane -> drawn[lane] == member);
            members.add(new MemberPaths(plant, committee.get(member), start, own, scenario));
        });
    }

    @Override
    public void read(double[][] outputs) {
        for (int output = 0; output < readings.length; output++) {
            System.arraycopy(readings[output], 0, outputs[output], 0, lanes);
        }
    }

    @Override
    public void advance(double[][] inputs, double[][] disturbances) {
        for (int input = 0; input < signals.inputs().size(); input++) {
            int signal = signals.ofInput(input);
            record(signal, inputs[input]);
            double[] effective = history.at(signal, 0);
            for (int lane = 0; lane < lanes; lane++) {
                effective[lane] = effective(input, lane, effective[lane]);
            }
        }
        for (int disturbance = 0; disturbance < signals.disturbances().size(); disturbance++) {
            record(signals.ofDisturbance(disturbance), disturbances[disturbance]);
        }
        for (MemberPaths member : members) {
            member.advance(history, next[member.output]);
        }
        history.age();
        arrive(next);
    }

    /** An input as it acts on a lane's plant, whose gain is a little off. */
    private double effective(int input, int lane, double value) {
        return value + (gains[input][lane] - 1) * (value - rest[signals.ofInput(input)][lane]);
    }

    private void arrive(double[][] values) {
        for (int output = 0; output < readings.length; output++) {
            record(output, values[output]);
        }
        for (MemberPaths member : members) {
            member.sense(history, readings[member.output]);
        }
    }

    private void record(int signal, double[] values) {
        System.arraycopy(values, 0, history.at(signal, 0), 0, lanes);
    }

    void follow(MemberPaths member, double[][] slopes, @Nullable FirstState first) {
        member.follow(history, slopes, first);
    }

    void reset(MemberPaths member, double measured) {
        member.reset(history, readings[member.output], measured);
    }

    /** Tells one member's lanes what their output really read now. */
    void correct(MemberPaths member, double measured, double[] gain) {
        member.correct(history, readings[member.output], measured, gain);
    }

    @Override
    public void readTrue(double[][] outputs) {
        for (int output = 0; output < readings.length; output++) {
            System.arraycopy(history.at(output, 0), 0, outputs[output], 0, lanes);
        }
    }

    @Override
    public LocalModel linearize(int lane, double[] point) {
        LocalModel local = new LocalModel(new double[next.length], new double[next.length][signals.count()][memory]);
        double[] effective = point.clone();
        for (int input = 0; input < gains.length; input++) {
            effective[signals.ofInput(input)] = effective(input, lane, point[signals.ofInput(input)]);
        }
        members.forEach(member -> member.linearize(lane, effective, plant.range(), local));
        for (double[][] slopes : local.slopes()) {
            for (int input = 0; input < gains.length; input++) {
                Vectors.scale(gains[input][lane], slopes[signals.ofInput(input)], 0, memory);
            }
        }
        return local;
    }
}
