package org.certune.emulator.trait;

/** A {@link Valve} at work. */
final class Stem {
    private final Valve valve;
    private double lastDemand;

    /** Where friction has let the stem go, which it reaches as fast as the rate limit allows. */
    private double freed;

    /** That of the last step's move; 0 while the stem sticks. */
    private double direction;

    private double position;

    /** {@code start} is where the stem rests within its dead band, from −1 to 1. */
    Stem(Valve valve, double rest, double start) {
        this.valve = valve;
        lastDemand = rounded(rest);
        freed = lastDemand + start * (valve.band() - valve.slip());
        position = freed;
    }

    /** Takes one step's demand, and gives the position. */
    double move(double demand) {
        double asked = rounded(demand);
        if (!(valve.slides() && direction * (asked - lastDemand) > 0)) {
            direction = Math.abs(asked - freed) > valve.band() ? Math.signum(asked - freed) : 0;
        }
        freed = direction == 0 ? freed : asked - direction * (valve.band() - valve.slip());
        lastDemand = asked;
        boolean limited = valve.rate() > 0 && Math.abs(freed - position) > valve.rate();
        position = limited ? position + Math.copySign(valve.rate(), freed - position) : freed;
        return position;
    }

    private double rounded(double demand) {
        return valve.resolution() > 0 ? valve.resolution() * Math.rint(demand / valve.resolution()) : demand;
    }
}
