package org.certune.sampling.scenario;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.certune.core.Seed;
import org.certune.core.plant.Log;

/** Stretches of the log. All signals of a scenario come from the same stretch, so they keep their correlation. */
final class Replay {
    private final List<double[][]> runs;
    private final int rows;

    /** The number of stretches that start in each run or an earlier one. */
    private final int[] startsUpTo;

    /** Where no run is {@code wanted} rows long, stretches are as long as the longest run. */
    Replay(Log log, int wanted) {
        int length = Math.min(wanted, log.longestRun());
        this.rows = length;
        this.runs = log.runs().stream().filter(run -> run[0].length >= length).toList();
        this.startsUpTo =
                runs.stream().mapToInt(run -> run[0].length - length + 1).toArray();
        Arrays.parallelPrefix(startsUpTo, Integer::sum);
    }

    /** A signal's value by step, in the stretch that {@code seed} picks. Past its end a stretch plays backwards. */
    IntToDoubleFunction stretch(int signal, Seed seed) {
        int pick = seed.generator().nextInt(startsUpTo[runs.size() - 1]);
        int found = Arrays.binarySearch(startsUpTo, pick + 1);
        int run = found >= 0 ? found : -found - 1;
        int start = pick - (run == 0 ? 0 : startsUpTo[run - 1]);
        int cycle = Math.max(1, 2 * (rows - 1));
        return step -> nearestKnown(runs.get(run)[signal], start + Math.min(step % cycle, cycle - step % cycle));
    }

    private static double nearestKnown(double[] values, int row) {
        for (int distance = 0; distance < values.length; distance++) {
            double before = values[Math.max(0, row - distance)];
            double nearest = Double.isNaN(before) ? values[Math.min(values.length - 1, row + distance)] : before;
            if (!Double.isNaN(nearest)) {
                return nearest;
            }
        }
        return Double.NaN;
    }
}
