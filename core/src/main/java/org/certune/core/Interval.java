package org.certune.core;

/** A closed range, written {@code [low, high]} in a study. An end may be infinite ({@code .inf}). */
public record Interval(double low, double high) {
    public static final Interval UNBOUNDED = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    public Interval {
        if (!(low <= high)) {
            throw new InputException("the low end " + low + " is above the high end " + high + "; write [low, high]");
        }
    }

    public double width() {
        return high - low;
    }

    public double middle() {
        return low / 2 + high / 2;
    }

    public boolean isFinite() {
        return Double.isFinite(low) && Double.isFinite(high);
    }

    public boolean contains(double value) {
        return low <= value && value <= high;
    }

    public double clamp(double value) {
        return Math.max(low, Math.min(high, value));
    }
}
