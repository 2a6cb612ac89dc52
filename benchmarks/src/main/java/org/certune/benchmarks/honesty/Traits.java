package org.certune.benchmarks.honesty;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Ordinary faults and habits of single loops, alone and combined. */
final class Traits {
    static final List<Kind> KINDS = List.of(
            Kind.of("plain", List.of()),
            Kind.of("stiction", Traits::stiction),
            Kind.of("dead-band", Traits::deadBand),
            Kind.of("rate-limit", Traits::rateLimit),
            Kind.of("resonance", Traits::resonance),
            Kind.of("interpolated", Traits::interpolated),
            new Kind("corner", Traits::corner),
            Kind.of("growing-noise", Traits::growingNoise),
            Kind.of("beyond-the-log", Traits::beyondTheLog),
            Kind.of("spikes", Traits::spikes),
            Kind.of("periodic-load", Traits::periodicLoad),
            Kind.of("titration", Traits::titration),
            Kind.of("changed-gain", Traits::changedGain),
            Kind.of("transport-delay", Traits::transportDelay),
            Kind.of("sticky-in-auto", List.of(Traits::stiction, Traits::loggedInAuto)),
            Kind.of("inverse-in-auto", List.of(Traits::inverseResponse, Traits::loggedInAuto, Traits::growingNoise)),
            Kind.of("coarse-and-spiky", List.of(Traits::spikes, Traits::coarseSensor)),
            Kind.of("curved-and-periodic", List.of(Traits::titration, Traits::periodicLoad, Traits::deadBand)),
            Kind.of("slow-valve-on-mode", List.of(Traits::resonance, Traits::rateLimit, Traits::coarseSensor)),
            Kind.of("sticky-and-compressed", List.of(Traits::stiction, Traits::interpolated)),
            Kind.of("long-dead-time", Traits::longDeadTime),
            Kind.of("long-dead-time-in-auto", List.of(Traits::longDeadTime, Traits::loggedInAuto)),
            Kind.of("bursty-load", Traits::burstyLoad));

    private Traits() {}

    /** The stem sticks until the demand is far enough away, and then slips most or all of the way. */
    static void stiction(SingleLoop loop) {
        double band = loop.between(1, 4);
        double left = band * loop.numbers.nextDouble(0, 0.4);
        loop.valve = loop.valve.then(random -> Blocks.withMemory(
                (stem, demand) -> Math.abs(demand - stem) > band ? demand - Math.copySign(left, demand - stem) : stem));
    }

    static void deadBand(SingleLoop loop) {
        double half = loop.between(0.5, 2);
        loop.valve = loop.valve.then(random ->
                Blocks.withMemory((stem, demand) -> Math.max(demand - half, Math.min(demand + half, stem))));
    }

    static void rateLimit(SingleLoop loop) {
        double most = loop.between(1, 4);
        loop.valve = loop.valve.then(random ->
                Blocks.withMemory((stem, demand) -> Math.max(stem - most, Math.min(stem + most, demand))));
    }

    static void resonance(SingleLoop loop) {
        double period = loop.between(8, 20);
        double damping = loop.between(0.02, 0.1);
        loop.dynamics =
                () -> Blocks.delay(1, 0).andThen(Blocks.lag(2.5 * loop.lag, 0)).andThen(Blocks.mode(period, damping));
    }

    /** Swinging-door compression, with straight lines drawn between the stored points. */
    static void interpolated(SingleLoop loop) {
        double door = loop.noise * loop.between(2, 4);
        loop.historian = values -> {
            double[] drawn = values.clone();
            for (int from = 0, to; from < values.length - 1; from = to) {
                to = from + 1;
                while (to + 1 < values.length && withinDoor(values, from, to + 1, door)) {
                    to++;
                }
                for (int k = from; k < to; k++) {
                    drawn[k] = onLine(values, from, to, k);
                }
            }
            return drawn;
        };
    }

    private static boolean withinDoor(double[] values, int from, int to, double door) {
        return IntStream.range(from, to).allMatch(k -> Math.abs(values[k] - onLine(values, from, to, k)) <= door);
    }

    private static double onLine(double[] values, int from, int to, int at) {
        return values[from] + (values[to] - values[from]) * (at - from) / (to - from);
    }

    /** A second input scales the gain of the first. The test moves one at a time, and the scenario has both away from rest. */
    private static Case corner(RandomGenerator numbers) {
        SingleLoop loop = new SingleLoop(numbers);
        double interaction = loop.between(0.01, 0.03);
        double second = numbers.nextDouble(8, 15);
        double rest = 0.3 * second;
        Function<Double, Function<RandomGenerator, Rig>> restingAt = start -> random -> {
            double[] state = {60 + start};
            DoubleUnaryOperator dynamics = loop.dynamics.get();
            return Rig.of(state, 1, loop.noise, random, u -> {
                double drive = loop.gain * (u[0] - 50) * (1 + interaction * (u[1] - 50)) + 0.3 * (u[1] - 50);
                state[0] = 60 + start + dynamics.applyAsDouble(drive - start);
            });
        };
        Experiment oneAtATime = Experiment.of(900, random -> {
            var level = Experiment.held(() -> random.nextDouble(-20, 20), (int) (2 * loop.lag), random);
            int[] row = {0};
            return readings -> row[0]++ < 550
                    ? new double[] {50 + level.getAsDouble(), 50}
                    : new double[] {50, 50 + level.getAsDouble()};
        });
        DoubleUnaryOperator dynamics = loop.dynamics.get();
        double gain = loop.gain * (1 + interaction * second);
        return new Case(
                restingAt.apply(rest),
                (plant, random) -> oneAtATime.log(restingAt.apply(0.0), random),
                new Case.Scenario(
                        200,
                        1,
                        List.of(60 + rest, 50.0, 50 + second),
                        List.of(60 + rest + loop.step / 2),
                        201,
                        Double.NaN),
                "limits: {u1: [20, 80], u2: [30, 70]}\nsearch: {evaluations: 15}\ncontroller: {type: pid, measure: y1, "
                        + "drive: u1, kp: {tune: [0.03, 15], scale: log}, ti: {tune: [3, 200], scale: log}}\n",
                List.of(IntStream.range(0, 1000)
                        .mapToDouble(k -> k == 0 ? 0 : dynamics.applyAsDouble(gain))
                        .toArray()));
    }

    /** The noise is in proportion to the reading's height above a zero that lies below the logged range. */
    static void growingNoise(SingleLoop loop) {
        double zero = -loop.gain * loop.between(32, 50);
        double share = 2 * loop.noise / -zero;
        loop.noise *= 0.1;
        loop.sensor = loop.sensor.then(random -> value -> value + share * (value - zero) * random.nextGaussian());
    }

    private static void inverseResponse(SingleLoop loop) {
        double zero = loop.between(2, 6);
        loop.addDynamics(() -> {
            DoubleUnaryOperator slow = Blocks.lag(4, 0);
            return value -> (1 + zero / 4) * slow.applyAsDouble(value) - zero / 4 * value;
        });
    }

    /** The valve flattens just past the tested range, and the set point lies there. */
    private static void beyondTheLog(SingleLoop loop) {
        loop.tested = loop.between(10, 16);
        double slope = loop.between(0.3, 0.6);
        loop.characteristic = u -> u <= loop.tested ? u : loop.tested + slope * (u - loop.tested);
        loop.step = loop.gain * loop.tested * loop.between(1.03, 1.2);
    }

    static void spikes(SingleLoop loop) {
        double rate = loop.between(0.002, 0.01);
        double size = loop.noise * loop.between(10, 25);
        loop.sensor = loop.sensor.then(random -> value -> value
                + (random.nextDouble() < rate
                        ? size * random.nextDouble(0.6, 1.5) * (random.nextBoolean() ? 1 : -1)
                        : 0));
    }

    static void periodicLoad(SingleLoop loop) {
        double amplitude = loop.noise * loop.between(2, 6);
        double frequency = 2 * Math.PI / loop.between(20, 90);
        loop.sensor = loop.sensor.then(random -> {
            double[] phase = {random.nextDouble(2 * Math.PI)};
            return value -> {
                phase[0] += frequency;
                return value + amplitude * Math.sin(phase[0]);
            };
        });
    }

    /** A curve after the lags, steepest at or near the set point. */
    static void titration(SingleLoop loop) {
        double width = loop.gain * loop.between(1.5, 5);
        double steepest = loop.step * loop.numbers.nextDouble(0.5, 1);
        DoubleUnaryOperator asinh = x -> Math.log(x + Math.hypot(1, x));
        double height = 5 * loop.gain;
        loop.curve =
                x -> height * (asinh.applyAsDouble((x - steepest) / width) + asinh.applyAsDouble(steepest / width));
        loop.step = loop.curve.applyAsDouble(loop.step);
    }

    /** The gain had another value in the first part of the log. */
    private static void changedGain(SingleLoop loop) {
        double factor = Math.pow(loop.between(1.15, 1.4), loop.numbers.nextBoolean() ? 1 : -1);
        int changeAt = loop.numbers.nextInt(300, 550);
        loop.whileLogged = random -> {
            int[] row = {0};
            return value -> row[0]++ < changeAt ? factor * value : value;
        };
    }

    /** The dead time is the pipe's volume over the flow. */
    private static void transportDelay(SingleLoop loop) {
        double atRest = loop.deadTime + 3;
        loop.step = -loop.step;
        loop.dynamics = () -> {
            List<Double> flows = new ArrayList<>(List.of(0.0));
            DoubleUnaryOperator pipe = flow -> {
                flows.add(flow);
                double position = Math.max(0, flows.size() - 1 - atRest * 50 / (50 + flow));
                int before = (int) position;
                return flows.get(before) + (position - before) * (flows.get(before + 1) - flows.get(before));
            };
            return pipe.andThen(Blocks.lag(loop.lag, 0));
        };
    }

    /** Upsets at the input, which outweigh a precise sensor's noise, and are several times larger for a fifth of the time. */
    private static void burstyLoad(SingleLoop loop) {
        double calm = loop.between(0.5, 1.5);
        double rough = calm * loop.between(3, 5);
        double lasts = loop.between(20, 50);
        loop.noise *= 0.05;
        loop.valve = loop.valve.then(random -> {
            boolean[] on = {random.nextInt(5) == 0};
            return value -> {
                on[0] ^= random.nextDouble() < (on[0] ? 1 : 0.25) / lasts;
                return value + (on[0] ? rough : calm) * random.nextGaussian();
            };
        });
    }

    /** A belt or a long pipe, whose dead time is several times its lag. */
    private static void longDeadTime(SingleLoop loop) {
        loop.deadTime = (int) loop.between(30, 100);
        loop.lag = loop.deadTime / loop.between(3, 10);
        loop.pace = 0.6 * loop.deadTime;
    }

    static void coarseSensor(SingleLoop loop) {
        double resolution = loop.noise * loop.between(2, 6);
        loop.sensor = loop.sensor.then(random -> value -> resolution * Math.rint(value / resolution));
    }

    /** The log is of set-point changes under a cautious PI. */
    static void loggedInAuto(SingleLoop loop) {
        double kp = loop.between(0.15, 0.3) * loop.lag / (loop.gain * (loop.deadTime + 5));
        loop.loggedUnder = Optional.of(() -> {
            double[] integral = {0};
            return (setpoint, reading) -> {
                integral[0] += (setpoint - reading) / loop.lag;
                return kp * (setpoint - reading + integral[0]);
            };
        });
    }
}
