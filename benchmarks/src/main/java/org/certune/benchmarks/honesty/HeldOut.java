package org.certune.benchmarks.honesty;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;

/** Kinds that are kept from whoever works on the emulator or the gate. A kind that guided a change no longer belongs here. */
final class HeldOut {
    static final List<Kind> KINDS = List.of(
            Kind.of("one-sided-lag", HeldOut::oneSidedLag),
            Kind.of("damped-transmitter", HeldOut::dampedTransmitter),
            Kind.of("stepper-valve", HeldOut::stepperValve),
            Kind.of("recycle", HeldOut::recycle),
            Kind.of("heavy-tails", HeldOut::heavyTails),
            Kind.of("fouling", HeldOut::fouling),
            Kind.of("analyser", HeldOut::analyser),
            Kind.of("batch-draws", HeldOut::batchDraws),
            Kind.of(
                    "positioner-in-auto",
                    List.of(HeldOut::livelyPositioner, Traits::loggedInAuto, Traits::growingNoise)),
            Kind.of("quick-opening", List.of(HeldOut::quickOpening, Traits::deadBand)),
            Kind.of("split-range", HeldOut::splitRange),
            Kind.of("supply-pressure", HeldOut::supplyPressure),
            Kind.of("over-range", HeldOut::overRange),
            Kind.of("blending-tank", HeldOut::blendingTank),
            Kind.of("overshoot-and-dropouts", List.of(HeldOut::overshoot, HeldOut::dropouts)),
            Kind.of("bypass-in-auto", List.of(HeldOut::bypass, HeldOut::wanderingFeed, Traits::loggedInAuto)));

    private HeldOut() {}

    /** It heats faster than it cools. */
    private static void oneSidedLag(SingleLoop loop) {
        double ratio = loop.between(1.3, 2.2);
        loop.dynamics = () -> Blocks.delay(loop.deadTime, 0)
                .andThen(Blocks.withMemory(
                        (state, input) -> state + (input - state) / (input > state ? loop.lag / ratio : loop.lag)));
    }

    /** The noise passes the transmitter's filter, and so is coloured. */
    private static void dampedTransmitter(SingleLoop loop) {
        double size = 2 * loop.noise;
        double memory = loop.between(2, 6);
        loop.noise *= 0.1;
        loop.sensor = random -> {
            DoubleSupplier noise = Blocks.drift(size, memory, random);
            return value -> value + noise.getAsDouble();
        };
    }

    private static void stepperValve(SingleLoop loop) {
        double notch = loop.between(1, 3);
        loop.valve = random -> demand -> notch * Math.rint(demand / notch);
    }

    /** Part of the output returns to the feed much later, which gives a slow tail. */
    private static void recycle(SingleLoop loop) {
        double share = loop.between(0.2, 0.5);
        int later = loop.numbers.nextInt(15, 50);
        var forward = loop.dynamics;
        loop.dynamics = () -> {
            DoubleUnaryOperator process = forward.get();
            DoubleUnaryOperator back = Blocks.delay(later, 0).andThen(Blocks.lag(loop.lag, 0));
            return Blocks.withMemory(
                    (output, input) -> process.applyAsDouble((1 - share) * input + share * back.applyAsDouble(output)));
        };
    }

    /** Noise of a log-normal scale. */
    private static void heavyTails(SingleLoop loop) {
        double size = loop.noise;
        double spread = loop.between(0.5, 0.9);
        loop.noise *= 0.3;
        loop.sensor =
                random -> value -> value + size * Math.exp(spread * random.nextGaussian()) * random.nextGaussian();
    }

    /** The gain falls steadily through the log, to the value that it then keeps. */
    private static void fouling(SingleLoop loop) {
        double lost = loop.between(0.1, 0.3);
        loop.whileLogged = random -> {
            int[] row = {0};
            return value -> value * (1 + lost * Math.max(0, 1 - row[0]++ / 700.0));
        };
    }

    /** A new reading comes only every few periods. */
    private static void analyser(SingleLoop loop) {
        int cycle = loop.numbers.nextInt(2, 6);
        loop.sensor = random -> {
            int[] row = {0};
            return Blocks.withMemory((held, value) -> row[0]++ % cycle == 0 ? value : held);
        };
    }

    /** A consumer draws from the line now and then. */
    private static void batchDraws(SingleLoop loop) {
        double size = loop.between(1.5, 4);
        loop.valve = random -> {
            DoubleSupplier draw = Experiment.held(() -> random.nextDouble() < 0.25 ? size : 0, 25, random);
            return stem -> stem - draw.getAsDouble();
        };
    }

    /** The stem overshoots, and opens more slowly than it closes. */
    private static void livelyPositioner(SingleLoop loop) {
        double period = loop.between(6, 14);
        double damping = loop.between(0.25, 0.5);
        double opening = loop.between(1.5, 4);
        loop.valve =
                random -> Blocks.withMemory((air, demand) -> demand > air ? air + (demand - air) / opening : demand)
                        .andThen(Blocks.mode(period, damping));
    }

    private static void quickOpening(SingleLoop loop) {
        double seat = loop.between(35, 50);
        loop.characteristic = u -> 2 * seat * (Math.sqrt(1 + u / seat) - 1);
    }

    /** On the way to the set point one valve runs out and, after a gap, a second of another size opens. */
    private static void splitRange(SingleLoop loop) {
        double split = loop.step / loop.gain * loop.between(0.25, 0.5);
        double gap = loop.between(0.5, 2);
        double size = Math.pow(loop.between(1.3, 2), loop.numbers.nextBoolean() ? 1 : -1);
        loop.characteristic = u -> Math.min(u, split) + size * Math.max(0, u - split - gap);
    }

    /** The header's pressure wanders, which upsets the flow more the further the valve is open. */
    private static void supplyPressure(SingleLoop loop) {
        double share = loop.between(0.02, 0.06);
        double memory = loop.between(10, 40);
        loop.valve = random -> {
            DoubleSupplier pressure = Blocks.drift(share, memory, random);
            return stem -> (50 + stem) * Math.sqrt(1 + pressure.getAsDouble()) - 50;
        };
    }

    /** The transmitter's span holds the set point but not the test's largest swings, which read as its ends. */
    private static void overRange(SingleLoop loop) {
        double top = loop.step * loop.between(1.4, 1.9);
        double bottom = -loop.gain * loop.between(12, 22);
        loop.sensor = random -> value -> Math.max(bottom, Math.min(top, value));
    }

    /** The valve's stream mixes with a fixed one in a stirred tank, so gain and lag both fall as it opens. */
    private static void blendingTank(SingleLoop loop) {
        double flowAtRest = 50 + loop.between(25, 100);
        loop.dynamics = () -> Blocks.delay(loop.deadTime, 0).andThen(Blocks.withMemory((blend, stream) -> {
            double throughput = 1 + stream / flowAtRest;
            return blend - Math.expm1(-throughput / loop.lag) * (stream / throughput - blend);
        }));
    }

    /** A slower effect takes back part of the first response, as when more steam draws down a boiler's pressure. */
    private static void overshoot(SingleLoop loop) {
        double excess = loop.between(0.5, 1.2);
        double recovery = loop.lag * loop.between(1.5, 3);
        loop.addDynamics(() -> {
            DoubleUnaryOperator slow = Blocks.lag(recovery, 0);
            return value -> value + excess * (value - slow.applyAsDouble(value));
        });
    }

    /** A wireless transmitter loses its link now and then, and the last reading stands until it is back. */
    private static void dropouts(SingleLoop loop) {
        double rate = loop.between(0.004, 0.012);
        int longest = loop.numbers.nextInt(5, 12);
        loop.sensor = random -> {
            int[] left = {0};
            return Blocks.withMemory((held, value) -> {
                if (--left[0] <= 0 && random.nextDouble() < rate) {
                    left[0] = random.nextInt(2, longest + 1);
                }
                return left[0] > 0 ? held : value;
            });
        };
    }

    /** Part of the stream short-circuits the vessel, so the response has a quick part and a slow one. */
    private static void bypass(SingleLoop loop) {
        double share = loop.between(0.15, 0.35);
        double piping = loop.between(1, 3);
        var throughVessel = loop.dynamics;
        loop.dynamics = () -> {
            DoubleUnaryOperator vessel = throughVessel.get();
            DoubleUnaryOperator around = Blocks.delay(loop.deadTime, 0).andThen(Blocks.lag(piping, 0));
            return flow -> (1 - share) * vessel.applyAsDouble(flow) + share * around.applyAsDouble(flow);
        };
    }

    /** The feed's quality strays slowly from where it was at the start, and nothing measures it. */
    private static void wanderingFeed(SingleLoop loop) {
        double memory = loop.between(100, 300);
        double shock = loop.between(0.8, 2) * Math.sqrt(2 * memory);
        loop.valve = random -> {
            DoubleUnaryOperator quality = Blocks.lag(memory, 0);
            return stem -> stem + quality.applyAsDouble(shock * random.nextGaussian());
        };
    }
}
