package org.certune.sampling;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.certune.core.loop.NoValue;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Status;
import org.certune.core.loop.Trajectory;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.jspecify.annotations.Nullable;

/** One scenario's outcome over the cases that have been added. Each measure is its worst. */
final class Scores {
    /** Shortfalls are whole multiples of its inverse, so their sum is the same however scenarios are grouped. */
    private static final double GRADES = 1 << 20;

    private final double[] worst;
    private final long[] steps = new long[Status.values().length];
    private final Set<Integer> movedInputs = new HashSet<>();
    private int leftBy = Outcomes.STAYED;
    private double excursion;
    private @Nullable String failure;
    private double shortfall;

    Scores(int measures) {
        worst = Tabulate.filled(measures, Double.NEGATIVE_INFINITY);
    }

    /** {@code where} ends the reason for a failure. */
    void add(Case test, Rollout rollout, String where) {
        Arrays.setAll(steps, status -> steps[status] + rollout.steps()[status]);
        movedInputs.addAll(rollout.movedInputs());
        leftBy = leftBy == Outcomes.STAYED ? rollout.leftBy().orElse(Outcomes.STAYED) : leftBy;
        excursion = Math.max(excursion, rollout.excursion());
        rollout.failure()
                .ifPresentOrElse(
                        cause -> fail(cause + where),
                        () -> test.measures().forEach((m, measure) -> add(m, measure, rollout.trajectory(), where)));
    }

    Outcomes outcome() {
        double graded = Math.rint(shortfall * GRADES) / GRADES;
        return new Outcomes(
                Columns.of(worst),
                new int[] {leftBy},
                new double[] {excursion},
                steps,
                movedInputs,
                Optional.ofNullable(failure),
                graded);
    }

    /** With the greatest shortfall the run is worthless, as an unstable loop's is, and no measure keeps its value. */
    private void add(int m, OrientedMeasure measure, Trajectory run, String where) {
        if (worst[m] == Double.POSITIVE_INFINITY && shortfall == 1) {
            return;
        }
        try {
            worst[m] = Math.max(worst[m], measure.value(TrajectoryCopy.of(run)));
        } catch (NoValue none) {
            String cause = "'" + measure.name() + "' has no value" + where + ", since " + none.getMessage();
            worst[m] = Double.POSITIVE_INFINITY;
            if (none.shortfall() < 1) {
                note(cause, none.shortfall());
            } else {
                fail(cause);
            }
        }
    }

    private void fail(String cause) {
        Arrays.fill(worst, Double.POSITIVE_INFINITY);
        note(cause, 1);
    }

    /** The gravest cause is kept: an unstable loop does not settle either. */
    private void note(String cause, double howFar) {
        if (failure == null || howFar > shortfall) {
            failure = cause;
            shortfall = howFar;
        }
    }
}
