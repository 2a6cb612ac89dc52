package org.certune.pid;

import org.certune.core.loop.Reading;
import org.jspecify.annotations.Nullable;

/** One running loop, with its masters. {@link Description} states this arithmetic; a test holds the two together. */
final class LoopController {
    private final Block block;
    private final Loop loop;
    private final @Nullable LoopController master;

    private boolean started;
    private Coefficients coefficients;
    private double integral;
    private double derivative;

    // As of the last step.
    private double setpoint;
    private double measured;
    private double added;
    private double derivativeError;
    private double drive;
    private boolean canRise = true;
    private boolean canFall = true;

    LoopController(Block block) {
        this.block = block;
        loop = block.loop();
        master = block.master().map(LoopController::new).orElse(null);
        coefficients = block.coefficients(0);
    }

    /** Moves this loop's input; {@code applied} holds every input as it was before any loop moved one. */
    void step(Reading reading, double[] applied, double[] inputs) {
        double actual = applied[block.input()];
        if (!started) {
            rest(reading, applied);
        }
        if (!started || actual != drive) {
            track(actual);
        }
        inputs[block.input()] = advance(reading, applied, true, true);
    }

    /** Takes the output to have rested at its set point until now. */
    private void rest(Reading reading, double[] applied) {
        measured = reading.outputs()[block.output()];
        setpoint = measured;
        added = added(reading, applied);
        coefficients = coefficients(reading, applied);
        if (master != null) {
            master.rest(reading, applied);
        }
    }

    /** Makes the last step one that put out {@code actual}. A master follows this loop's measurement. */
    private void track(double actual) {
        if (master != null) {
            setpoint = measured;
            derivativeError = loop.derivativeWeight() * setpoint - measured;
            master.track(measured);
        }
        integral = actual - direct();
        canRise = true;
        canFall = true;
    }

    /** The flags say which ways the loops inside this one can still follow. */
    private double advance(Reading reading, double[] applied, boolean mayRise, boolean mayFall) {
        Coefficients before = coefficients;
        double errorBefore = proportionalError();
        coefficients = coefficients(reading, applied);
        boolean rises = coefficients.rises();
        setpoint = master == null
                ? reading.setpoint(block.output())
                : master.advance(reading, applied, rises ? canRise : canFall, rises ? canFall : canRise);
        measured = reading.outputs()[block.output()];
        added = added(reading, applied);
        // A change of gain is no reason to move. With the mean of the errors, noise on the signal leaves no drift.
        integral += (before.gain() - coefficients.gain()) * (errorBefore + proportionalError()) / 2;
        differentiate();
        started = true;
        return integrate(mayRise, mayFall);
    }

    private void differentiate() {
        double error = loop.derivativeWeight() * setpoint - measured;
        double change = started ? error - derivativeError : 0;
        derivative = (coefficients.lag() * derivative + coefficients.derivative() * change)
                / (coefficients.lag() + block.period());
        derivativeError = error;
    }

    private double integrate(boolean mayRise, boolean mayFall) {
        double direct = direct();
        double lowest = block.limits().low() - direct;
        double highest = block.limits().high() - direct;
        double floor = mayFall ? Math.min(integral, lowest) : integral;
        double ceiling = mayRise ? Math.max(integral, highest) : integral;
        double rate = coefficients.integral() * (setpoint - measured) + coefficients.interaction() * derivative;
        integral = Math.max(floor, Math.min(ceiling, integral + block.period() * rate));
        canRise = mayRise && integral < highest;
        canFall = mayFall && integral > lowest;
        drive = block.limits().clamp(direct + integral);
        return drive;
    }

    private double proportionalError() {
        return loop.setpointWeight() * setpoint - measured;
    }

    private double direct() {
        return coefficients.gain() * proportionalError() + derivative + added;
    }

    private double added(Reading reading, double[] applied) {
        return dot(block.feedforward(), reading.disturbances()) + dot(block.decoupling(), applied);
    }

    private Coefficients coefficients(Reading reading, double[] applied) {
        int signal = block.scheduledOn();
        if (signal == Block.NONE) {
            return coefficients;
        }
        int input = signal - reading.outputs().length;
        if (input < 0) {
            return block.coefficients(
                    block.scheduledOnSetpoint() ? reading.setpoint(signal) : reading.outputs()[signal]);
        }
        return block.coefficients(
                input < applied.length ? applied[input] : reading.disturbances()[input - applied.length]);
    }

    private static double dot(double[] gains, double[] values) {
        double sum = 0;
        for (int i = 0; i < gains.length; i++) {
            sum += gains[i] * values[i];
        }
        return sum;
    }
}
