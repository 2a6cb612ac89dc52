package org.certune.emulator.trait;

import org.certune.systems.series.Series;

/**
 * What lies between an input's demand and the stem, in the input's units. The stem sticks until the demand is more than
 * {@code band} away, and then jumps to {@code band − slip} short of it: a slip of 0 is a plain dead band (backlash),
 * and a slip of the whole band lands on the demand.
 *
 * @param slides whether a moving stem follows for as long as the demand keeps its direction, or sticks again at once
 * @param resolution the demand is first rounded to a multiple of this; 0 for none
 * @param rate the stem's largest move in one step; 0 for no limit
 */
public record Valve(double band, double slip, boolean slides, double resolution, double rate) {
    public static final Valve IDEAL = new Valve(0, 0, false, 0, 0);

    public boolean ideal() {
        return band == 0 && resolution == 0 && rate == 0;
    }

    /** How far the demand must turn back before the stem moves: dead band and stick band together. */
    public double reversal() {
        return 2 * band - slip;
    }

    /** The same valve with more friction and a slower stem, by a factor. */
    Valve worsened(double factor) {
        return new Valve(factor * band, factor * slip, slides, resolution, rate / factor);
    }

    /** The stem's position in each row of a series, each run of which starts at rest, at {@code start} in the dead band. */
    public double[] positions(Series series, int signal, double start) {
        double[] positions = series.filled(signal).clone();
        for (int row = 0; row < positions.length && !ideal(); ) {
            Stem stem = new Stem(this, positions[row], start);
            do {
                positions[row] = stem.move(positions[row]);
            } while (series.continues(row++));
        }
        return positions;
    }
}
