package org.certune.optimizer;

import java.util.Arrays;
import java.util.List;
import org.certune.numerics.Statistics;

/** The variables of ADMM: x, a copy zᵢ of it for each constraint, and the multipliers yᵢ of x = zᵢ. */
final class Consensus {
    /** The pull doubles or halves when one residual is this many times the other (Boyd et al., 2011, §3.4.1). */
    private static final double IMBALANCE = 10;

    private final List<double[]> sites;
    private final double[] objective;
    private final List<double[]> constraints;
    private final Admmbo.Options options;
    private final double[][] copies;
    private final double[][] multipliers;
    private double[] x;
    private double rho;

    /** {@code objective} and each of {@code constraints} hold a value for each site. */
    Consensus(List<double[]> sites, double[] objective, List<double[]> constraints, Admmbo.Options options) {
        this.sites = sites;
        this.objective = objective;
        this.constraints = constraints;
        this.options = options;
        this.x = sites.get(0);
        this.copies = new double[constraints.size()][];
        this.multipliers = new double[constraints.size()][x.length];
        this.rho = options.rho();
    }

    /** Runs the rounds that the trials have completed. Returns whose turn it is: 0 for x, and i + 1 for copy i. */
    int replay(int opening) {
        Arrays.setAll(
                copies,
                c -> sites.get(Statistics.argMin(opening, i -> constraints.get(c)[i])));
        int step = options.trialsPerStep();
        for (long round = opening; ; round += (long) step * (copies.length + 1)) {
            int turn = (int) ((sites.size() - round) / step);
            if (turn > 0) {
                x = sites.get(bestForObjective((int) round + step));
            }
            if (turn <= copies.length) {
                return turn;
            }
            closeRound((int) round + step * (copies.length + 1));
        }
    }

    /** Σ ρ/2·‖site − zᵢ + yᵢ/ρ‖². */
    double pullOnX(double[] site) {
        double sum = 0;
        for (int c = 0; c < copies.length; c++) {
            sum += pull(c, site, copies[c]);
        }
        return sum;
    }

    /** ρ/2M·‖x − site + yᵢ/ρ‖². */
    double pullOnCopy(int copy, double[] site) {
        return pull(copy, x, site) / options.penalty();
    }

    double objectiveCost(int trial) {
        return objective[trial] + pullOnX(sites.get(trial));
    }

    double copyCost(int copy, int trial) {
        return (constraints.get(copy)[trial] <= 0 ? 0 : 1) + pullOnCopy(copy, sites.get(trial));
    }

    int bestForObjective(int trials) {
        return Statistics.argMin(trials, this::objectiveCost);
    }

    int bestForCopy(int copy, int trials) {
        return Statistics.argMin(trials, trial -> copyCost(copy, trial));
    }

    private void closeRound(int trials) {
        double primal = 0;
        double dual = 0;
        for (int c = 0; c < copies.length; c++) {
            double[] copy = sites.get(bestForCopy(c, trials));
            primal += Space.squaredDistance(x, copy);
            dual += rho * rho * Space.squaredDistance(copies[c], copy);
            copies[c] = copy;
            for (int k = 0; k < x.length; k++) {
                multipliers[c][k] += rho * (x[k] - copy[k]);
            }
        }
        if (primal > IMBALANCE * IMBALANCE * dual) {
            rho *= 2;
        } else if (dual > IMBALANCE * IMBALANCE * primal) {
            rho /= 2;
        }
    }

    private double pull(int copy, double[] from, double[] to) {
        double sum = 0;
        for (int k = 0; k < from.length; k++) {
            double gap = from[k] - to[k] + multipliers[copy][k] / rho;
            sum += gap * gap;
        }
        return rho / 2 * sum;
    }
}
