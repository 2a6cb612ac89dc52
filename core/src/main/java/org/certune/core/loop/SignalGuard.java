package org.certune.core.loop;

import java.util.List;
import org.certune.core.Default;

/**
 * When a deployed controller believes one signal, and where its certificate ends. The rules, in order:
 *
 * <ol>
 *   <li>One of the {@code placeholders} is never believed.
 *   <li>A value within {@code jump} of the one last believed is believed.
 *   <li>A value that is not from {@code possibleLow} to {@code possibleHigh} is a placeholder too.
 *   <li>The first value is believed.
 *   <li>Any other is believed once the signal has stood on that side for {@code confirmRows} rows.
 * </ol>
 *
 * A believed value that is not from {@code certifiedLow} to {@code certifiedHigh} is used, and reported.
 *
 * @param modulus of an angle or a counter, and otherwise 0. A measurement that is no placeholder is first moved by whole
 *     turns to the value last believed, or at the start to the middle of what was certified; a set point is moved to its
 *     measurement
 */
public record SignalGuard(
        double certifiedLow,
        double certifiedHigh,
        double possibleLow,
        double possibleHigh,
        double jump,
        int confirmRows,
        List<Double> placeholders,
        @Default("0") double modulus) {
    public SignalGuard {
        placeholders = List.copyOf(placeholders);
    }

    /** Where an angle is looked for before one has been believed. */
    public double middle() {
        return (certifiedLow + certifiedHigh) / 2;
    }

    /** The value, moved by whole turns to lie nearest to another. */
    public double unwrapped(double value, double near) {
        return modulus == 0 ? value : value + modulus * Math.floor((near - value) / modulus + 0.5);
    }

    /** The guard of the same signal if it wraps round. Every value within a turn is then a reading. */
    public SignalGuard wrappingAt(double turn) {
        return turn == 0
                ? this
                : new SignalGuard(
                        certifiedLow,
                        certifiedHigh,
                        Math.min(possibleLow, -turn),
                        Math.max(possibleHigh, turn),
                        jump,
                        confirmRows,
                        placeholders.stream()
                                .filter(code -> code < -turn / 2 || code > turn)
                                .toList(),
                        turn);
    }
}
