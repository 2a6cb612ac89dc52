package org.certune.inputdesign.plan;

import java.util.Collections;
import java.util.Optional;
import org.certune.core.Interval;
import org.certune.core.design.Parameter;
import org.certune.inputdesign.BinarySignals;

/**
 * The test for a log that cannot show what an input does, so that no sampled plant says anything: a pseudo-random
 * binary sequence of small moves, which are halved at first.
 */
record FirstTest(PlanningCase study, PlantTestOptions options, TestRig rig, TimeGrid grid) {
    /** An input of unknown effect moves this share of its actuator's range, where the study gives it no other. */
    private static final double USUAL_MOVE = 0.05;

    /** The sequence's clock ticks about this often, so that its longest run lasts a quarter of the test. */
    private static final int TICKS = 20;

    PlannedTest plan() {
        TestLimits limits = TestLimits.of(options, study, this::usual);
        int[] channels = rig.channels();
        int each = Math.max(1, grid.holds() / TICKS);
        double[][] signs =
                BinarySignals.prbs(Collections.nCopies(channels.length, new Interval(-1, 1)), grid.holds() / each + 1);
        double[][] levels = new double[channels.length][grid.holds()];
        for (int c = 0; c < channels.length; c++) {
            Interval room = limits.room(channels[c]);
            double share = share(limits, c);
            for (int hold = 0; hold < grid.holds(); hold++) {
                double end = signs[c][hold / each] > 0 ? room.high() : room.low();
                levels[c][hold] = (4 * hold < grid.holds() ? 0.5 : 1) * share * end;
            }
        }
        return new PlannedTest(
                rig.controller().isPresent(),
                channels,
                grid.sampled(limits.typable(channels, levels)),
                limits.ranges(),
                Optional.empty());
    }

    /** Nothing is known of where an output will go, or an input under a controller. */
    private Interval usual(int signal) {
        if (study.isOutput(signal) || rig.controller().isPresent()) {
            return Interval.UNBOUNDED;
        }
        double rest = study.rest()[signal];
        Interval actuator = study.plant().limits().get(signal - rig.signals().ofInput(0));
        double swing = study.isUnknown(signal)
                ? Math.max(
                        study.loggedSwing(signal),
                        USUAL_MOVE * (actuator.isFinite() ? actuator.width() : Parameter.size(rest)))
                : study.loggedSwing(signal);
        return new Interval(rest - swing, rest + swing);
    }

    /**
     * The share of its room that a channel uses. An input takes a quarter of a range that the study gives. A set point
     * takes half, or less if the controller's first answer would use over half of an input's room.
     */
    private double share(TestLimits limits, int channel) {
        int signal = rig.channels()[channel];
        if (rig.controller().isEmpty()) {
            return options.inputs().containsKey(study.name(signal)) ? 0.25 : 1;
        }
        double[][] kicks = rig.stepResponses(channel, study.probe(signal), 1, new int[] {0}, false)
                .get(0);
        double share = 0.5;
        for (int input = rig.signals().ofInput(0); input < rig.responses(); input++) {
            double kick = Math.abs(kicks[input][0]) * limits.room(signal).width();
            share = kick > 0 ? Math.min(share, limits.ranges().get(input).width() / 2 / kick) : share;
        }
        return share;
    }
}
