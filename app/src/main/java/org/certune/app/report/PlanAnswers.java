package org.certune.app.report;

import java.util.List;
import java.util.Optional;
import org.certune.core.Numbers;
import org.certune.engine.plan.PlanResult;
import org.certune.inputdesign.plan.TestSheet;
import org.certune.validation.Objection;
import org.certune.validation.Refusal;

/** For each reason why there is no certificate now, what a planned test does about it. */
final class PlanAnswers {
    private PlanAnswers() {}

    static List<String> of(PlanResult result) {
        return result.outlook().get(0).refusals().stream()
                .filter(refusal -> result.test().safe() && !(refusal instanceof Refusal.TooManyBad))
                // Where nothing can be predicted, what the drawn plants did means nothing either.
                .filter(refusal -> result.test().keptLimits().isPresent() || refusal instanceof Objection)
                .map(refusal -> answer(refusal, result.test()) + verdict(refusal, result.outlook()))
                .distinct()
                .toList();
    }

    /** A rehearsal runs on the emulator, so it cannot tell whether the emulator will match the plant. */
    private static String verdict(Refusal refusal, List<PlanResult.Prospect> outlook) {
        PlanResult.Prospect last = outlook.get(outlook.size() - 1);
        boolean testable = !(refusal instanceof Objection)
                || refusal instanceof Objection.AboutInput
                || refusal instanceof Objection.TooFewRows
                || refusal instanceof Objection.NoSkill;
        if (outlook.size() == 1 || !testable) {
            return "";
        } else if (last.refusals().stream().anyMatch(refusal.getClass()::isInstance)) {
            return " In the rehearsal that was not enough.";
        }
        return last.certified() ? " In the rehearsal that was enough." : "";
    }

    private static String answer(Refusal refusal, TestSheet test) {
        if (refusal instanceof Objection.ConstantInput constant) {
            return constant.input() + " never moved: the test steps it both ways.";
        } else if (refusal instanceof Objection.OnlyFeedback feedback) {
            return feedback.input() + " moved only under feedback: the test moves "
                    + (test.closedLoop() ? "the set points." : "it by hand.");
        } else if (refusal instanceof Objection.UnknownSign unclear) {
            return "The effect of " + unclear.input() + " is unclear: the test moves it" + range(test, unclear.input())
                    + ", apart from the other inputs.";
        } else if (refusal instanceof Refusal.OutsideTheLog outside) {
            return "The loop takes " + outside.signal() + " beyond the log: the test takes it"
                    + range(test, outside.signal()) + ".";
        } else if (refusal instanceof Objection.TooFewRows) {
            return "The log is too short: the test adds to it.";
        } else if (refusal instanceof Objection.NoSkill poor) {
            return "The response of " + poor.output() + " is lost in the noise: the test moves it"
                    + range(test, poor.output()) + ".";
        } else if (refusal instanceof Objection.Overconfident narrow) {
            return "The emulator is too sure of " + narrow.output()
                    + ": the test gives it more to learn from, and keeps further from the limits.";
        } else if (refusal instanceof Objection objection) {
            return PlanResult.outdatesLog(objection)
                    ? "The log shows the plant at another time or level: the test records it as it is now, where the loop will run."
                    : "No test mends this alone, though a larger one shows the cause better. "
                            + RefusalWording.of(objection);
        } else if (refusal instanceof Refusal.BrokenRequirement broken) {
            return "The requirement on " + broken.measure()
                    + " fails on too many plants: the test narrows what that measure is sensitive to.";
        }
        return "The loop fails on too many plants: the test narrows what it is sensitive to.";
    }

    private static String range(TestSheet test, String signal) {
        return Optional.ofNullable(test.covers().get(signal))
                .map(range -> " from " + Numbers.brief(range.low()) + " to " + Numbers.brief(range.high()))
                .orElse(" both ways");
    }
}
