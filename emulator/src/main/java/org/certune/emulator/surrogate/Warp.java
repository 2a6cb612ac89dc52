package org.certune.emulator.surrogate;

/**
 * An increasing map of [0, 1] onto itself, ln(u + below) − ln(1 + above − u) rescaled, and straight beyond. A small
 * {@code below} spreads the lowest values out and draws the highest together, and a small {@code above} does the
 * opposite. Where both are large it is the identity.
 */
final class Warp {
    private final double below;
    private final double above;
    private final double span;

    Warp(double below, double above) {
        this.below = below;
        this.above = above;
        this.span = unscaled(1);
    }

    double apply(double u) {
        double inside = Math.max(0, Math.min(1, u));
        return unscaled(inside) / span + (u - inside) * slope(inside);
    }

    double slope(double u) {
        return (1 / (u + below) + 1 / (1 + above - u)) / span;
    }

    private double unscaled(double u) {
        return Math.log((1 + u / below) / (1 - u / (1 + above)));
    }
}
