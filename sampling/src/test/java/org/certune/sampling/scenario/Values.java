package org.certune.sampling.scenario;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.plant.Log;
import org.certune.sampling.Lag;

/** Short ways to write a scenario in a test. */
public final class Values {
    private Values() {}

    public static Value constant(double value) {
        return Value.of(value);
    }

    public static Value uniform(double low, double high) {
        return any(new Interval(low, high), List.of(), null, null);
    }

    public static Value schedule(Value.Change... changes) {
        return any(null, List.of(changes), null, null);
    }

    static Value any(Interval uniform, List<Value.Change> schedule, Value.Step step, Value.Autoregressive process) {
        return new Value(
                OptionalDouble.empty(),
                Optional.ofNullable(uniform),
                Optional.empty(),
                schedule,
                Optional.ofNullable(step),
                Optional.ofNullable(process),
                false);
    }

    /** Scenarios of a period of 2, on a log whose disturbance counts 0..9 in one run and 100..104 in another. */
    public static Scenarios scenarios(int steps, Value initial, Value setpoint, Map<String, Value> disturbances) {
        return scenarios(steps, initial, setpoint, disturbances, Map.of(), Map.of());
    }

    public static Scenarios scenarios(
            int steps,
            Value initial,
            Value setpoint,
            Map<String, Value> disturbances,
            Map<String, Value> load,
            Map<String, ActuatorOptions> actuators) {
        double[] first = IntStream.range(0, 10).asDoubleStream().toArray();
        double[] second = IntStream.range(100, 105).asDoubleStream().toArray();
        Log log = new Log(
                Lag.SIGNALS, 2, List.of(new double[][] {first, first, first}, new double[][] {second, second, second}));
        return new Scenarios(
                new ScenarioOptions(
                        2 * steps,
                        ScenarioOptions.Noise.RESIDUAL,
                        Map.of("y", initial),
                        Map.of("y", setpoint),
                        disturbances,
                        load,
                        actuators),
                log,
                Lag.LIMITS);
    }
}
