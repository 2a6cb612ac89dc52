package org.certune.sampling.scenario;

import java.util.Map;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;

/** The study's {@code scenario} section. */
public record ScenarioOptions(
        @Help("How long the loop runs, in the log's unit of time.")
        double duration,

        @Help("Whether the noise and drift seen in the log act in the loop.") @Default("residual")
        Noise noise,

        @Help("Where the plant rests before time 0.") Map<String, Value> initial,
        @Help("The set point of each controlled output.") Map<String, Value> setpoints,
        @Help("The course of each measured disturbance.") Map<String, Value> disturbances,

        @Help("What is added, unmeasured, to an input or an output.")
        Map<String, Value> load,

        @Help("Dead band, rate limit, gain and dead time between the controller and each input.")
        Map<String, ActuatorOptions> actuators) {
    /** What acts besides the uncertainty in the plant's function. */
    public enum Noise {
        RESIDUAL,
        NONE
    }

    public ScenarioOptions {
        InputException.require(duration > 0 && Double.isFinite(duration), "duration", "the duration must be positive");
        load.forEach((name, value) -> value.requireWithin(duration, "load." + name));
        disturbances.forEach((name, value) -> value.requireWithin(duration, "disturbances." + name));
        initial.forEach((name, value) -> value.requireSteady("initial." + name));
    }
}
