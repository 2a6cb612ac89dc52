package org.certune.inputdesign.plan;

import java.util.List;

/**
 * One output as a lag that every driving signal reaches through a dead time and a second lag of its own:
 * x⁺ = e^(−1/lag)·x + bias + Σ slope·(the signal, delayed and lagged). A very long lag is an integrator. Times are in
 * steps, and signals are departures from rest.
 *
 * @param slopes by path
 */
record ProcessModel(double lag, double bias, List<Path> paths, double[] slopes) {
    /** How one input or disturbance reaches the output's lag. The dead time need not be whole. */
    record Path(int signal, double deadTime, double lag) {
        /** What arrives at {@code step}, after {@code before} did. Before its start the signal held its first value. */
        double next(double before, double[] values, int step) {
            int whole = (int) deadTime;
            double newer = values[Math.max(0, step - whole)];
            double older = values[Math.max(0, step - whole - 1)];
            double delayed = newer + (deadTime - whole) * (older - newer);
            return delayed + Math.exp(-1 / lag) * (before - delayed);
        }
    }

    /**
     * The output after {@code step}.
     *
     * @param arriving by path, which it brings up to date
     * @param signals {@code [signal][0..step]}
     */
    double next(double output, double[] arriving, double[][] signals, int step) {
        double next = Math.exp(-1 / lag) * output + bias;
        for (int p = 0; p < slopes.length; p++) {
            Path path = paths.get(p);
            arriving[p] = path.next(arriving[p], signals[path.signal], step);
            next += slopes[p] * arriving[p];
        }
        return next;
    }
}
