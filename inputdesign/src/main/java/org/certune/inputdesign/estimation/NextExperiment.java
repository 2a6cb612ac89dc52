package org.certune.inputdesign.estimation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.design.Parameter;
import org.certune.inputdesign.estimation.ModelFit.ParameterEstimate;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.filter.KalmanUpdate;

/**
 * The model's parameters in an experiment that is yet to be made. One that each experiment has for itself, such as an
 * initial state, is unknown anew: it is expected among its earlier values, and the data hold no information on it.
 *
 * @param correlations NaN for a parameter that is not identified
 * @param information from all the data and the priors
 */
public record NextExperiment(List<ParameterEstimate> estimates, double[][] correlations, double[][] information) {
    /** A design need not allow for an error below this share of a parameter. */
    private static final double NEGLIGIBLE_ERROR = 0.05;

    /** From the same of all the unknowns. */
    static NextExperiment of(
            Unknowns unknowns, List<ParameterEstimate> all, double[][] correlations, double[][] information) {
        int size = unknowns.places()[0].length;
        List<Integer> own = unknowns.perExperiment();
        double[][] known = marginal(information, size, Tabulate.indices(size, j -> !own.contains(j)));
        own.forEach(j -> unknowns.get(j).prior().ifPresent(prior -> known[j][j] = 1 / (prior.sd() * prior.sd())));
        return new NextExperiment(
                Tabulate.list(
                        size,
                        j -> own.contains(j)
                                ? pooled(Stream.of(unknowns.places())
                                        .map(places -> all.get(places[j]))
                                        .toList())
                                : all.get(j)),
                Tabulate.rows(
                        size,
                        i -> Tabulate.values(
                                size, j -> i != j && (own.contains(i) || own.contains(j)) ? 0 : correlations[i][j])),
                known);
    }

    /** Their mean, with an interval that spans theirs. */
    private static ParameterEstimate pooled(List<ParameterEstimate> earlier) {
        double[] values = Tabulate.values(earlier, ParameterEstimate::value);
        return new ParameterEstimate(
                earlier.get(0).name(),
                Columns.mean(values),
                Math.hypot(Columns.spread(values, 0), Statistics.max(earlier, ParameterEstimate::standardDeviation)),
                new Interval(
                        -Statistics.max(earlier, own -> -own.interval().low()),
                        Statistics.max(earlier, own -> own.interval().high())),
                false);
    }

    /**
     * The Schur complement of all but the {@code kept} unknowns, which is a Kalman update in information form. The rest of
     * the first {@code size} rows is zero.
     */
    private static double[][] marginal(double[][] information, int size, int[] kept) {
        int[] order = IntStream.concat(Arrays.stream(kept), IntStream.range(0, information.length))
                .distinct()
                .toArray();
        double[][] rest = Tabulate.rows(order.length, i -> Tabulate.values(order, j -> information[order[i]][j]));
        for (int k = rest.length - 1; k >= kept.length; k--) {
            KalmanUpdate.condition(rest, 0, k, rest[k], rest[k][k], new double[k]);
        }
        double[][] marginal = new double[size][size];
        for (int i = 0; i < kept.length; i++) {
            for (int j = 0; j < kept.length; j++) {
                marginal[kept[i]][kept[j]] = rest[i][j];
            }
        }
        return marginal;
    }

    public double[] values() {
        return Tabulate.values(estimates, ParameterEstimate::value);
    }

    /**
     * The estimate, then both ends of the intervals of the two least certain parameters, each with the others where
     * their correlations put them. A design that serves all of these allows for the uncertainty that remains.
     */
    public List<double[]> plausiblePoints() {
        List<double[]> points = new ArrayList<>(List.of(values()));
        IntToDoubleFunction error = k -> estimates.get(k).standardDeviation()
                / Parameter.size(estimates.get(k).value());
        IntStream.range(0, estimates.size())
                .filter(k -> error.applyAsDouble(k) > NEGLIGIBLE_ERROR)
                .boxed()
                .sorted(Comparator.comparingDouble(k -> -error.applyAsDouble(k)))
                .limit(2)
                .forEach(k -> Stream.of(-1, 1)
                        .forEach(side -> points.add(IntStream.range(0, estimates.size())
                                .mapToDouble(j -> towardsEnd(estimates.get(j), side * correlations[j][k]))
                                .toArray())));
        return points;
    }

    /** An end that is not known, or is further than a factor of 3 away, is taken at that factor. */
    private static double towardsEnd(ParameterEstimate estimate, double share) {
        double value = estimate.value();
        Interval near = new Interval(Math.min(value / 3, 3 * value), Math.max(value / 3, 3 * value));
        double end = near.clamp(
                share > 0 ? estimate.interval().high() : estimate.interval().low());
        return Double.isNaN(share) ? value : value + Math.abs(share) * (end - value);
    }
}
