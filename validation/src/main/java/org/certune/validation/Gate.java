package org.certune.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.CrossValidated;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.EmulatorLearner;
import org.certune.core.plant.Log;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.Validation;
import org.certune.numerics.Tabulate;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.local.StepTest;
import org.certune.systems.series.Series;

/** Decides whether a certificate may rest on an emulator. */
public final class Gate {
    private static final GatePolicy POLICY = GatePolicy.DEFAULT;

    /** The most rows, before resampling, in which feedback is looked for. */
    private static final int FINER_ROWS = 20_000;

    /** Products of larger values would overflow. */
    private static final double LARGEST = 1e60;

    private Gate() {}

    /** Refuses a log from which no emulator could be learnt. */
    public static void requireUsable(Log log) {
        InputException.require(
                Series.of(log).samples() > 0,
                "the log has no two rows in succession with every signal present, so there is nothing to learn from");
        for (int signal = 0; signal < log.signals().count(); signal++) {
            double largest = Math.max(
                    -log.statistics(signal).getMin(), log.statistics(signal).getMax());
            InputException.require(
                    largest < LARGEST,
                    "'" + log.signals().all().get(signal) + "' reaches " + Numbers.brief(largest)
                            + " in the log; if that marks a bad reading, leave the cell empty");
        }
    }

    /** Judges the emulator that {@code learner} fitted to {@code log}, on that log alone. */
    public static Assessment assess(EmulatorLearner learner, Emulator emulator, Log log, Workers workers) {
        Series whole = Series.of(log);
        CrossValidated.Result blocks = emulator instanceof CrossValidated validated
                ? validated.crossValidation()
                : CrossValidator.run(learner, emulator, whole, workers);
        Series checked = whole.mostActive(IdentificationPolicy.SEARCHED_ROWS);
        List<Objection> objections = new ArrayList<>();
        workers.map(log.signals().inputs().size(), input -> aboutInput(emulator, log, checked, input))
                .forEach(objection -> objection.ifPresent(objections::add));
        // Where no input's effect is known, any misfit follows from that.
        if (objections.size() < log.signals().inputs().size()) {
            objections.addAll(PredictiveCheck.of(emulator, log, workers));
        }
        Blocks cut = new Blocks(checked);
        aboutPredictions(blocks.outputs(), cut).ifPresent(objections::add);
        return new Assessment(blocks, cut.partlyFitted(), List.of(), objections);
    }

    /** Adds how the emulator predicts another record of the plant, and an objection for each output on which it fails. */
    public static Assessment validate(Assessment own, Emulator emulator, Log record) {
        List<Validation> outputs =
                Backtest.ofRecord(emulator, record, own.blocks().horizon());
        List<Objection> objections = new ArrayList<>(own.objections());
        for (int output = 0; output < outputs.size(); output++) {
            Validation.Score score = outputs.get(output).freeRun();
            if (outputs.get(output).measured().length >= POLICY.fewestRows()
                    && score.coverage() < POLICY.leastCoverage()) {
                objections.add(new Objection.FailsValidation(
                        outputs.get(output).output(),
                        score.coverage(),
                        score.rmse(),
                        own.blocks().outputs().get(output).freeRun().rmse()));
            }
        }
        return new Assessment(own.blocks(), own.partlyFitted(), outputs, objections);
    }

    private static Optional<Objection> aboutInput(Predictor plant, Log log, Series series, int input) {
        int signal = log.signals().ofInput(input);
        String name = log.signals().inputs().get(input);
        if (!log.moves(signal)) {
            return Optional.of(
                    new Objection.ConstantInput(name, log.statistics(signal).getMin()));
        }
        if (onlyFeedback(log, series, input)) {
            return Optional.of(new Objection.OnlyFeedback(name));
        }
        return directionIsKnown(plant, series, signal)
                ? Optional.empty()
                : Optional.of(new Objection.UnknownSign(name));
    }

    /**
     * The rows are also judged before any resampling: an input's average over a longer period holds feedback on later
     * readings, which would pass for moves of its own.
     */
    private static boolean onlyFeedback(Log log, Series series, int input) {
        int signal = log.signals().ofInput(input);
        int outputs = log.signals().outputs().size();
        return !OperatorMoves.exciteEveryInput(log)
                && (OperatorMoves.neverReach(log, input)
                        || Feedback.aloneMoves(signal, series, outputs)
                        || (!log.finerRuns().isEmpty()
                                && Feedback.aloneMoves(
                                        signal,
                                        Series.of(log.finerRuns(), series.signals())
                                                .mostActive(FINER_ROWS),
                                        outputs)));
    }

    /** Whether the sampled plants agree, for some output at some time, on the direction of the answer to a step. */
    private static boolean directionIsKnown(Predictor plant, Series series, int signal) {

        List<Seed> plants = Tabulate.list(POLICY.plants(), i -> new Seed(i).derive("gate"));
        StepTest test = StepTest.across(
                plant,
                series.means(),
                signal,
                series.summary(signal).spread(),
                plant.memory() + POLICY.responseSteps(),
                plants);
        return test.mostAgreeing() >= POLICY.plants() - POLICY.dissenters();
    }

    static Optional<Objection> aboutPredictions(List<Validation> outputs, Blocks blocks) {
        int rows = outputs.stream()
                .mapToInt(output -> output.measured().length)
                .min()
                .orElseThrow();
        if (rows < POLICY.fewestRows()) {
            return Optional.of(new Objection.TooFewRows(rows));
        }
        double[] reaches = Tabulate.values(
                outputs.size(), j -> blocks.overreach(outputs.get(j).predicted(), j));
        if (IntStream.range(0, reaches.length).noneMatch(j -> isSkilful(outputs.get(j), reaches[j]))) {
            return Optional.of(new Objection.NoSkill(
                    outputs.get(0).output(), Math.max(outputs.get(0).freeRun().rmse(), reaches[0])));
        }
        return outputs.stream()
                .filter(output -> output.freeRun().coverage() < POLICY.leastCoverage())
                .findFirst()
                .map(output -> new Objection.Overconfident(
                        output.output(), output.freeRun().coverage()));
    }

    /** A forecast's centre ignores drawn plants that run away, so their {@code overreach} is the error where it is larger. */
    private static boolean isSkilful(Validation output, double overreach) {
        double rmse = output.freeRun().rmse();
        return output.relativeError() * (overreach > rmse ? overreach / rmse : 1) < POLICY.skilful();
    }
}
