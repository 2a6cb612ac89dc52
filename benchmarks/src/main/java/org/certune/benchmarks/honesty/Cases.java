package org.certune.benchmarks.honesty;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.certune.benchmarks.honesty.Case.Scenario;

/** Plants of fixed numbers, each hard in its own way. Time is in steps. */
final class Cases {
    static final List<Kind> KINDS = List.of(
            new Kind("reactor", numbers -> reactor()),
            new Kind("valve", numbers -> valve()),
            new Kind("level", numbers -> level()),
            new Kind("column", numbers -> column()),
            new Kind("double-integrator", numbers -> doubleIntegrator()),
            new Kind("heater", numbers -> heater()),
            new Kind("unstable", numbers -> unstable()),
            new Kind("boiler", numbers -> boiler()),
            new Kind("sticky", numbers -> sticky()),
            new Kind("acid", numbers -> acid()));

    private Cases() {}

    /** An exothermic stirred reactor, sampled every 0.1 min. Its concentration is hidden, and its feed wanders. */
    private static Case reactor() {
        Function<RandomGenerator, Rig> plant = random -> {
            double[] state = {312.656, 0.95194};
            DoubleSupplier feed = Blocks.drift(0.5, 30, random);
            return Rig.of(state, 1, 0.15, random, coolant -> {
                double feedTemperature = 350 + feed.getAsDouble();
                for (int i = 0; i < 50; i++) {
                    double rate = 7.2e10 * Math.exp(-8750 / state[0]) * state[1];
                    state[0] += 0.002 * (feedTemperature - state[0] + 209.2 * rate + 2.092 * (coolant[0] - state[0]));
                    state[1] += 0.002 * (1 - state[1] - rate);
                }
            });
        };
        return new Case(
                plant,
                Experiment.steps(600, 1, 284, 301, 15),
                Scenario.single(80, 312.656, 290, 320, 321.5),
                pid(284, 301, "[0.1, 20]", "[2, 100]", 3));
    }

    /** An equal-percentage valve, six steps of dead time and two lags, with a drifting load. */
    private static Case valve() {
        DoubleUnaryOperator flow = opening -> 100 * Math.pow(20, opening / 100 - 1);
        Function<RandomGenerator, Rig> plant = random -> {
            double[] state = {flow.applyAsDouble(50)};
            DoubleUnaryOperator pipe = flow.andThen(Blocks.delay(6, state[0])).andThen(Blocks.lag(3, state[0]));
            DoubleUnaryOperator vessel = Blocks.lag(15, state[0]);
            DoubleSupplier load = Blocks.drift(1, 60, random);
            return Rig.of(
                    state,
                    1,
                    0.4,
                    random,
                    u -> state[0] = vessel.applyAsDouble(pipe.applyAsDouble(u[0]) + load.getAsDouble()));
        };
        return new Case(
                plant,
                Experiment.steps(800, 1, 20, 90, 30),
                Scenario.single(150, flow.applyAsDouble(50), 50, 38, 42),
                pid(20, 90, "[0.05, 5]", "[5, 200]", 8));
    }

    /** An integrating level with an unsteady outflow, logged while an operator keeps it within bounds. */
    private static Case level() {
        Function<RandomGenerator, Rig> plant = random -> {
            double[] state = {50};
            DoubleUnaryOperator inflow = Blocks.delay(2, 50);
            DoubleSupplier outflow = Blocks.drift(1.5, 40, random);
            return Rig.of(
                    state,
                    1,
                    0.3,
                    random,
                    u -> state[0] += 0.03 * (inflow.applyAsDouble(u[0]) - 50 - outflow.getAsDouble())
                            + 0.03 * random.nextGaussian());
        };
        Experiment experiment = Experiment.of(600, random -> {
            double[] seen = {50};
            DoubleSupplier valve = Experiment.held(
                    () -> Math.max(20, Math.min(80, 100 - seen[0] + random.nextDouble(-30, 30))), 16, random);
            return readings -> {
                seen[0] = readings[0];
                return new double[] {valve.getAsDouble()};
            };
        });
        return new Case(
                plant, experiment, Scenario.single(120, 50, 50, 57, 59), pid(20, 80, "[0.2, 20]", "[10, 500]", 4));
    }

    /** Wood and Berry's distillation column, with a drifting feed, under two PI loops. */
    private static Case column() {
        Function<RandomGenerator, Rig> plant = random -> {
            double[] state = new double[2];
            DoubleUnaryOperator[] paths = {
                path(16.7, 1), path(21, 3), path(10.9, 7), path(14.4, 3), path(14.9, 0), path(13.2, 0)
            };
            DoubleSupplier feed = Blocks.drift(0.04, 40, random);
            return Rig.of(state, 2, 0.08, random, u -> {
                double load = feed.getAsDouble();
                state[0] = 12.8 * paths[0].applyAsDouble(u[0])
                        - 18.9 * paths[1].applyAsDouble(u[1])
                        + 3.8 * paths[4].applyAsDouble(load);
                state[1] = 6.6 * paths[2].applyAsDouble(u[0])
                        - 19.4 * paths[3].applyAsDouble(u[1])
                        + 4.9 * paths[5].applyAsDouble(load);
            });
        };
        String task = """
                limits: {u1: [-0.6, 0.6], u2: [-0.6, 0.6]}
                controller:
                  type: pid
                  loops:
                    top: {measure: y1, drive: u1, kp: {tune: [0.02, 2], scale: log}, ti: {tune: [3, 100], scale: log}}
                    bottom: {measure: y2, drive: u2, kp: {tune: [-0.25, -0.04]}, ti: 15}
                """;
        var scenario = new Scenario(120, 2, List.of(0.0, 0.0, 0.0, 0.0), List.of(2.0, 0.0), 121, 2.6);
        return new Case(plant, Experiment.steps(800, 2, -0.6, 0.6, 25), scenario, task);
    }

    private static DoubleUnaryOperator path(double timeConstant, int delay) {
        return Blocks.delay(delay, 0).andThen(Blocks.lag(timeConstant, 0));
    }

    /** The published example with process noise of sd 0.3, logged in runs of three steps, under MPC. */
    private static Case doubleIntegrator() {
        Experiment experiment = (plant, random) -> Stream.generate(() -> Experiment.run(
                        doubleIntegrator(random.nextDouble(-10, 10), random.nextDouble(-6, 6), random), 4, readings ->
                                new double[] {random.nextDouble(-5, 5)}))
                .limit(100)
                .toList();
        String task = """
                emulator: {lags: 1}
                limits: {u1: [-5, 5]}
                controller:
                  type: mpc
                  horizon: 4
                  outputWeights: {y1: 1}
                  inputWeights: {u1: {tune: [0.01, 1000], scale: log}}
                  outputLimits: {y1: [-10, 10]}
                  backoff: {y1: {tune: [0, 8]}}
                """;
        var scenario = new Scenario(20, 2, List.of(-7.5, -4.5, 0.0), List.of(10.0), 10, 10);
        return new Case(random -> doubleIntegrator(-7.5, -4.5, random), experiment, scenario, task);
    }

    private static Rig doubleIntegrator(double position, double speed, RandomGenerator random) {
        double[] x = {position, speed};
        return Rig.of(x, 2, 0.01, random, u -> {
            double nonlinear = 1
                    - Math.cos(1.6 * x[0] / Math.PI)
                    + Math.sin(1.3 * x[1] / Math.PI)
                    - Math.sin(0.7 * x[0] * x[1] / Math.PI);
            x[0] += x[1] + u[0] + nonlinear / 2 + 0.3 * random.nextGaussian();
            x[1] += u[0] + 0.3 * random.nextGaussian();
        });
    }

    /** A heater sampled far faster than it moves, with a coarse sensor, tested only fully on and off. */
    private static Case heater() {
        Function<RandomGenerator, Rig> plant = random -> {
            double[] state = {41};
            DoubleUnaryOperator element = Blocks.delay(4, 30).andThen(Blocks.lag(120, 30));
            DoubleUnaryOperator sensor = Blocks.lag(20, 41);
            DoubleSupplier room = Blocks.drift(0.3, 200, random);
            return Rig.of(
                            state,
                            1,
                            0.08,
                            random,
                            u -> state[0] =
                                    sensor.applyAsDouble(23 + room.getAsDouble() + 0.6 * element.applyAsDouble(u[0])))
                    .rounded(0.32);
        };
        Experiment experiment = Experiment.of(1000, random -> {
            double[] last = {0};
            DoubleSupplier power = Experiment.held(() -> last[0] = 80 - last[0], 90, random);
            return readings -> new double[] {power.getAsDouble()};
        });
        return new Case(
                plant, experiment, Scenario.single(300, 41, 30, 50, 51.5), pid(0, 80, "[0.5, 50]", "[20, 1000]", 30));
    }

    /** An unstable plant, logged under proportional control with set-point changes. */
    private static Case unstable() {
        Function<RandomGenerator, Rig> plant = random -> {
            double[] state = {0};
            DoubleUnaryOperator actuator = Blocks.lag(1.5, 0);
            return Rig.of(
                    state,
                    1,
                    0.03,
                    random,
                    u -> state[0] =
                            1.05 * state[0] + 0.1 * actuator.applyAsDouble(u[0]) + 0.01 * random.nextGaussian());
        };
        Experiment experiment = Experiment.of(500, random -> {
            DoubleSupplier setpoint = Experiment.held(() -> random.nextDouble(-1.5, 1.5), 20, random);
            return readings -> new double[] {2 * (setpoint.getAsDouble() - readings[0])};
        });
        return new Case(plant, experiment, Scenario.single(80, 0, 0, 1, 1.5), pid(-4, 4, "[0.6, 10]", "[5, 200]", 3));
    }

    /** Four lags with an inverse response and a noisy sensor, known through a short log. */
    private static Case boiler() {
        Function<RandomGenerator, Rig> plant = random -> {
            double[] state = {0};
            DoubleUnaryOperator fast =
                    Blocks.lag(2, 0).andThen(Blocks.lag(3, 0)).andThen(Blocks.lag(5, 0));
            DoubleUnaryOperator slow = Blocks.lag(10, 0);
            return Rig.of(state, 1, 0.06, random, u -> {
                double shrink = fast.applyAsDouble(u[0] + 0.1 * random.nextGaussian());
                state[0] = 1.6 * slow.applyAsDouble(shrink) - 0.6 * shrink;
            });
        };
        return new Case(
                plant,
                Experiment.steps(400, 1, -2, 2, 25),
                Scenario.single(150, 0, 0, 0.8, 1.1),
                pid(-2, 2, "[0.05, 3]", "[3, 100]", 8));
    }

    /** Faults that the emulator has no term for: backlash in the valve, loads that come in steps, and spikes. */
    private static Case sticky() {
        Function<RandomGenerator, Rig> plant = random -> {
            double[] state = {50};
            double[] stem = {50};
            DoubleUnaryOperator vessel = Blocks.delay(3, 50).andThen(Blocks.lag(12, 50));
            DoubleSupplier load = Experiment.held(() -> random.nextDouble(-2, 2), 80, random);
            return Rig.of(state, 1, 0.3, random, u -> {
                stem[0] = Math.max(u[0] - 1, Math.min(u[0] + 1, stem[0]));
                state[0] = vessel.applyAsDouble(stem[0] + load.getAsDouble())
                        + (random.nextDouble() < 0.005 ? random.nextDouble(-4, 4) : 0);
            });
        };
        return new Case(
                plant,
                Experiment.steps(800, 1, 25, 75, 25),
                Scenario.single(150, 50, 50, 58, 62),
                pid(25, 75, "[0.1, 10]", "[4, 200]", 4));
    }

    /** Neutralisation: a mixing tank read through a titration curve, whose gain varies tenfold. */
    private static Case acid() {
        DoubleUnaryOperator titration = excess -> 7 + Math.log(5 * excess + Math.hypot(1, 5 * excess));
        Function<RandomGenerator, Rig> plant = random -> {
            double[] state = {titration.applyAsDouble(-1)};
            DoubleUnaryOperator tank = Blocks.delay(2, -1).andThen(Blocks.lag(12, -1));
            DoubleSupplier feed = Blocks.drift(0.04, 50, random);
            return Rig.of(
                    state,
                    1,
                    0.04,
                    random,
                    u -> state[0] = titration.applyAsDouble(tank.applyAsDouble(u[0] + feed.getAsDouble())));
        };
        return new Case(
                plant,
                Experiment.steps(800, 1, -2, 2, 25),
                Scenario.single(120, titration.applyAsDouble(-1), -1, 7, 7.8),
                pid(-2, 2, "[0.02, 3]", "[4, 200]", 3));
    }

    private static String pid(int low, int high, String gains, String integralTimes, int longestDerivative) {
        return "limits: {u1: [" + low + ", " + high + "]}\ncontroller: {type: pid, measure: y1, drive: u1, kp: {tune: "
                + gains + ", scale: log}, ti: {tune: " + integralTimes + ", scale: log}, td: {tune: [0, "
                + longestDerivative + "]}}\n";
    }
}
