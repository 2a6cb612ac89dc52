package org.certune.inputdesign.filter;

/**
 * A central-difference Kalman filter (Nørgaard, Poulsen and Ravn's DD2), which is exact on a linear model. Its 2n + 1
 * points occupy a stretch of lanes in a batch that its owner evaluates.
 */
public final class SigmaPointFilter {
    /** The points' distance in standard deviations, which matches a Gaussian's fourth moment. */
    private static final double REACH = Math.sqrt(3);
    /** A variance that conditioning shrinks by more than this factor is taken as 0. */
    private static final double NEGLIGIBLE = 1e-14;

    private final int states;
    private final int firstLane;
    private final double[] mean;
    /** The lower Cholesky factor of the state's covariance. */
    private final double[][] root;

    // What project() found for each quantity.
    private final double[] expected;
    private final double[] noise;
    private final double[][] slopes;
    private final double[][] bends;

    /** The covariance of the quantities, and of the state below them; then its factor. */
    private final double[][] joint;

    private final double[] predictions;
    private final double[] surprises;

    public SigmaPointFilter(int states, int outputs, int firstLane) {
        int quantities = Math.max(states, outputs);
        this.states = states;
        this.firstLane = firstLane;
        this.mean = new double[states];
        this.root = new double[states][states];
        this.expected = new double[quantities];
        this.noise = new double[quantities];
        this.slopes = new double[quantities][states];
        this.bends = new double[quantities][states];
        this.joint = new double[states + outputs][states + outputs];
        this.predictions = new double[outputs];
        this.surprises = new double[outputs];
    }

    public static int points(int states) {
        return 2 * states + 1;
    }

    public void start(double[][] means, double[][] deviations) {
        for (int i = 0; i < states; i++) {
            mean[i] = means[i][firstLane];
            root[i][i] = Math.abs(deviations[i][firstLane]);
        }
    }

    /** Writes its points into {@code [state][lane]}. */
    public void spread(double[][] points) {
        for (int i = 0; i < states; i++) {
            double[] row = points[i];
            row[firstLane] = mean[i];
            for (int k = 0; k < states; k++) {
                row[firstLane + 2 * k + 1] = mean[i] + REACH * root[i][k];
                row[firstLane + 2 * k + 2] = mean[i] - REACH * root[i][k];
            }
        }
    }

    /** Moves on by the transition, as it was evaluated at the points. */
    public void predict(double[][] means, double[][] deviations) {
        for (int i = 0; i < states; i++) {
            project(i, means[i], deviations[i]);
        }
        factor(states);
        for (int i = 0; i < states; i++) {
            mean[i] = expected[i];
            for (int k = 0; k <= i; k++) {
                root[i][k] = joint[i][k];
            }
        }
    }

    /** Takes in {@code readings} of the first {@code count} outputs in {@code read}, one after another. */
    public void update(double[][] means, double[][] deviations, int[] read, double[] readings, int count) {
        for (int k = 0; k < count; k++) {
            project(k, means[read[k]], deviations[read[k]]);
        }
        for (int i = 0; i < states; i++) {
            for (int k = 0; k < count; k++) {
                joint[count + i][k] = dot(root[i], slopes[k], states);
            }
            for (int k = 0; k <= i; k++) {
                joint[count + i][count + k] = dot(root[i], root[k], states);
            }
        }
        factor(count + states);
        for (int k = 0; k < count; k++) {
            predictions[k] = expected[k] + dot(joint[k], surprises, k);
            surprises[k] = (readings[k] - predictions[k]) / joint[k][k];
        }
        for (int i = 0; i < states; i++) {
            mean[i] += dot(joint[count + i], surprises, count);
            for (int k = 0; k <= i; k++) {
                root[i][k] = joint[count + i][count + k];
            }
        }
    }

    /** The mean of the last update's reading number {@code k}, given all before it. */
    public double prediction(int k) {
        return predictions[k];
    }

    /** The standard deviation that goes with {@link #prediction}. */
    public double deviation(int k) {
        return joint[k][k];
    }

    /** That reading's error, in standard deviations. */
    double surprise(int k) {
        return surprises[k];
    }

    double mean(int state) {
        return mean[state];
    }

    /** The mean of quantity {@code k} of the last prediction or update, before any reading. */
    double expected(int k) {
        return expected[k];
    }

    double variance(int k) {
        return dot(joint[k], joint[k], k + 1);
    }

    /** The variance of its noise alone. */
    double noise(int k) {
        return noise[k];
    }

    /** Its change, to first order, for a {@link #standardise}d change in the state. */
    double along(int k, double[] change) {
        return dot(slopes[k], change, states);
    }

    /** Turns a change in the state into standard deviations along each axis. */
    void standardise(double[] change) {
        solve(root, change, states);
    }

    /** Subtracts from {@code state} what the last update would make of these errors in its readings. */
    void correct(double[] errors, int count, double[] state) {
        solve(joint, errors, count);
        for (int i = 0; i < states; i++) {
            state[i] -= dot(joint[count + i], errors, count);
        }
    }

    private static void solve(double[][] lower, double[] x, int size) {
        for (int i = 0; i < size; i++) {
            x[i] = lower[i][i] == 0 ? 0 : (x[i] - dot(lower[i], x, i)) / lower[i][i];
        }
    }

    /** Finds the mean of quantity {@code k}, and its covariance with the quantities before it. */
    private void project(int k, double[] values, double[] deviations) {
        double centre = values[firstLane];
        double centreNoise = deviations[firstLane] * deviations[firstLane];
        double shift = 0;
        double noiseShift = 0;
        for (int axis = 0; axis < states; axis++) {
            int up = firstLane + 2 * axis + 1;
            double bend = ((values[up] - centre) + (values[up + 1] - centre)) * (1.0 / 6);
            slopes[k][axis] = (values[up] - values[up + 1]) * (0.5 / REACH);
            bends[k][axis] = bend;
            shift += bend;
            noiseShift += deviations[up] * deviations[up] + deviations[up + 1] * deviations[up + 1] - 2 * centreNoise;
        }
        expected[k] = centre + shift;
        noise[k] = centreNoise + noiseShift * (1.0 / 6);
        for (int other = 0; other <= k; other++) {
            joint[k][other] = dot(slopes[k], slopes[other], states) + 2 * dot(bends[k], bends[other], states);
        }
        joint[k][k] += noise[k];
    }

    /** Cholesky's method in place, for a matrix that may be singular. */
    private void factor(int size) {
        for (int i = 0; i < size; i++) {
            double[] row = joint[i];
            for (int k = 0; k < i; k++) {
                row[k] = joint[k][k] == 0 ? 0 : (row[k] - dot(row, joint[k], k)) / joint[k][k];
            }
            double left = row[i] - dot(row, row, i);
            row[i] = left <= NEGLIGIBLE * row[i] ? 0 : Math.sqrt(left);
        }
    }

    /** These rows are too short for vectors. */
    private static double dot(double[] a, double[] b, int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
