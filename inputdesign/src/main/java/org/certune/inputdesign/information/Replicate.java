package org.certune.inputdesign.information;

import java.util.List;
import org.certune.numerics.Tabulate;

/**
 * What one simulated experiment gave. Matrices are per sample and flat, row after row.
 *
 * @param scatter the covariance of a particle filter's own error in the score
 * @param nonlinearity how far from linear a Kalman filter found the model, as a fraction of the variance
 * @param work roughly the nanoseconds taken, from counts and not from the clock
 * @param step where a fault came, from 0
 */
public record Replicate(
        double[] information, double[] scatter, double nonlinearity, double work, Outcome outcome, int step) {
    /** How an experiment ended. */
    public enum Outcome {
        SOUND,
        /** The simulated plant itself overflowed, or left the domain of its equations. */
        UNDEFINED,
        /** The filter lost the plant. */
        COLLAPSED
    }

    static Replicate lost(Outcome outcome, int step, double work) {
        return new Replicate(new double[0], new double[0], 0, work, outcome, step);
    }

    boolean isSound() {
        return outcome == Outcome.SOUND;
    }

    /** The replicates at several values of the parameters as one, with their matrices end to end. */
    static Replicate join(List<Replicate> parts) {
        double work = parts.stream().mapToDouble(Replicate::work).sum();
        for (Replicate part : parts) {
            if (!part.isSound()) {
                return lost(part.outcome, part.step, work);
            }
        }
        return new Replicate(
                Tabulate.joined(parts, Replicate::information),
                Tabulate.joined(parts, Replicate::scatter),
                parts.stream().mapToDouble(Replicate::nonlinearity).max().orElse(0),
                work,
                Outcome.SOUND,
                0);
    }
}
