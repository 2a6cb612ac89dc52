package org.certune.core.plant;

/**
 * One argument of the dynamics: the average of a signal from {@code firstLag} to {@code lastLag} steps ago. Lag 0 is
 * the output just measured, or the input about to be applied.
 */
public record Regressor(int signal, int firstLag, int lastLag) {
    public Regressor {
        if (firstLag < 0 || lastLag < firstLag) {
            throw new IllegalArgumentException("lags must be ordered and not negative: " + firstLag + ", " + lastLag);
        }
    }

    /** How many samples are averaged. */
    public int width() {
        return lastLag - firstLag + 1;
    }
}
