package org.certune.inputdesign.estimation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.design.StateSpaceModel;
import org.certune.inputdesign.filter.ModelSimulation;
import org.certune.inputdesign.filter.SigmaPointFilter;
import org.certune.numerics.Significance;
import org.certune.numerics.Vectors;

/**
 * How a fitted model follows one output, over all the runs end to end. NaN marks what is not known.
 *
 * @param simulated the model's mean from the inputs alone
 * @param predicted a Kalman filter's mean from all earlier readings
 * @param standardised that prediction's error over its standard deviation: white with variance 1, if the model is right
 */
public record Residuals(
        String output, double[] measured, double[] simulated, double[] predicted, double[] standardised) {

    private static final int MOST_LAGS = 20;
    private static final int SIMULATIONS = 16;

    static List<Residuals> of(Likelihood likelihood, double[] at) {
        StateSpaceModel model = likelihood.model();
        int rows = likelihood.runs().stream().mapToInt(MeasuredRun::rows).sum();
        List<Residuals> all = model.variables().outputs().stream()
                .map(output -> new Residuals(
                        output.name(),
                        new double[rows],
                        new double[rows],
                        ModelSimulation.unknown(rows),
                        ModelSimulation.unknown(rows)))
                .toList();
        for (int run = 0, first = 0;
                run < likelihood.runs().size();
                first += likelihood.runs().get(run++).rows()) {
            double[] parameters = likelihood.parameters(run, at);
            simulate(
                    new ModelSimulation(
                            model, parameters, SIMULATIONS, likelihood.seed().generator()),
                    likelihood.runs().get(run),
                    all,
                    first);
            if (SigmaPointFilter.suits(model)) {
                predict(
                        new SigmaPointFilter(model, parameters, new double[0]),
                        likelihood.runs().get(run),
                        all,
                        first);
            }
        }
        return all.stream().filter(residuals -> residuals.readings() > 0).toList();
    }

    private static void simulate(ModelSimulation simulation, MeasuredRun run, List<Residuals> all, int first) {
        simulation.observe(run.inputs()[0]);
        for (int row = 0; row < run.rows(); row++) {
            for (int k = 0; k < all.size(); k++) {
                all.get(k).measured[first + row] = run.readings()[row][k];
                all.get(k).simulated[first + row] = Arrays.stream(simulation.exact(k))
                        .filter(Double::isFinite)
                        .average()
                        .orElse(Double.NaN);
            }
            simulation.step(run.inputs()[row]);
        }
    }

    private static void predict(SigmaPointFilter filter, MeasuredRun run, List<Residuals> all, int first) {
        run.feed(filter, row -> {
            for (int k = 0; k < all.size(); k++) {
                if (!Double.isNaN(run.readings()[row][k])) {
                    all.get(k).predicted[first + row] = run.readings()[row][k] - filter.innovation(k);
                    all.get(k).standardised[first + row] = filter.innovation(k) / filter.deviation(k);
                }
            }
            return true;
        });
    }

    public int readings() {
        return (int) Arrays.stream(measured).filter(Double::isFinite).count();
    }

    /** The root-mean-square error of {@link #simulated} or {@link #predicted}. */
    public double rmse(double[] model) {
        return Math.sqrt(IntStream.range(0, measured.length)
                .mapToDouble(row -> Math.pow(measured[row] - model[row], 2))
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN));
    }

    /** The mean product of standardised residuals that are 0, 1, ... readings apart; empty where there are none. */
    public double[] autocovariance() {
        return autocovariance(Math.min(MOST_LAGS, readings() / 4));
    }

    private double[] autocovariance(int lags) {
        double[] z = Arrays.stream(standardised).filter(Double::isFinite).toArray();
        return IntStream.range(0, Math.min(z.length, lags + 1))
                .mapToDouble(lag -> Vectors.dot(z, Arrays.copyOfRange(z, lag, z.length), 0, z.length - lag) / z.length)
                .toArray();
    }

    /** Whether the residuals are larger than the model's noise allows. */
    public boolean tooLarge() {
        return autocovariance(0).length > 0 && exceedsChiSquared(readings() * autocovariance(0)[0], readings());
    }

    /** The Box–Pierce test: n·Σρ² is χ² for white residuals. */
    public boolean correlated() {
        double[] covariance = autocovariance();
        return covariance.length > 1
                && exceedsChiSquared(
                        readings()
                                * Arrays.stream(covariance)
                                        .skip(1)
                                        .map(c -> Math.pow(c / covariance[0], 2))
                                        .sum(),
                        covariance.length - 1);
    }

    /**
     * By what factor the variance of an estimate exceeds what the model claims: 1 where the residuals pass, and
     * otherwise their long-run variance (Newey and West, over n^⅔ lags).
     */
    double varianceFactor() {
        if (!tooLarge() && !correlated()) {
            return 1;
        }
        double[] covariance = autocovariance((int) Math.pow(readings(), 2.0 / 3));
        double longRun = IntStream.range(0, covariance.length)
                .mapToDouble(lag -> (lag == 0 ? 1 : 2) * (1 - (double) lag / covariance.length) * covariance[lag])
                .sum();
        return Math.max(1, Math.max(covariance[0], longRun));
    }

    /** By Wilson and Hilferty's cube root, which is nearly normal. */
    private static boolean exceedsChiSquared(double statistic, int degrees) {
        double variance = 2.0 / (9 * degrees);
        return Math.cbrt(statistic / degrees) > 1 - variance + Significance.STANDARD_ERRORS * Math.sqrt(variance);
    }
}
