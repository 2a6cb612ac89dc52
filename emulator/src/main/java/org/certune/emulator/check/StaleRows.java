package org.certune.emulator.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.certune.core.Numbers;
import org.certune.core.plant.Log;
import org.certune.emulator.gp.Columns;

/**
 * A log without the rows that only repeat an old sample, which would otherwise be learnt as a plant with no noise.
 *
 * @param frozen how many rows were dropped because every signal stood still for longer than chance allows
 * @param heldFor how many times each sample is logged; 1 in a sound log
 */
public record StaleRows(List<double[][]> runs, int frozen, int heldFor) {
    private static final int SHORTEST_FREEZE = 10;
    private static final double IMPLAUSIBLE = 1e-12;
    private static final int FEWEST_STRETCHES = 8;

    /** Rows [from, to) of a run, all alike. */
    private record Stretch(double[][] run, int from, int to) {
        int length() {
            return to - from;
        }

        /** A logger that thaws changes the outputs too; where only an input changes, the plant was really at rest. */
        boolean endsInAnInputMove(int outputs) {
            return to < run[0].length && alike(run, to, outputs);
        }

        void blankRepeats(int signals) {
            Arrays.stream(run, 0, signals).forEach(values -> Arrays.fill(values, from + 1, to, Double.NaN));
        }
    }

    public static StaleRows removeFrom(Log log) {
        List<double[][]> runs = log.runs().stream().map(Columns::copy).toList();
        List<Stretch> stretches =
                runs.stream().flatMap(run -> stretches(run).stream()).toList();
        int outputs = log.signals().outputs().size();
        if (stretches.size() < FEWEST_STRETCHES) {
            return new StaleRows(runs, 0, 1);
        }
        int median = stretches.stream().mapToInt(Stretch::length).sorted().toArray()[stretches.size() / 2];
        if (median > 1 && share(stretches, stretch -> stretch.length() % median == 0) > 0.8) {
            stretches.forEach(stretch -> stretch.blankRepeats(outputs));
            return new StaleRows(runs, 0, median);
        }
        // A coarse sensor repeats itself by chance, at a rate that the other stretches show.
        double chance = Math.max(0.01, share(stretches, stretch -> stretch.length() > 1));
        List<Stretch> frozen = stretches.stream()
                .filter(stretch ->
                        stretch.length() >= SHORTEST_FREEZE && Math.pow(chance, stretch.length()) < IMPLAUSIBLE)
                .filter(stretch -> !stretch.endsInAnInputMove(outputs))
                .toList();
        frozen.forEach(stretch -> stretch.blankRepeats(log.signals().count()));
        return new StaleRows(
                runs, frozen.stream().mapToInt(stretch -> stretch.length() - 1).sum(), 1);
    }

    private static double share(List<Stretch> stretches, Predicate<Stretch> test) {
        return (double) stretches.stream().filter(test).count() / stretches.size();
    }

    private static List<Stretch> stretches(double[][] run) {
        List<Stretch> stretches = new ArrayList<>();
        for (int from = 0, row = 1; row <= run[0].length; row++) {
            if (row == run[0].length || !alike(run, row, run.length)) {
                stretches.add(new Stretch(run, from, row));
                from = row;
            }
        }
        return stretches;
    }

    /** Whether the first {@code signals} signals are as they were in the row before. */
    private static boolean alike(double[][] run, int row, int signals) {
        for (int signal = 0; signal < signals; signal++) {
            if (run[signal][row] != run[signal][row - 1]) {
                return false;
            }
        }
        return true;
    }

    /** What the user should be told, if anything was removed. */
    public Optional<String> note() {
        if (heldFor > 1) {
            return Optional.of(
                    "Every row is repeated " + heldFor + " times; the repeats are not taken as measurements.");
        }
        return frozen > 0
                ? Optional.of("Every column is frozen for " + frozen + " rows, which are left out.")
                : Optional.empty();
    }

    /** A log of held samples says nothing of the plant between them, where a controller at this period would act. */
    public Optional<Objection> objection(double period) {
        String text = "Every row of the log is repeated " + heldFor
                + " times, so it cannot show the plant at this period. Set data.period to "
                + Numbers.brief(heldFor * period) + ", or log at the controller's rate.";
        return heldFor > 1 ? Optional.of(new Objection(Objection.ALWAYS, text)) : Optional.empty();
    }
}
