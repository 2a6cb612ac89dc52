package org.certune.inputdesign.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Adds a valve test to a signal. Large moves hide stiction, so a certificate must allow for a valve that sticks by a share
 * of their size, and those few plants then set its level. A small step that the output follows rules them out.
 */
final class SmallSteps {
    /** Of the signal's range: narrower than most stiction that matters, and about the least that noise lets one see. */
    private static final double SIZE = 0.03;

    private static final int COUNT = 3;

    private SmallSteps() {}

    /** The holds [from, to) at one level. */
    private record Plateau(int from, int to) {}

    /** Departures from rest by hold, with the longest plateaus stepped a little towards rest after their first hold. */
    static double[] addedTo(double[] levels) {
        double step = SIZE
                * (Arrays.stream(levels).reduce(0, Math::max)
                        - Arrays.stream(levels).reduce(0, Math::min));
        double[] stepped = levels.clone();
        plateaus(levels).stream()
                .filter(plateau -> Math.abs(levels[plateau.from]) > step)
                .sorted(Comparator.comparingInt(plateau -> plateau.from - plateau.to))
                .limit(COUNT)
                .forEach(plateau -> Arrays.fill(
                        stepped,
                        plateau.from + 1,
                        plateau.to,
                        levels[plateau.from] - Math.copySign(step, levels[plateau.from])));
        return stepped;
    }

    private static List<Plateau> plateaus(double[] levels) {
        List<Plateau> plateaus = new ArrayList<>();
        for (int from = 0, to = 1; to <= levels.length; to++) {
            if (to == levels.length || levels[to] != levels[from]) {
                plateaus.add(new Plateau(from, to));
                from = to;
            }
        }
        return plateaus;
    }
}
