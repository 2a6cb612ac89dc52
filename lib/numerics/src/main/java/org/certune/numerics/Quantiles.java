package org.certune.numerics;

import java.util.Arrays;
import java.util.List;

/**
 * Sample quantiles, by linear interpolation between neighbouring order statistics (type 7 of Hyndman and Fan, 1996).
 * Values may be infinite, and a quantile that such a value enters is infinite too.
 */
public final class Quantiles {
    private final double[] sorted;

    private Quantiles(double[] sorted) {
        this.sorted = sorted;
    }

    /** Of a copy of the values; there is at least one. */
    public static Quantiles of(double... values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return new Quantiles(sorted);
    }

    /** The value with this share of the sample below it: the least at 0, and the largest at 1. */
    public double at(double share) {
        double rank = share * (sorted.length - 1);
        double below = sorted[(int) Math.floor(rank)];
        double above = sorted[(int) Math.ceil(rank)];
        return below == above || Double.isInfinite(below) ? below : below + (rank - Math.floor(rank)) * (above - below);
    }

    /** The value of the sample whose rank is nearest to that share. */
    public double nearest(double share) {
        return sorted[(int) Math.round(share * (sorted.length - 1))];
    }

    /** The same, with the rank rounded down. */
    public double below(double share) {
        return sorted[(int) (share * (sorted.length - 1))];
    }

    public double median() {
        return at(0.5);
    }

    /** Each of these quantiles of each element, {@code [share][element]}, over one or more arrays of one length. */
    public static double[][] pointwise(List<double[]> arrays, double... shares) {
        List<Quantiles> elements = Tabulate.list(arrays.get(0).length, i -> of(Tabulate.values(arrays, own -> own[i])));
        return Tabulate.rows(shares.length, k -> Tabulate.values(elements, sample -> sample.at(shares[k])));
    }

    public static double[] medians(List<double[]> arrays) {
        return pointwise(arrays, 0.5)[0];
    }
}
