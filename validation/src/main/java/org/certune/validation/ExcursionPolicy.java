package org.certune.validation;

/**
 * How far a signal may go beyond what the log covers, in widths of that.
 *
 * @param margin for any signal
 * @param integrating for an integrating output, whose gain out there is drawn. Averaging control swings a level on purpose
 * @param brief for an input or a disturbance during {@code briefShare} of a run, as in a controller's kick, which the plant smooths
 * @param lasting for an input during over {@code lastingShare} of it: a valve may flatten just past the log, and the loop then
 *     never arrives
 * @param shortestStay a run of fewer steps is all transient
 */
public record ExcursionPolicy(
        double margin,
        double integrating,
        double brief,
        double briefShare,
        double lasting,
        double lastingShare,
        int shortestStay) {
    public static final ExcursionPolicy DEFAULT = new ExcursionPolicy(0.25, 1, 2, 0.1, 0.05, 0.5, 30);
}
