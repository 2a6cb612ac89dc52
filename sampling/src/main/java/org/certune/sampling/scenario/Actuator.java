package org.certune.sampling.scenario;

import java.util.Arrays;

/** One input's valve in one scenario: backlash, then a rate limit, then gain and dead time. It keeps its position. */
public final class Actuator {
    private final double rest;
    private final double play;
    private final double largestMove;
    private final double gain;
    private final int wholeDelay;
    private final double partDelay;

    /** The last few positions, as a ring. */
    private final double[] positions;

    private int now;

    Actuator(double rest, double play, double largestMove, double gain, double delaySteps) {
        this.rest = rest;
        this.play = play;
        this.largestMove = largestMove;
        this.gain = gain;
        this.wholeDelay = (int) delaySteps;
        this.partDelay = delaySteps - wholeDelay;
        this.positions = new double[wholeDelay + 2];
        Arrays.fill(positions, rest);
    }

    /** Takes one step's command, and returns what acts on the plant over that step. */
    public double move(double command) {
        double before = positions[now];
        double wanted = Math.max(command - play, Math.min(command + play, before));
        now = (now + 1) % positions.length;
        positions[now] = Math.max(before - largestMove, Math.min(before + largestMove, wanted));
        double delayed = ago(wholeDelay) + partDelay * (ago(wholeDelay + 1) - ago(wholeDelay));
        return delayed + (gain - 1) * (delayed - rest);
    }

    /** Turns slopes by lag of what acts into slopes by lag of the command. Backlash and rate have no linear form. */
    public double[] slopesOfCommand(double[] slopes) {
        double[] shifted = new double[slopes.length + wholeDelay + 1];
        for (int lag = 0; lag < slopes.length; lag++) {
            shifted[lag + wholeDelay] += gain * (1 - partDelay) * slopes[lag];
            shifted[lag + wholeDelay + 1] += gain * partDelay * slopes[lag];
        }
        return shifted;
    }

    private double ago(int steps) {
        return positions[Math.floorMod(now - steps, positions.length)];
    }
}
