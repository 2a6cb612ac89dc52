package org.certune.pid;

/**
 * What every form comes down to, with times in the unit of the settings. The derivative term is D = {@code derivative}
 * s / (1 + {@code lag} s) of its error, and the integral's rate is {@code integral} × error + {@code interaction} × D.
 */
record Coefficients(double gain, double integral, double derivative, double lag, double interaction) {
    /** From {@link Gains#values}. */
    static Coefficients of(Loop loop, double[] typed) {
        double scale = loop.scale();
        double gain = scale * (Double.isNaN(typed[Gains.BAND]) ? typed[Gains.KP] : 100 / typed[Gains.BAND]);
        double ti = Gains.orNeutral(typed, Gains.TI);
        double td = Gains.orNeutral(typed, Gains.TD);
        double lag = td / loop.filter();
        double kd = scale * Gains.orNeutral(typed, Gains.KD);
        return switch (loop.form()) {
            case STANDARD -> new Coefficients(gain, gain / ti, gain * td, lag, 0);
            // (1 + td s) / (1 + lag s) = 1 + (td − lag) s / (1 + lag s), and the PI acts on all of it.
            case SERIES -> new Coefficients(gain, gain / ti, gain * (td - lag), lag, 1 / ti);
            case PARALLEL ->
                new Coefficients(
                        gain, scale * Gains.orNeutral(typed, Gains.KI), kd, kd == 0 ? 0 : kd / gain / loop.filter(), 0);
        };
    }

    /** Whether a higher set point raises the loop's output. */
    boolean rises() {
        return gain + integral > 0;
    }
}
