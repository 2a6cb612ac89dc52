package org.certune.emulator.learn;

import org.certune.emulator.learn.NormalEquations.Solution;
import org.certune.emulator.model.Filtered;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.Structure;

/**
 * Steiglitz and McBride's iteration for a linear model A·y = B·u: a regression on the readings, repeated with its errors
 * filtered by the last 1/A. Gauss-Newton steps stall where process noise has taken the place of a lightly damped mode, and
 * this does not. It takes all the noise to be the sensor's, so its result is only a start.
 */
final class SteiglitzMcBride {
    private static final int ITERATIONS = 10;

    /** The change in the log likelihood below which the fit that follows does the rest. */
    private static final double SETTLED = 2;

    /** The process noise, as a share of the sensor's. The search for it can rise from here, but not from 0. */
    private static final double FAINT = 1e-6;

    private SteiglitzMcBride() {}

    static StateModel start(StateFitter fitter, Structure structure, Noise guess) {
        double size = guess.sensorSd();
        Noise exactReadings = new Noise(FAINT * size, size, 0, 1);
        Noise inSensor = new Noise(size, FAINT * size, FAINT * size, guess.driftSteps());
        StateFitter.Problem problem = fitter.problem(structure);
        StateModel model = fitter.blank(structure);
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            // With exact readings the regressors are the readings themselves, and the Kalman filter of the errors is
            // 1/A.
            Filtered pass = problem.filter(model.withNoise(exactReadings));
            Solution solution = problem.linearise(model, pass)
                    .equations(iteration == 0 ? exactReadings : inSensor)
                    .solve(model.prior());
            double change = Math.abs(solution.cost() - model.cost());
            model = model.withWeights(solution.weights(), solution.cost());
            if (change < SETTLED) {
                break;
            }
        }
        return model.withNoise(inSensor);
    }
}
