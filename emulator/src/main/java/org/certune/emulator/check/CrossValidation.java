package org.certune.emulator.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Workers;
import org.certune.core.plant.CrossValidated;
import org.certune.core.plant.Signals;
import org.certune.emulator.check.Folds.Committee;
import org.certune.emulator.check.Folds.Member;
import org.certune.emulator.learn.CandidateModel;
import org.certune.emulator.learn.CandidateSet;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.PlantModel;
import org.certune.emulator.model.RestingStability;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.certune.validation.Backtest;
import org.certune.validation.Backtest.Kind;
import org.certune.validation.Blocks;
import org.certune.validation.Predictions;

/** A choice of models, with its free runs on rows left out of the fit. Each stage gives a new choice. */
public final class CrossValidation {
    private static final SelectionPolicy POLICY = SelectionPolicy.DEFAULT;

    private final List<CandidateSet> candidates;
    private final Folds folds;
    private final List<Predictions> free;

    private record Scored(Folds folds, FreeRuns runs) {
        static Scored byMean(Folds folds, int output) {
            return new Scored(folds, FreeRuns.ofMean(folds.meanRuns(output)));
        }

        Scored with(List<Predictions> ensembles, int output) {
            Predictions ensemble = ensembles.get(output);
            return new Scored(
                    folds, new FreeRuns(runs.mean(), ensemble, folds.blocks().overreach(ensemble.band(), output)));
        }

        double error() {
            return runs.error();
        }

        Noise noise(int output) {
            return folds.model(output).fit().noise();
        }
    }

    private CrossValidation(List<CandidateSet> candidates, Folds folds) {
        this.candidates = candidates;
        this.folds = folds;
        free = folds.predict(Kind.FREE);
    }

    /** Starts from each output's preferred model, of which {@code plant} is made. */
    public static CrossValidation of(Series series, PlantModel plant, List<CandidateSet> candidates, Workers workers) {
        Blocks blocks = new Blocks(series);
        List<Committee> committees = candidates.stream()
                .map(set -> new Committee(List.of(Member.of(set.preferred(), blocks, workers))))
                .toList();
        return new CrossValidation(
                candidates, new Folds(blocks, plant, committees, CrossValidated.Result.UNLIMITED, workers));
    }

    /** An integrating or unstable plant is followed only until a linear model's band is as wide as the whole log. */
    public CrossValidation limitHorizon() {
        if (!folds.blocks().outgrown(free)) {
            return this;
        }
        Folds linear = folds;
        for (int output = 0; output < candidates.size(); output++) {
            linear = linear.with(output, candidates.get(output).linear());
        }
        while (linear.longestRun() > Blocks.SHORTEST_HORIZON && linear.blocks().outgrown(linear.predict(Kind.ROUGH))) {
            linear = linear.with(linear.outline(), (linear.longestRun() + 1) / 2);
        }
        return with(folds.with(folds.outline(), linear.horizon()));
    }

    /** Decides for each output that saturates whether the plant overflows, or only its sensor does. */
    public CrossValidation chooseSaturation() {
        Folds best = folds;
        for (int output = 0; output < candidates.size(); output++) {
            best = best.withBestLimits(output);
        }
        return with(best);
    }

    /** Tries the alternatives for each output on which they could gain. */
    public CrossValidation selectModels() {
        Folds best = folds;
        for (int output = 0; output < candidates.size(); output++) {
            best = improvable(output) ? selectModels(best, output) : best;
        }
        return with(best);
    }

    private boolean improvable(int output) {
        double noise = candidates.get(output).preferred().model().fit().noise().sensorSd();
        boolean noiseLimited = rmse(output) < POLICY.noiseLimited() * noise;
        boolean narrow = free.get(output).score().coverage() < POLICY.leastCoverage();
        return runsAway(output) || (!noiseLimited && (narrow || rejected(output)));
    }

    /** Whether the evidence for a curve, or the free runs, speak clearly against an output's preferred model. */
    private boolean rejected(int output) {
        double level = folds.blocks().series().summary(output).mean();
        boolean sound = free.get(output).score().coverage() > POLICY.failedCoverage()
                && free.get(output).relativeError(level) < 1;
        return candidates.get(output).nonlinear() || !sound || runsAway(output);
    }

    private boolean runsAway(int output) {
        return POLICY.runsAway(
                free.get(output), folds.blocks().overreach(free.get(output).band(), output));
    }

    private Folds selectModels(Folds current, int output) {
        List<CandidateModel> alternatives =
                candidates.get(output).alternatives().get();
        List<Scored> byMean = new ArrayList<>(current.workers()
                .map(
                        alternatives.size(),
                        i -> Scored.byMean(
                                current.with(output, alternatives.get(i)).withBestLimits(output), output)));
        Scored preferred = Scored.byMean(current, output);
        FreeRuns first = preferred.with(free, output).runs();
        double stepError = current.stepError(output);
        byMean.removeIf(rival -> POLICY.tooNoisy(rival.noise(output), stepError, first.error() / rival.error()));
        byMean.add(preferred);
        byMean.sort(Comparator.comparingDouble(Scored::error));
        List<Scored> ranked = byEnsemble(byMean, current, output);
        FreeRuns best = ranked.get(0).runs();
        if (!best.replaces(first)) {
            return current;
        }
        Stream<Scored> good = ranked.stream()
                .filter(scored -> scored.runs().nearlyAsGoodAs(best))
                .limit(POLICY.largestCommittee());
        // A rival may join a model that nothing rejects, but five blocks are too few to rule that model's plants out.
        List<Member> members = (rejected(output) ? good : Stream.concat(good, Stream.of(preferred)))
                .map(scored -> scored.folds().committees().get(output).members().get(0))
                .distinct()
                .toList();
        return current.with(output, new Committee(members)).withBestLimits(output);
    }

    /**
     * Rivals are fitted to free runs and judged by them, and those say little of a plant's fast dynamics. So a rival can
     * predict well, and yet draw unstable plants where the log is plainly stable.
     */
    private boolean drawsUnstablePlants(Folds rival, int output) {
        OutputModel model = rival.model(output);
        PlantModel outline = rival.outline();
        return RestingStability.settles(
                        outline.with(output, candidates.get(output).linear().model()), output)
                && RestingStability.unstableShare(outline.with(output, model), output) > POLICY.mostUnstable();
    }

    /**
     * A model can have a good mean and yet draw plants that stray, which only its ensemble shows. So the ensembles are run,
     * in the order of the means, for as long as a mean is near the best ensemble so far.
     */
    private List<Scored> byEnsemble(List<Scored> byMean, Folds current, int output) {
        List<Scored> ranked = new ArrayList<>();
        for (Scored mean : byMean) {
            if (!ranked.isEmpty()
                    && mean.error() > POLICY.shortlist() * ranked.get(0).error()) {
                break;
            }
            Folds trial = mean.folds();
            if (!trial.equals(current) && drawsUnstablePlants(trial, output)) {
                continue;
            }
            ranked.add(mean.with(trial.equals(folds) ? free : trial.predict(Kind.ROUGH), output));
            ranked.sort(Comparator.comparingDouble(Scored::error));
        }
        return ranked;
    }

    /**
     * The most active stretches of a long log are short and can be all alike, so a model that suits them may stray over the
     * whole. Where the chosen one does, the linear models are its rivals there.
     */
    public CrossValidation confirm(LongRecord record) {
        Folds best = folds;
        for (int output = 0; output < candidates.size(); output++) {
            best = withoutStrays(best, output, record);
            double chosen = record.meanError(best, output);
            double least = POLICY.improvement() * chosen;
            List<CandidateModel> rivals = chosen > POLICY.strayed() * rmse(output)
                    ? candidates.get(output).linearAlternatives().get()
                    : List.of();
            for (CandidateModel rival : rivals) {
                Folds trial = best.with(output, rival);
                double error = record.meanError(trial, output);
                if (error < least) {
                    least = error;
                    best = trial;
                }
            }
        }
        return with(best);
    }

    /** With only those of an output's committee that are also nearly as good as its best over the long log. */
    private static Folds withoutStrays(Folds folds, int output, LongRecord record) {
        List<Member> members = folds.committees().get(output).members();
        if (members.size() == 1) {
            return folds;
        }
        double[] errors = Tabulate.values(
                members, member -> record.meanError(folds.with(output, new Committee(List.of(member))), output));
        double most = POLICY.tolerance() * Arrays.stream(errors).min().orElseThrow();
        List<Member> kept = IntStream.range(0, errors.length)
                .filter(i -> errors[i] <= most)
                .mapToObj(members::get)
                .toList();
        return folds.with(output, new Committee(kept));
    }

    /** Adds each output's {@linkplain CandidateSet#ties ties} to its committee. They take no part in the choice. */
    public CrossValidation withTies() {
        Folds joined = folds;
        for (int output = 0; output < candidates.size(); output++) {
            List<Member> members =
                    new ArrayList<>(folds.committees().get(output).members());
            candidates.get(output).ties().forEach(tie -> members.add(Member.of(tie, folds.blocks(), folds.workers())));
            joined = joined.with(output, new Committee(members));
        }
        return with(joined);
    }

    /** Scales the uncertainty of the {@code adjustable} outputs until their 90% bands cover about that. */
    public CrossValidation calibrate(IntPredicate adjustable) {
        var calibration = new Calibration(folds, candidates);
        CrossValidation current = this;
        for (int round = 0; round < Calibration.ROUNDS; round++) {
            current = current.with(calibration.next(current.folds, current.free, adjustable));
        }
        return current;
    }

    /** The chosen plant, as fitted to all the blocks. */
    public PlantModel plant() {
        return folds.plant(member -> member.candidate().model());
    }

    /** The same, as fitted to a long log. */
    public PlantModel plant(LongRecord record) {
        Function<Member, OutputModel> finished = member -> record.fit(member.candidate());
        return Calibration.narrowedFor(folds.plant(finished), folds).plant(finished);
    }

    /** The chosen plant, as fitted without one block. */
    public PlantModel plantWithout(int block) {
        return folds.plantWithout(block);
    }

    /** The most steps in a free run. */
    public int horizon() {
        return folds.horizon();
    }

    /** How many rows at the start of a run are only history. */
    public int settling() {
        return folds.outline().settling();
    }

    public CrossValidated.Result result() {
        Signals signals = folds.outline().signals();
        List<Predictions> oneStep = folds.predict(Kind.ONE_STEP);
        return new CrossValidated.Result(
                folds.horizon(),
                Backtest.validations(signals, folds.blocks().series(), oneStep, free, folds.longestRun()));
    }

    private CrossValidation with(Folds other) {
        return other.equals(folds) ? this : new CrossValidation(candidates, other);
    }

    private double rmse(int output) {
        return free.get(output).score().rmse();
    }
}
