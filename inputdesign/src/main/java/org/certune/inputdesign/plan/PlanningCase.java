package org.certune.inputdesign.plan;

import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.certune.core.Interval;
import org.certune.core.design.Parameter;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Simulation;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.Log;

/**
 * What a test is planned for.
 *
 * @param plant the emulator of the log, with the study's limits
 * @param rest each signal's value when the test begins
 * @param scenarioSteps the length of the study's scenario
 * @param tunedLoop the study's scenarios under the best design so far, on the given dynamics
 * @param needed by name, the ranges of the set points, and those over which better designs would leave the log
 * @param presentController the one that holds a plant that cannot be tested in open loop
 * @param unknownInputs those whose effect the log cannot show at all, so that no sampled plant bounds it
 */
public record PlanningCase(
        Log log,
        Plant plant,
        double[] rest,
        int scenarioSteps,
        Function<Dynamics, Simulation> tunedLoop,
        Map<String, Interval> needed,
        ControlLaw presentController,
        Knowledge knowledge,
        Set<String> unknownInputs) {
    /** How much the log tells of the inputs that the controller moves, from the most to the least. */
    public enum Knowledge {
        /** The emulator passes its checks. */
        SOUND,
        /** It fails one, so its band may be too narrow. */
        ROUGH,
        /** The response is lost in the noise, so the plant may not settle as its emulator does. */
        FAINT,
        /** An input never moved. */
        UNMOVED,
        /** An input moved only under feedback, so the plant may be one that needs it. */
        FEEDBACK_ONLY
    }

    /** Half the range of a signal in the log. */
    double loggedSwing(int signal) {
        DoubleSummaryStatistics logged = log.statistics(signal);
        return (logged.getMax() - logged.getMin()) / 2;
    }

    /** The width of what the log and this range of a signal cover together. */
    double span(int signal, Interval range) {
        DoubleSummaryStatistics logged = log.statistics(signal);
        return Math.max(logged.getMax(), range.high()) - Math.min(logged.getMin(), range.low());
    }

    /** A step that stays where the log has been, towards the log's middle. */
    double probe(int signal) {
        double size = loggedSwing(signal) > 0 ? loggedSwing(signal) / 2 : 0.01 * Parameter.size(rest[signal]);
        DoubleSummaryStatistics logged = log.statistics(signal);
        return rest[signal] > (logged.getMin() + logged.getMax()) / 2 ? -size : size;
    }

    String name(int signal) {
        return log.signals().all().get(signal);
    }

    boolean isUnknown(int signal) {
        return unknownInputs.contains(name(signal));
    }

    boolean isOutput(int signal) {
        return signal < log.signals().ofInput(0);
    }
}
