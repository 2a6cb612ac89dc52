package org.certune.systems.identify;

/** What a log is taken to show. Every emulator, the gate and the check of a certificate go by the same figures. */
public final class IdentificationPolicy {
    /** What a parameter must gain in log likelihood. A needless one gains ½ on average, and this once in forty times. */
    public static final double PARAMETER_PRICE = 2.5;

    /** The same for a dead time, a spacing or the like, which is the best of some twenty: ln 20. */
    public static final double CHOICE_PRICE = 3;

    /** The longest dead time that is looked for, in steps. */
    public static final int LONGEST_DELAY = 200;

    /** One model stands for the dead times within this many steps of its own. A wider range is open. */
    public static final int NEAR_DELAYS = 12;

    /** A model is chosen and checked on this many of a log's most active rows, which bounds the time of a fit. */
    public static final int SEARCHED_ROWS = 2000;

    /** A log tells a time constant from an integrator, or a cycle from a drift, if it lasts this many of them. */
    public static final int FEWEST_CYCLES = 3;

    /** It shows the size or the correlation time of random swings if it holds this many. */
    public static final int FEWEST_SWINGS = 12;

    /** The relative error of a noise's size that no length of log removes, since real noise is not quite Gaussian or steady. */
    public static final double NOISE_ERROR = 0.1;

    /** Errors below this share of the output's standard deviation count as none, so that nothing is fitted to rounding. */
    public static final double EXACT = 1e-3;

    /** An error that has grown by less than this share of that deviation matters to no loop. */
    public static final double NEGLIGIBLE = 0.005;

    private IdentificationPolicy() {}
}
