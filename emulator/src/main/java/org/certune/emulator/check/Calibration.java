package org.certune.emulator.check;

import java.util.List;
import java.util.function.IntPredicate;
import org.certune.emulator.check.Folds.Committee;
import org.certune.emulator.check.Folds.Member;
import org.certune.emulator.learn.CandidateSet;
import org.certune.emulator.model.PlantModel;
import org.certune.numerics.Tabulate;
import org.certune.validation.Backtest.Kind;
import org.certune.validation.Predictions;

/** Sizes the bands of the {@code chosen} committees, in rounds of free runs. */
record Calibration(Folds chosen, List<CandidateSet> candidates) {
    static final int ROUNDS = 4;

    private static final CalibrationPolicy POLICY = CalibrationPolicy.DEFAULT;

    /** The round after {@code last}, whose free runs are given. */
    Folds next(Folds last, List<Predictions> free, IntPredicate adjustable) {
        Folds next = last;
        for (int output : Tabulate.indices(free.size(), adjustable)) {
            Committee old = last.committees().get(output);
            Predictions clear = clearOfLimits(free, last, output);
            double widening = hasCurvedRival(old, output)
                    ? POLICY.recalibrateRival(old.widening(), clear)
                    : POLICY.recalibrate(old.widening(), clear);
            double stepError = widening > 1 && old.widening() <= 1 ? chosen.stepError(output) : old.stepError();
            next = next.with(output, new Committee(old.members(), widening, stepError));
        }
        return next;
    }

    /**
     * A plant with the final weights from a long log predicts the blocks better than their own fits did. So a band that was
     * narrowed is narrowed again to suit, which reaches only forecasts.
     */
    static Folds narrowedFor(PlantModel finished, Folds calibrated) {
        List<Committee> committees = calibrated.committees();
        int[] outputs = Tabulate.indices(
                committees.size(), output -> committees.get(output).widening() < 1);
        List<Predictions> free = outputs.length > 0 ? calibrated.predict(Kind.FREE, fold -> finished) : List.of();
        Folds narrowed = calibrated;
        for (int output : outputs) {
            Committee old = committees.get(output);
            double widening = POLICY.narrowed(old.widening(), clearOfLimits(free, calibrated, output));
            narrowed = narrowed.with(output, new Committee(old.members(), widening, old.stepError()));
        }
        return narrowed;
    }

    private static Predictions clearOfLimits(List<Predictions> free, Folds folds, int output) {
        return free.get(output).clearOf(folds.outline().range().sensors().get(output));
    }

    private boolean hasCurvedRival(Committee committee, int output) {
        return committee.members().stream()
                .map(Member::candidate)
                .filter(candidate -> !candidate.equals(candidates.get(output).preferred())
                        && !candidates.get(output).ties().contains(candidate))
                .map(candidate -> candidate.model().fit().sparse())
                .anyMatch(process -> process == null || process.signalSd() > 0);
    }
}
