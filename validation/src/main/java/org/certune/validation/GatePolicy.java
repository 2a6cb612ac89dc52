package org.certune.validation;

/**
 * What the gate asks of an emulator's predictions and of its drawn plants.
 *
 * @param skilful the share of the error of no model at all that a free run must stay below; five blocks fix an RMSE to 15%
 * @param leastCoverage of the 90% band, which they fix to about 5 points
 * @param fewestRows from which a band that should miss one in ten can be judged at all
 * @param plants how many take a step test, of which {@code dissenters} may disagree on its direction
 * @param responseSteps how long past the plant's memory that test lasts
 */
public record GatePolicy(
        double skilful, double leastCoverage, int fewestRows, int plants, int dissenters, int responseSteps) {
    public static final GatePolicy DEFAULT = new GatePolicy(0.84, 0.75, 10, 100, 1, 30);
}
