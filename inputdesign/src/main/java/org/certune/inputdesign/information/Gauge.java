package org.certune.inputdesign.information;

import org.certune.core.Seed;
import org.certune.core.Workers;

/** Compares signals cheaply. Under one seed they share their random numbers, so differences are less noisy. */
public final class Gauge {
    private final Estimator estimator;
    private final Samples pilot;
    private final double deviation;

    Gauge(Estimator estimator, Samples pilot) {
        this.estimator = estimator;
        this.pilot = pilot;
        double error = pilot.standardError();
        this.deviation = Double.isFinite(error) ? error * Math.sqrt(pilot.all().size()) : pilot.relativeSpread();
    }

    /** Whether the signal that it was set up on could be measured. */
    public boolean works() {
        return pilot.isFair();
    }

    /** Roughly the nanoseconds that one experiment takes. */
    public double work() {
        return pilot.work() / pilot.all().size();
    }

    /** How many experiments reach a standard error of {@code precision}, or fit in {@code budget}; at least one. */
    public int experiments(double precision, double budget) {
        return Math.max(1, (int) Math.min(Math.ceil(Math.pow(deviation / precision, 2)), budget / work()));
    }

    /** The mean information of so many experiments, or NaN throughout if too many were lost. */
    public double[] information(double[][] signal, Seed seed, int experiments, Workers workers) {
        return Samples.draw(estimator, pilot.goal(), signal, seed, 0, experiments, workers)
                .information();
    }
}
