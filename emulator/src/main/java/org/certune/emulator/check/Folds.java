package org.certune.emulator.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.certune.core.Workers;
import org.certune.emulator.learn.CandidateModel;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.PlantModel;
import org.certune.validation.Backtest;
import org.certune.validation.Blocks;
import org.certune.validation.Predictions;

/**
 * Each output's committee, fitted once for each block of the log that is left out.
 *
 * @param outline gives the plant all but its models
 * @param horizon the most steps in a free run
 */
record Folds(Blocks blocks, PlantModel outline, List<Committee> committees, int horizon, Workers workers) {
    /** A candidate, with its fit to the log without each block. */
    record Member(CandidateModel candidate, List<OutputModel> byFold) {
        static Member of(CandidateModel candidate, Blocks blocks, Workers workers) {
            return new Member(
                    candidate,
                    workers.map(Blocks.COUNT, fold -> candidate.refit().apply(blocks.training(fold))));
        }
    }

    /**
     * One output's models, the best first, and the factor that calibrates their band.
     *
     * @param stepError their held-out RMSE one step ahead, which is needed only where they are widened
     */
    record Committee(List<Member> members, double widening, double stepError) {
        Committee(List<Member> members) {
            this(members, 1, Double.POSITIVE_INFINITY);
        }

        OutputModel calibrated(OutputModel model) {
            return model.withWidening(
                    widening, CalibrationPolicy.DEFAULT.misfitMemory(model.fit().noise(), widening, stepError));
        }
    }

    /** With this candidate as an output's only model. */
    Folds with(int output, CandidateModel candidate) {
        return with(output, new Committee(List.of(Member.of(candidate, blocks, workers))));
    }

    Folds with(int output, Committee committee) {
        List<Committee> changed = new ArrayList<>(committees);
        changed.set(output, committee);
        return new Folds(blocks, outline, changed, horizon, workers);
    }

    Folds with(PlantModel otherOutline, int otherHorizon) {
        return new Folds(blocks, otherOutline, committees, otherHorizon, workers);
    }

    /** For each output, every block as predicted by the fits that left it out. */
    List<Predictions> predict(Backtest.Kind kind) {
        return predict(kind, UnaryOperator.identity());
    }

    /** The same, by what {@code form} makes of each of those fits. */
    List<Predictions> predict(Backtest.Kind kind, UnaryOperator<PlantModel> form) {
        return Backtest.byOutput(
                workers.map(
                        Blocks.COUNT,
                        fold -> blocks.backtest(fold, outline.settling())
                                .predict(form.apply(plantWithout(fold)), horizon, kind)),
                committees.size());
    }

    /** The free runs of each committee's best mean, which cost a hundredth of an ensemble's. */
    Predictions meanRuns(int output) {
        return predict(Backtest.Kind.SINGLE, PlantModel::certain).get(output);
    }

    /** The RMSE one step ahead. */
    double stepError(int output) {
        return error(predict(Backtest.Kind.ONE_STEP).get(output));
    }

    double meanError(int output) {
        return error(meanRuns(output));
    }

    /** The RMSE, by which a run that diverged is the worst. */
    static double error(Predictions free) {
        double error = free.score().rmse();
        return Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
    }

    /** With only each committee's best member. */
    Folds best() {
        List<Committee> best = committees.stream()
                .map(committee -> new Committee(committee.members().subList(0, 1)))
                .toList();
        return new Folds(blocks, outline, best, horizon, workers);
    }

    /** With the better reading of an output's limits: that the plant overflows, or that only its sensor does. */
    Folds withBestLimits(int output) {
        if (!outline.range().sensors().get(output).limited()) {
            return this;
        }
        Folds other = with(outline.withOtherLimits(output), horizon);
        return other.meanError(output) < meanError(output) ? other : this;
    }

    /** An output's best member, as fitted to the whole log. */
    OutputModel model(int output) {
        return committees.get(output).members().get(0).candidate().model();
    }

    int longestRun() {
        return blocks.longestRun(horizon, outline.settling());
    }

    PlantModel plantWithout(int block) {
        return plant(member -> member.byFold().get(block));
    }

    PlantModel plant(Function<Member, OutputModel> fit) {
        return outline.with(committees.stream()
                .map(committee -> committee.members().stream()
                        .map(member -> committee.calibrated(fit.apply(member)))
                        .toList())
                .toList());
    }
}
