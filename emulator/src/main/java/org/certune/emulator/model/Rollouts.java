package org.certune.emulator.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;

/** A batch of sampled plants. Each keeps its true outputs apart from what its sensors read. */
final class Rollouts implements SamplePaths {
    final List<MemberPaths> members = new ArrayList<>();

    private final PlantModel plant;
    private final Signals signals;
    private final int lanes;
    private final History history;
    private final Excursions excursions;
    private final double[][] next;
    private final double[][] readings;

    Rollouts(PlantModel plant, PathStart start) {
        int outputs = plant.outputs().size();
        this.plant = plant;
        signals = plant.signals();
        lanes = start.lanes();
        history = new History(start.rest(), plant.memory(), lanes);
        excursions = new Excursions(plant.range(), outputs, lanes, start.steps());
        next = new double[outputs][lanes];
        readings = new double[outputs][lanes];
        plant.outputs().forEach(committee -> deal(plant, committee, start));
        arrive(start.rest());
    }

    private void deal(PlantModel plant, List<OutputModel> committee, PathStart start) {
        int[] drawn = start.random().stream()
                .mapToInt(random -> random.nextInt(committee.size()))
                .toArray();
        Arrays.stream(drawn).distinct().forEach(member -> {
            int[] own = IntStream.range(0, lanes)
                    .filter(lane -> drawn[lane] == member)
                    .toArray();
            members.add(new MemberPaths(plant, committee.get(member), start, own));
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
            record(signals.ofInput(input), inputs[input]);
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
        excursions.watch(signal, values);
    }

    /** Tells one member's lanes what their output really read now. */
    void correct(MemberPaths member, double measured, double[] gain) {
        member.correct(history, readings[member.output], measured, gain);
    }

    @Override
    public OptionalInt leftData(int lane) {
        return excursions.signalThatLeft(lane);
    }

    @Override
    public LocalModel linearize(int lane, double[] point) {
        LocalModel local =
                new LocalModel(new double[next.length], new double[next.length][signals.count()][plant.memory()]);
        members.forEach(member -> member.linearize(lane, point, plant.range(), local));
        return local;
    }
}
