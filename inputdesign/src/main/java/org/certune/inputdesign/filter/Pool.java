package org.certune.inputdesign.filter;

import java.util.Arrays;

/** Sums over the batches of one filter step. Weights are in units of exp({@link #logScale}), the largest so far. */
final class Pool {
    private final double[] prior;
    private final double[] weighted;
    private double logScale;
    private double total;
    private double squares;
    private long drawn;
    private long defined;

    Pool(int scores) {
        this.prior = new double[scores];
        this.weighted = new double[scores];
    }

    void clear() {
        Arrays.fill(prior, 0);
        Arrays.fill(weighted, 0);
        logScale = Double.NEGATIVE_INFINITY;
        total = 0;
        squares = 0;
        drawn = 0;
        defined = 0;
    }

    /** Begins a batch whose largest log weight is {@code top}. */
    void open(double top, int particles, int definedParticles) {
        drawn += particles;
        defined += top == Double.NEGATIVE_INFINITY ? 0 : definedParticles;
        if (top > logScale) {
            double factor = Math.exp(logScale - top);
            logScale = top;
            total *= factor;
            squares *= factor * factor;
            for (int j = 0; j < weighted.length; j++) {
                weighted[j] *= factor;
            }
        }
    }

    double logScale() {
        return logScale;
    }

    /** Adds a batch's weights, and returns its share of all so far. */
    double add(double sum, double sumOfSquares) {
        total += sum;
        squares += sumOfSquares;
        return sum / total;
    }

    /** Adds a batch's ΣB and Σw(B + g). */
    void addScore(int parameter, double before, double after) {
        prior[parameter] += before;
        weighted[parameter] += after;
    }

    /** The effective number of particles, (Σw)² / Σw². */
    double effective() {
        return total == 0 ? 0 : total * total / squares;
    }

    double logMeanWeight() {
        return logScale + Math.log(total / drawn);
    }

    void score(double[] score) {
        for (int j = 0; j < score.length; j++) {
            score[j] = weighted[j] / total - prior[j] / defined;
        }
    }
}
