package org.certune.app.report;

import org.certune.core.Numbers;
import org.certune.validation.Objection;
import org.certune.validation.Refusal;

/** Why a design has no certificate, in words: the cause, its figures, and the experiment that would mend it. */
public final class RefusalWording {
    private static final String LONGER_TEST =
            " Log a longer test in which every input is stepped up and down several times, well above the noise, and name any measured disturbance.";

    private RefusalWording() {}

    public static String of(Refusal refusal) {
        if (refusal instanceof Refusal.TooManyBad many) {
            return many.bad() + " of " + many.scenarios() + " scenarios are bad, and the guarantee allows "
                    + many.allowed() + ".";
        } else if (refusal instanceof Refusal.BrokenRequirement broken) {
            return "'" + broken.measure() + "' is " + (broken.floor() ? "below " : "above ")
                    + Numbers.exact(broken.limit()) + " in " + broken.count() + ".";
        } else if (refusal instanceof Refusal.OutsideTheLog outside) {
            return "'" + outside.signal() + "' leaves the data in " + outside.count()
                    + ": log the plant where the loop takes it, or keep the scenario within the log.";
        } else if (refusal instanceof Refusal.FailedRuns failed) {
            return failed.count() + " fail; in the first, " + failed.cause().orElse("a value is not finite") + ".";
        }
        return ofObjection((Objection) refusal);
    }

    private static String ofObjection(Objection objection) {
        if (objection instanceof Objection.AboutInput about) {
            return "The log cannot show what '" + about.input() + "' does: " + ofInput(about);
        } else if (objection instanceof Objection.TooFewRows) {
            return "The log is too short to check the emulator on rows that it has not seen." + LONGER_TEST;
        } else if (objection instanceof Objection.NoSkill poor) {
            return "The log cannot show what the inputs do: on rows left out of the fit, the emulator predicts '"
                    + poor.output() + "' hardly better than a constant does (free-run error "
                    + Numbers.brief(poor.rmse()) + ")." + LONGER_TEST;
        } else if (objection instanceof Objection.Overconfident narrow) {
            return "The emulator is surer of '" + narrow.output() + "' than it should be: its 90% band holds only "
                    + Numbers.percent(narrow.coverage()) + " of the rows left out of the fit." + LONGER_TEST;
        } else if (objection instanceof Objection.FailsValidation failed) {
            return "The emulator fails on the validation record: its 90% band holds only "
                    + Numbers.percent(failed.coverage())
                    + " of the readings of '" + failed.output() + "' (free-run error " + Numbers.brief(failed.rmse())
                    + ", against " + Numbers.brief(failed.ownRmse())
                    + " on its own log). The plant has changed, or that record goes where the log did not. Test the plant as it is now, over the range in which it will run.";
        } else if (objection instanceof Objection.PlantChanged change) {
            return of(change);
        } else if (objection instanceof Objection.WrongAnswer wrong) {
            return of(wrong);
        } else if (objection instanceof Objection.Unexplained left) {
            return of(left);
        }
        throw new IllegalStateException("no words for " + objection);
    }

    private static String of(Objection.PlantChanged change) {
        String when = change.time() == 0
                ? "between runs " + (change.run() - 1) + " and " + change.run() + " of the log (each file starts a run)"
                : "during the log, about " + Numbers.brief(change.time()) + " after the start"
                        + (change.run() > 1 ? " of run " + change.run() : "");
        return "The plant changed " + when + ": from then on the answer of '" + change.output() + "' to '"
                + change.input() + "' differs by about " + Numbers.percent(change.share())
                + ". Use only the part that shows the plant as it is now (data.files or data.keep), or test it again.";
    }

    private static String of(Objection.WrongAnswer wrong) {
        return "The emulator misses about " + Numbers.percent(wrong.share()) + " of the answer of '" + wrong.output()
                + "' to '"
                + wrong.input() + "', "
                + switch (wrong.cause()) {
                    case DIRECTION ->
                        "which depends on the direction of the last move. Check the actuator for a dead band or stiction, and the plant for rising and falling at different speeds.";
                    case LEVEL ->
                        "which depends on the level. Log a test near the level at which the loop will run, or try another emulator.";
                };
    }

    private static String of(Objection.Unexplained left) {
        String at = Numbers.brief(left.at());
        String sizes = " (" + Numbers.brief(left.logged()) + " in the log, " + Numbers.brief(left.simulated())
                + " when it is simulated). ";
        return "The emulator does not reproduce the log: '" + left.output() + "' "
                + switch (left.pattern()) {
                    case SIZE ->
                        "is noisier than the emulator" + sizes
                                + "Name any measured disturbance, or try another emulator.";
                    case SPIKES ->
                        "has sudden jumps that the emulator lacks, the largest " + at + " into the log" + sizes
                                + "Check the sensor, and name whatever else upsets the plant; leave out a single known upset with data.drop.";
                    case SWINGS ->
                        "has unexplained swings with a period of roughly " + at + sizes
                                + "Look for a cycling load or a resonance, and name it if it is measured.";
                    case LEVEL ->
                        "is less predictable near " + at + sizes
                                + "Log a test near the level at which the loop will run.";
                    case EPISODE ->
                        "is less predictable around " + at + " into the log" + sizes
                                + "The noise or the plant was different then: name the cause if it is measured, or leave that time out with data.drop.";
                };
    }

    private static String ofInput(Objection.AboutInput objection) {
        String experiment = " Step '" + objection.input()
                + "' up and down several times with the loop in manual, holding each level until the output has answered";
        if (objection instanceof Objection.ConstantInput constant) {
            return "it never moves from " + Numbers.brief(constant.value()) + "." + experiment + ".";
        } else if (objection instanceof Objection.OnlyFeedback) {
            return "it moves almost only in answer to the output, as under a controller whose set point holds or is not followed, so a model would learn the controller and not the plant."
                    + experiment
                    + ", or make several set-point changes and hold each until the output has followed it.";
        }
        return "its effect is lost in the noise or among the other inputs, so that not even its sign is certain."
                + experiment + ", in larger steps and on its own.";
    }
}
