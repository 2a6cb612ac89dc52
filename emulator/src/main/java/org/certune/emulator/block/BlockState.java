package org.certune.emulator.block;

/** The mean and the covariance of a {@link BlockModel}'s x and load. Variances are in units of the sensor's. */
final class BlockState {
    /** These are added while a run settles, so that it need not start at rest. */
    private static final double UNSETTLED_LOAD = 0.1;

    private static final double UNSETTLED_VALUE = 2;

    /** The square of x counts only up to this, so that no model runs away by it. */
    private static final double MOST_SQUARE = 16;

    private final double pole;
    private final double offset;
    private final double quadratic;
    private final double process;
    private final double kick;
    private final double memory;
    private double value;
    private double load;
    private double variance;
    private double covariance;
    private double loadVariance;

    BlockState(BlockModel model) {
        pole = 1 - model.get(BlockTerm.LEAK, 0);
        offset = model.get(BlockTerm.OFFSET, 0);
        quadratic = model.get(BlockTerm.QUADRATIC, 0);
        process = Math.exp(2 * model.get(BlockTerm.PROCESS, 0));
        kick = Math.exp(2 * model.get(BlockTerm.KICK, 0));
        memory = Math.exp(-Math.exp(-model.get(BlockTerm.LOAD_LAG, 0)));
    }

    double value() {
        return value;
    }

    double variance() {
        return variance;
    }

    void restart(double reading, double noiseVariance) {
        value = reading;
        load = 0;
        variance = noiseVariance;
        covariance = 0;
        loadVariance = UNSETTLED_LOAD + kick / (1 - memory * memory);
    }

    /** {@code precision} is one over the variance of the reading's error. */
    void correct(double reading, double precision) {
        double weighted = precision * (reading - value);
        value += variance * weighted;
        load += covariance * weighted;
        loadVariance -= covariance * covariance * precision;
        covariance -= variance * covariance * precision;
        variance -= variance * variance * precision;
    }

    /** The covariance leaves out {@code damping} and the quadratic term, which change the pole only a little. */
    void predict(double forcing, double damping, boolean settled) {
        double square = value * value;
        value = (pole - damping) * value
                + offset
                + quadratic * (square < MOST_SQUARE ? square : MOST_SQUARE)
                + forcing
                + load;
        load *= memory;
        variance = pole * (pole * variance + 2 * covariance)
                + loadVariance
                + (settled ? process : process + UNSETTLED_VALUE);
        covariance = memory * (pole * covariance + loadVariance);
        loadVariance = memory * memory * loadVariance + (settled ? kick : kick + UNSETTLED_LOAD);
    }
}
