package org.certune.inputdesign.information;

import java.util.Arrays;
import java.util.List;

/**
 * What one simulated experiment gave. Matrices are per sample and flat, row after row.
 *
 * @param scatter the covariance of a particle filter's own error in the score
 * @param misfit how far from linear a Kalman filter found the model, as a fraction of the variance
 * @param work roughly the nanoseconds taken, from counts and not from the clock
 * @param step where a fault came, from 0
 */
public record Sample(double[] information, double[] scatter, double misfit, double work, Outcome outcome, int step) {
    /** How an experiment ended. */
    public enum Outcome {
        SOUND,
        /** The simulated plant itself overflowed, or left the domain of its equations. */
        UNDEFINED,
        /** The filter lost the plant. */
        COLLAPSED
    }

    static Sample lost(Outcome outcome, int step, double work) {
        return new Sample(new double[0], new double[0], 0, work, outcome, step);
    }

    boolean isSound() {
        return outcome == Outcome.SOUND;
    }

    /** The samples at several values of the parameters as one, with their matrices end to end. */
    static Sample join(List<Sample> parts) {
        double work = parts.stream().mapToDouble(Sample::work).sum();
        for (Sample part : parts) {
            if (!part.isSound()) {
                return lost(part.outcome, part.step, work);
            }
        }
        return new Sample(
                parts.stream()
                        .map(Sample::information)
                        .flatMapToDouble(Arrays::stream)
                        .toArray(),
                parts.stream()
                        .map(Sample::scatter)
                        .flatMapToDouble(Arrays::stream)
                        .toArray(),
                parts.stream().mapToDouble(Sample::misfit).max().orElse(0),
                work,
                Outcome.SOUND,
                0);
    }

    /** matrix += weight·abᵀ. */
    static void addOuter(double weight, double[] a, double[] b, double[] matrix) {
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < b.length; j++) {
                matrix[i * b.length + j] += weight * (a[i] * b[j]);
            }
        }
    }
}
