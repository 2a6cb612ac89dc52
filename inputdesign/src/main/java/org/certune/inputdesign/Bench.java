package org.certune.inputdesign;

import java.util.List;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.Assessor;
import org.certune.inputdesign.information.Gauge;

/** Scores a family's signals quickly, on common random numbers, for the search. */
final class Bench implements Assessor {
    /** How hard a signal is looked at: the standard error to aim for, and the most work in rough nanoseconds. */
    enum Care {
        GLANCE(0.05, 1e7),
        TRIAL(0.01, 1e8),
        FINAL(0.003, 4e8);

        private final double precision;
        private final double budget;

        Care(double precision, double budget) {
            this.precision = precision;
            this.budget = budget;
        }
    }

    private final Judge judge;
    private final Gauge gauge;
    private final Seed seed;

    Bench(Judge judge, Gauge gauge, Seed seed) {
        this.judge = judge;
        this.gauge = gauge;
        this.seed = seed;
    }

    /** The same bench on other random numbers. */
    Bench fresh() {
        return new Bench(judge, gauge, seed.derive("fresh"));
    }

    /** The criterion of a family's signal, or −∞. */
    double score(double[][] values, Care care) {
        return score(information(values, care));
    }

    double[] excesses(double[][] values) {
        return judge.limits.forSearch(held(values), seed.derive("limits"));
    }

    /** Roughly the nanoseconds that a glance at this signal takes. */
    double glanceWork(double[][] values) {
        // Only a signal that scores better has its limits checked.
        return experiments(Care.GLANCE) * gauge.work() + judge.limits.work(held(values)) / 3;
    }

    /** The samples that a family's signal stands for. */
    double[][] held(double[][] values) {
        return judge.experiment.limits().hold(values, judge.goal.length());
    }

    @Override
    public List<double[]> information(List<double[][]> signals, boolean careful) {
        return judge.workers.map(signals.size(), k -> information(signals.get(k), careful ? Care.TRIAL : Care.GLANCE));
    }

    @Override
    public double score(double[] information) {
        return judge.goal.score(information);
    }

    @Override
    public double[] powerExcess(double[][] signal) {
        return judge.limits.power(held(signal));
    }

    @Override
    public boolean keepsOutputs(double[][] signal) {
        return judge.limits.keepsOutputs(held(signal), seed.derive("limits"));
    }

    private double[] information(double[][] values, Care care) {
        return gauge.information(
                held(values), seed, experiments(care), care == Care.GLANCE ? Workers.SERIAL : judge.workers);
    }

    private int experiments(Care care) {
        return gauge.experiments(
                care.precision, care.budget * judge.experiment.estimator().effort());
    }
}
