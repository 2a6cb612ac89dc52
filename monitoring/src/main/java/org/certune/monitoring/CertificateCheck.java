package org.certune.monitoring;

import static org.certune.monitoring.CertifiedLoop.finite;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Workers;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.Signals;
import org.certune.monitoring.Findings.Ground;
import org.certune.monitoring.Findings.Verdict;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/** Estimates from later logs how the plant has changed, and repeats the certificate's test on the plant as it now is. */
public final class CertificateCheck {
    /** Multiples of the certified scatter past which the promise is in doubt, and past which its premise is gone. */
    private static final double RESTLESS = 1.5;

    private static final double ALIEN = 3;

    /** An output has moved where its swing is this many times the scatter of its errors. */
    private static final double MOVED = 6;

    /** A change may have come late, so the last third of a record is also judged alone, and the last third of that. */
    private static final int SHRINK = 3;

    /** With this many rows such an end can put the promise in doubt, and with this many it can show it broken. */
    private static final int ROWS_TO_DOUBT = 50;

    private static final int ROWS_TO_BREAK = 150;

    /**
     * The share of ε that a changed plant may use up. A certificate itself leaves about half of ε unused, for chance and
     * for the one true plant not being the emulator's average.
     */
    private static final double USABLE = 0.5;

    private static final int LEAST_ROWS = 12;

    /** What a check gives. */
    public record Outcome(Findings findings, Curves curves) {}

    /**
     * What a report draws.
     *
     * @param record the rows that were used, {@code [signal][row]}
     * @param errorsWas like {@code errorsNow}, the one-step errors of the certified and the changed plant, {@code [output][row]}
     * @param runsWas like {@code runsNow}, a few runs of the first case on each
     */
    public record Curves(
            Signals signals,
            double period,
            double[][] record,
            double[][] errorsWas,
            double[][] errorsNow,
            List<Trajectory> runsWas,
            List<Trajectory> runsNow) {}

    /** What one record shows, with the scenarios on the plant that it makes likeliest. */
    private record Examined(Series record, ChangeEstimate estimate, Outcomes outcomes, Ground ground) {}

    private final CertifiedLoop certified;
    private final Workers workers;
    private final Signals signals;
    private final List<Trajectory> runs;
    private final ChangeEstimator estimator;

    private CertificateCheck(
            CertifiedLoop certified, List<Trajectory> runs, ChangeEstimator estimator, Workers workers) {
        this.certified = certified;
        this.workers = workers;
        this.signals = certified.log().signals();
        this.runs = runs;
        this.estimator = estimator;
    }

    /** The {@code later} runs are as {@link LaterLogs} reads them, oldest first. */
    public static Outcome of(CertifiedLoop certified, List<double[][]> later, Workers workers) {
        List<Trajectory> runs = certified.sample(certified.emulator());
        ChangeEstimator estimator = ChangeEstimator.of(certified, runs, workers);
        Series record = Activity.latest(estimator.join(later));
        InputException.require(
                record.samples() >= LEAST_ROWS,
                "the logs have " + record.samples()
                        + " complete rows at the controller's period, and a check needs at least " + LEAST_ROWS);
        CertificateCheck check = new CertificateCheck(certified, runs, estimator, workers);
        return check.outcome(
                check.withItsEnd(check.examine(record, estimator.estimate(record))),
                ControllerMatch.of(certified.loop().plant(), certified.loop().law(), later));
    }

    private Examined withItsEnd(Examined whole) {
        Examined worst = whole;
        int all = whole.record.rows();
        for (int rows = all / SHRINK; rows >= ROWS_TO_DOUBT; rows /= SHRINK) {
            Verdict verdict = worst.ground.verdict;
            if (verdict == Verdict.BROKEN || (verdict == Verdict.UNKNOWN && rows < ROWS_TO_BREAK)) {
                break;
            }
            Series end = whole.record.slice(all - rows, all);
            if (end.samples() < LEAST_ROWS) {
                break;
            }
            ChangeEstimate estimate = estimator.estimate(end);
            if (estimate.changes().isEmpty() && estimate.unexplained() <= RESTLESS) {
                continue;
            }
            Outcomes outcomes = certified.run(estimate.likeliest(certified), workers);
            Optional<Ground> fault = fault(estimate, outcomes);
            // Among several ends, one now and then has an upset that looks like a small change.
            boolean sure = rows >= ROWS_TO_BREAK && (estimate.isPlain() || estimate.unexplained() > RESTLESS);
            if (sure && fault.filter(ground -> ground.verdict == Verdict.BROKEN).isPresent()) {
                worst = new Examined(end, estimate, outcomes, fault.get());
            } else if (verdict == Verdict.HOLDS
                    && (fault.isPresent() || whole.estimate.changes().isEmpty())) {
                worst = new Examined(end, estimate, outcomes, Ground.LATE);
            }
        }
        return worst;
    }

    private Examined examine(Series record, ChangeEstimate estimate) {
        Outcomes outcomes = certified.run(estimate.likeliest(certified), workers);
        boolean quiet = !answers(record, estimate)
                || !outcomes.movedInputs().stream().map(signals::ofInput).allMatch(estimate::shows);
        Ground ground = fault(estimate, outcomes).orElseGet(() -> quiet ? Ground.QUIET : onPlausiblePlants(estimate));
        return new Examined(record, estimate, outcomes, ground);
    }

    /** What a record establishes against the promise. */
    private Optional<Ground> fault(ChangeEstimate estimate, Outcomes outcomes) {
        double epsilon = certified.guarantee().epsilon();
        boolean changed = !estimate.changes().isEmpty();
        if (changed && certified.brokenShare(outcomes) > epsilon + 2 * Math.sqrt(epsilon / outcomes.count())) {
            return Optional.of(Ground.CHANGED);
        }
        if (estimate.unexplained() > RESTLESS) {
            return Optional.of(estimate.unexplained() > ALIEN ? Ground.NOT_THE_PLANT : Ground.RESTLESS);
        }
        return Optional.of(Ground.MARGINAL).filter(any -> changed && certified.badShare(outcomes) > USABLE * epsilon);
    }

    private Ground onPlausiblePlants(ChangeEstimate estimate) {
        double allowed = (estimate.changes().isEmpty() ? 1 : USABLE)
                * certified.guarantee().epsilon();
        return !estimate.isSuspect()
                        && certified.badShare(certified.run(estimate.plausible(certified), workers)) <= allowed
                ? Ground.KEPT
                : Ground.TOO_CLOSE;
    }

    /** Whether any output stands out from its errors. */
    private boolean answers(Series record, ChangeEstimate estimate) {
        return IntStream.range(0, signals.ofInput(0))
                .anyMatch(output -> Activity.swing(record, output)
                        > MOVED * estimate.outputs().get(output).now().scatter());
    }

    private Outcome outcome(Examined examined, ControllerMatch controller) {
        List<Trajectory> runsNow = certified.sample(examined.estimate.likeliest(certified));
        PredictionErrors used = estimator.first().of(examined.record);
        double[][] record = Tabulate.rows(signals.count(), examined.record::measured);
        double[][] was = used.mean(new double[used.model().size()]);
        double[][] now = used.mean(examined.estimate.established());
        return new Outcome(
                findings(examined, runsNow, controller),
                new Curves(signals, certified.log().period(), record, was, now, runs, runsNow));
    }

    private Findings findings(Examined examined, List<Trajectory> runsNow, ControllerMatch controller) {
        boolean answers = answers(examined.record, examined.estimate);
        Optional<Findings.Shift> sensitivity = CertifiedLoop.maxSensitivity(runs)
                .flatMap(was ->
                        CertifiedLoop.maxSensitivity(runsNow).map(now -> new Findings.Shift(finite(was), finite(now))));
        double broken = certified.brokenShare(examined.outcomes);
        return new Findings(
                examined.ground.verdict,
                examined.ground,
                examined.record.rows(),
                examined.estimate.changes(),
                broken,
                certified.badShare(examined.outcomes) - broken,
                certified.guarantee().epsilon(),
                certified.levels(examined.outcomes),
                sensitivity,
                examined.estimate.unexplained(),
                IntStream.range(signals.ofInput(0), signals.count())
                        .filter(cause -> !answers || !examined.estimate.shows(cause))
                        .mapToObj(signals.all()::get)
                        .toList(),
                controller);
    }
}
