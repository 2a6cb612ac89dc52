package org.certune.emulator.trait;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One input of one drawn plant, running. */
final class DrawnInput {
    /** The relative error of friction, rate, damping and transport that no log removes, as they vary with travel and time. */
    private static final double SIZE_ERROR = 0.05;

    private final Valve valve;
    private final Stem stem;
    private final @Nullable DoubleUnaryOperator ringing;
    final @Nullable Transport transport;
    private final @Nullable DoubleBinaryOperator pipe;

    private final double rest;
    private final double stemAtRest;
    final double gain;
    final Resonance mode;

    /** {@code unseen} faults, which the log does not show, are drawn, like the error of the gain, in noisy scenarios and not in forecasts. */
    DrawnInput(InputTraits traits, double rest, boolean unseen, RandomGenerator plant) {
        double size = Math.exp(SIZE_ERROR * plant.nextGaussian());
        boolean drawsValve = unseen || !traits.valve().ideal();
        int picked = drawsValve ? plant.nextInt(traits.valves().size()) : 0;
        valve = drawsValve ? traits.valves().get(picked).worsened(size) : Valve.IDEAL;
        double[] gains = traits.gains();
        gain = drawsValve && gains != null ? gains[picked] : 1;
        this.rest = rest;
        stemAtRest = rest + traits.start() * (valve.band() - valve.slip());
        Resonance drawn = unseen || traits.mode().rings() ? pick(traits.modes(), plant) : Resonance.NONE;
        mode = new Resonance(drawn.period(), drawn.damping() / size, drawn.real(), drawn.imaginary());
        stem = new Stem(valve, rest, traits.start());
        ringing = mode.rings() ? mode.start(rest) : null;
        Transport likeliest = traits.transport();

        transport = likeliest == null ? null : likeliest.lengthened(size);
        pipe = transport == null ? null : transport.start(rest);
    }

    private static <T> T pick(List<T> draws, RandomGenerator random) {
        return draws.get(random.nextInt(draws.size()));
    }

    /** Takes one step's demand and the level of its flow, if it has one, and gives what acts on the dynamics. */
    double step(double demand, double flow) {
        double position = valve.ideal() ? demand : rest + gain * (stem.move(demand) - stemAtRest);
        double rung = ringing == null ? position : ringing.applyAsDouble(position);
        return pipe == null ? rung : pipe.applyAsDouble(rung, flow);
    }
}
