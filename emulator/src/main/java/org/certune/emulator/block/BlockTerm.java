package org.certune.emulator.block;

/**
 * A parameter of the {@link BlockModel}, in standard deviations of the signals and in steps. One that is not in the
 * model is 0.
 */
enum BlockTerm {
    /** The share of the state that is lost in a step; none or less for an integrating or unstable plant. */
    LEAK(ModelBlock.CORE, -0.5, 1.5),
    OFFSET(ModelBlock.CORE, -1e3, 1e3),
    /** The weight of the state's square, for a time constant that changes with the level. */
    QUADRATIC(ModelBlock.CORE, -1, 1),
    /** Logarithms: of the process noise and of the load's kicks over the sensor's noise, and of the load's lag. */
    PROCESS(ModelBlock.CORE, -7, 5),
    KICK(ModelBlock.CORE, -10, 5),
    LOAD_LAG(ModelBlock.CORE, 0, 6.5),
    /** Chebyshev coefficients of the logarithm of the sensor's noise, over the readings' range. */
    NOISE_1(ModelBlock.NOISE_BY_LEVEL, 1),
    NOISE_2(ModelBlock.NOISE_BY_LEVEL, 0.25),
    NOISE_3(ModelBlock.NOISE_BY_LEVEL, 0.1),
    /** Those of a {@link org.certune.emulator.trait.StaticCurve}. */
    CURVE_1(ModelBlock.CURVE, 1.5),
    CURVE_2(ModelBlock.CURVE, 1),
    CURVE_3(ModelBlock.CURVE, 0.4),
    CURVE_4(ModelBlock.CURVE, 0.3),
    CURVE_5(ModelBlock.CURVE, 0.15),
    CURVE_6(ModelBlock.CURVE, 0.1),
    CURVE_7(ModelBlock.CURVE, 0.05),
    CURVE_8(ModelBlock.CURVE, 0.05),

    // The rest belong to one driving signal.
    DELAY(ModelBlock.PATH, 0, 400),
    /** The logarithm of the path's own time constant. */
    LAG(ModelBlock.PATH, -2, 6),
    GAIN(ModelBlock.PATH, -1e3, 1e3),
    /** The weight of the signal times the state, for a time constant that changes with a flow. */
    BILINEAR(ModelBlock.PATH, -1, 1),
    /** The shares of the signal that skip that lag, and that take it twice. */
    LEAD(ModelBlock.PATH, 0.7),
    SECOND_LAG(ModelBlock.PATH, 0.5),
    /** Chebyshev coefficients of a curve before the lags, over the signal's range. */
    SHAPE_2(ModelBlock.PATH, 0.3),
    SHAPE_3(ModelBlock.PATH, 0.15),
    SHAPE_4(ModelBlock.SHARP_SHAPE, 0.1),
    SHAPE_5(ModelBlock.SHARP_SHAPE, 0.1),
    SHAPE_6(ModelBlock.SHARP_SHAPE, 0.1),
    /** The shares that take the path's lag a third, a fourth and a fifth time. */
    THIRD_LAG(ModelBlock.MORE_LAGS, 0.7),
    FOURTH_LAG(ModelBlock.MORE_LAGS, 0.7),
    FIFTH_LAG(ModelBlock.MORE_LAGS, 0.7),
    /** Those of a {@link org.certune.emulator.trait.Transport}, whose flow is the number of a signal. */
    TRANSPORT_1(ModelBlock.TRANSPORT, 0.5),
    TRANSPORT_2(ModelBlock.TRANSPORT, 0.1),
    FLOW(ModelBlock.TRANSPORT, 0, 0),
    /** Those of a {@link org.certune.emulator.trait.Resonance}, the first two as logarithms. */
    PERIOD(ModelBlock.MODE, 0.8, 6),
    DAMPING(ModelBlock.MODE, -5.3, 0.3),
    REAL(ModelBlock.MODE, -30, 30),
    IMAGINARY(ModelBlock.MODE, -30, 30),
    /** Those of a {@link org.certune.emulator.trait.Valve}, in the signal's own units; the rate as a logarithm. */
    RATE(ModelBlock.RATE_LIMIT, -200, 200),
    BAND(ModelBlock.FRICTION, 0, 0),
    SLIP(ModelBlock.FRICTION, 0, 0),
    SLIDES(ModelBlock.FRICTION, 0, 0),
    /** Where the stem starts in its dead band. */
    START(ModelBlock.FRICTION, 0, 0),
    STEP(ModelBlock.RESOLUTION, 0, 0);

    final ModelBlock block;
    final double low;
    final double high;

    /** One over the variance of its Gaussian prior about 0, if it has one. */
    final double precision;

    BlockTerm(ModelBlock block, double low, double high) {
        this.block = block;
        this.low = low;
        this.high = high;
        precision = 0;
    }

    BlockTerm(ModelBlock block, double priorSd) {
        this.block = block;
        low = -5 * priorSd;
        high = 5 * priorSd;
        precision = 1 / (priorSd * priorSd);
    }

    /** Whether the likelihood has a slope along it. The others are searched for. */
    boolean smooth() {
        return low < high;
    }
}
