package org.certune.optimizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.search.Dimension;
import org.certune.core.search.Dimension.Choice;
import org.certune.core.search.Dimension.Range;
import org.certune.core.search.SearchProblem;
import org.certune.numerics.Tabulate;

/**
 * Maps points in the user's units to sites, which is how surrogates see them: a range becomes a coordinate in [0, 1],
 * and a choice one coordinate per alternative, of which the chosen one is raised.
 */
final class Space {
    /** Two alternatives lie as far apart as the ends of a range. */
    private static final double RAISED = Math.sqrt(0.5);

    /** Sites this close, in every coordinate of a continuous range, are the same trial. */
    private static final double SAME = 1e-7;

    /** A trial may lie outside the ranges. One that is farther out than this tells no more. */
    private static final Interval NEAR = new Interval(-10, 11);

    private final List<Dimension> dimensions;
    private final UnaryOperator<double[]> rounding;
    private final int[] offsets;

    Space(SearchProblem problem) {
        this.dimensions = problem.dimensions();
        this.rounding = problem.rounding();
        this.offsets = new int[dimensions.size() + 1];
        for (int d = 0; d < dimensions.size(); d++) {
            offsets[d + 1] = offsets[d] + (dimensions.get(d) instanceof Choice choice ? choice.count() : 1);
            if (dimensions.get(d) instanceof Range range) {
                check(range);
            }
        }
    }

    private static void check(Range range) {
        Interval bounds = range.bounds();
        String name = range.name();
        InputException.require(Double.isFinite(bounds.width()), name + " needs a finite range to be tuned");
        InputException.require(
                !range.log() || bounds.low() > 0, name + " has a log scale, so its range must start above 0");
        InputException.require(
                !range.whole() || Math.ceil(bounds.low()) <= bounds.high(),
                name + " is a whole number, and its range holds none");
    }

    int size() {
        return dimensions.size();
    }

    /** The site's coordinates that belong to ranges, on which a smooth search may move. */
    int[] rangeCoordinates() {
        return IntStream.range(0, size())
                .filter(d -> dimensions.get(d) instanceof Range && count(d) > 1)
                .map(d -> offsets[d])
                .toArray();
    }

    double[] site(double[] point) {
        double[] site = new double[offsets[size()]];
        for (int d = 0; d < size(); d++) {
            place(site, d, point[d]);
        }
        return site;
    }

    /** The nearest legal point. */
    double[] point(double[] site) {
        return rounding.apply(Tabulate.values(size(), d -> value(site, d)));
    }

    /** The site of the nearest legal point. */
    double[] legal(double[] site) {
        return site(point(site));
    }

    /** The legal site that has the given share, in [0, 1], of each dimension below it. */
    double[] siteAt(double[] shares) {
        double[] site = new double[offsets[size()]];
        for (int d = 0; d < size(); d++) {
            placeShare(site, d, shares[d]);
        }
        return site;
    }

    /** Takes a step along dimension {@code d}. For a choice, its length is the chance of drawing anew. */
    void move(double[] site, int d, double step, RandomGenerator random) {
        if (dimensions.get(d) instanceof Range) {
            placeShare(site, d, Math.max(0, Math.min(1, site[offsets[d]] + step)));
        } else if (random.nextDouble() < Math.abs(step)) {
            placeShare(site, d, random.nextDouble());
        }
    }

    /** The legal sites that differ by one in one whole number, or in one choice. */
    List<double[]> neighbours(double[] site) {
        List<double[]> neighbours = new ArrayList<>();
        for (int d = 0; d < size(); d++) {
            if (Double.isFinite(count(d))) {
                double value = value(site, d);
                int reach = dimensions.get(d) instanceof Choice choice ? choice.count() : 1;
                for (int step = -reach; step <= reach; step++) {
                    if (step != 0 && value + step >= first(d) && value + step < first(d) + count(d)) {
                        double[] neighbour = site.clone();
                        place(neighbour, d, value + step);
                        neighbours.add(neighbour);
                    }
                }
            }
        }
        return neighbours;
    }

    /** How many points there are; infinite if a range is continuous. */
    double count() {
        return IntStream.range(0, size()).mapToDouble(this::count).reduce(1, (a, b) -> a * b);
    }

    /** Site number {@code index} of a finite space. */
    double[] numbered(long index) {
        double[] point = new double[size()];
        long rest = index;
        for (int d = 0; d < size(); d++) {
            point[d] = first(d) + (double) (rest % (long) count(d));
            rest /= (long) count(d);
        }
        return site(point);
    }

    static boolean same(double[] a, double[] b) {
        for (int i = 0; i < a.length; i++) {
            if (Math.abs(a[i] - b[i]) > SAME) {
                return false;
            }
        }
        return true;
    }

    static double squaredDistance(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (a[i] - b[i]) * (a[i] - b[i]);
        }
        return sum;
    }

    private double count(int d) {
        if (dimensions.get(d) instanceof Range range) {
            if (range.whole()) {
                return Math.floor(range.bounds().high()) - first(d) + 1;
            }
            return range.bounds().width() > 0 ? Double.POSITIVE_INFINITY : 1;
        }
        return offsets[d + 1] - offsets[d];
    }

    private double first(int d) {
        if (dimensions.get(d) instanceof Range range) {
            return range.whole()
                    ? Math.ceil(range.bounds().low())
                    : range.bounds().low();
        }
        return 0;
    }

    private double value(double[] site, int d) {
        if (dimensions.get(d) instanceof Range range) {
            return valueAt(d, range, site[offsets[d]]);
        }
        int raised = offsets[d];
        for (int i = raised; i < offsets[d + 1]; i++) {
            raised = site[i] > site[raised] ? i : raised;
        }
        return raised - offsets[d];
    }

    private void placeShare(double[] site, int d, double share) {
        if (!(dimensions.get(d) instanceof Range range)) {
            place(site, d, Math.min(count(d) - 1, Math.floor(share * count(d))));
        } else if (Double.isFinite(count(d))) {
            place(site, d, valueAt(d, range, share));
        } else {
            site[offsets[d]] = share;
        }
    }

    private void place(double[] site, int d, double value) {
        if (dimensions.get(d) instanceof Range range) {
            Interval axis = axis(d, range);
            site[offsets[d]] = axis.width() > 0
                    ? NEAR.clamp(((range.log() ? Math.log(value) : value) - axis.low()) / axis.width())
                    : 0;
        } else {
            Arrays.fill(site, offsets[d], offsets[d + 1], 0);
            site[offsets[d] + (int) value] = RAISED;
        }
    }

    private double valueAt(int d, Range range, double share) {
        Interval axis = axis(d, range);
        double along = axis.low() + share * axis.width();
        double value = range.log() ? Math.exp(along) : along;
        if (range.whole()) {
            return new Interval(first(d), first(d) + count(d) - 1).clamp(Math.rint(value)) + 0.0;
        }
        // The ends are given exactly, whatever the rounding of the logarithm.
        return share <= 0
                ? range.bounds().low()
                : share >= 1 ? range.bounds().high() : range.bounds().clamp(value);
    }

    /** What [0, 1] stands for. Whole numbers reach half a step further, so that the ends get their full share. */
    private Interval axis(int d, Range range) {
        double low = range.whole() ? first(d) - 0.5 : range.bounds().low();
        double high = range.whole() ? low + count(d) : range.bounds().high();
        return range.log() ? new Interval(Math.log(low), Math.log(high)) : new Interval(low, high);
    }
}
