package org.certune.pid;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.Inline;
import org.certune.core.InputException;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.ControllerProvider;

/** Supplies {@code type: pid}. */
@Help("PID for one loop or several, by default in standard form: kp x (e + integral of e / ti + td x de/dt).")
public final class Pid implements ControllerProvider<Pid.Options> {
    public record Options(
            @Inline @Help("The only loop.") Optional<Loop> loop,

            @Help("Several loops by name, each with the keys of a single loop.")
            Map<String, Loop> loops,

            @Help("The time between scans, in the log's unit, of a controller that runs faster than the log was taken.")
            OptionalDouble scan,

            @Help("Whether an error at the first step kicks the derivative, as a step of the set point does.")
            @Default("true")
            boolean startKick) {
        public Options {
            InputException.require(scan.orElse(1) > 0, "scan", "must be above 0");
            InputException.require(
                    loop.isPresent() || !loops.isEmpty(), "a PID needs measure, drive and kp, or a map of loops");
            InputException.require(
                    loop.isEmpty() || loops.isEmpty(),
                    "loops",
                    "give either one loop's keys or loops, not both; move measure, drive and kp into a named loop");
        }
    }

    @Override
    public String id() {
        return "pid";
    }

    @Override
    public Map<String, String> formerDefaults() {
        return Map.of("startKick", "false");
    }

    @Override
    public ControlLaw create(Options options) {
        return new PidLaw(options);
    }
}
