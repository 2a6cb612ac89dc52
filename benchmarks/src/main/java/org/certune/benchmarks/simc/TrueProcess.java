package org.certune.benchmarks.simc;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A linear process, sampled each unit of time: (1 + zero·s)·e^(−deadTime·s) over its lags, and over s/slope as well if
 * it integrates. Everything here is worked out from its pulse response, with none of the product's code.
 *
 * @param simc by the rule on the true model, reduced by the half rule
 */
record TrueProcess(String name, double[] lags, double zero, int deadTime, double slope, Pid simc) {
    static final int DURATION = 400;
    static final double LOAD = 0.5;

    static final List<TrueProcess> ALL = List.of(
            new TrueProcess("lag-dominant", new double[] {60}, 0, 6, 0, Pid.simc(1.0 / 60, 60, 0, 6)),
            new TrueProcess("delay-dominant", new double[] {6}, 0, 24, 0, Pid.simc(1.0 / 6, 6, 0, 24)),
            new TrueProcess("integrating", new double[0], 0, 6, 0.02, Pid.simc(0.02, Double.POSITIVE_INFINITY, 0, 6)),
            new TrueProcess("inverse response", new double[] {20, 10}, -10, 0, 0, Pid.simc(1.0 / 20, 20, 10, 10)),
            new TrueProcess("high order", new double[] {10, 10, 10, 10}, 0, 0, 0, Pid.simc(1.0 / 10, 10, 15, 15)));

    private static final int ROWS = 1500;
    private static final int SUBSTEPS = 1000;
    private static final double NOISE = 0.01;

    /** Ms, and the gain, phase (degrees) and delay margins. */
    record Robustness(double ms, double gain, double phase, double delay) {}

    double[] pulseResponse() {
        double[] states = new double[lags.length + 1];
        double[] response = new double[ROWS];
        double level = 0;
        for (int k = deadTime + 1; k < ROWS; k++) {
            states[0] = k == deadTime + 1 ? 1 : 0;
            for (int i = 0; i < SUBSTEPS; i++) {
                for (int lag = lags.length; lag > 0; lag--) {
                    states[lag] += (states[lag - 1] - states[lag]) / lags[lag - 1] / SUBSTEPS;
                }
            }
            level += slope * states[0];
            int last = lags.length;
            response[k] = last == 0 ? level : states[last] + zero * (states[last - 1] - states[last]) / lags[last - 1];
        }
        return response;
    }

    /** Random steps of random length, turned back where the output drifts far, read with noise. */
    String log(RandomGenerator random) {
        double[] pulse = pulseResponse();
        double[] inputs = new double[ROWS];
        StringBuilder text = new StringBuilder("y,u\n");
        for (int k = 0, change = 0; k < ROWS; k++) {
            double y = convolve(pulse, inputs, k);
            inputs[k] = k == 0 ? 0 : inputs[k - 1];
            if (k == change) {
                inputs[k] = Math.abs(y) > 1 ? -Math.signum(y) * random.nextDouble() : random.nextDouble(-1, 1);
                change += random.nextInt(5, 60);
            }
            text.append(y + NOISE * random.nextGaussian())
                    .append(',')
                    .append(inputs[k])
                    .append('\n');
        }
        return text.toString();
    }

    /** The integral of |error| after a unit load on the input, without noise. */
    double loadError(Pid pid) {
        double[] plant = pulseResponse();
        double[] controller = pid.pulseResponse(ROWS);
        double[] inputs = new double[ROWS];
        double[] errors = new double[ROWS];
        for (int k = 0; k < ROWS; k++) {
            errors[k] = -convolve(plant, inputs, k);
            inputs[k] = 1 + convolve(controller, errors, k);
        }
        return Arrays.stream(errors).map(Math::abs).sum();
    }

    Robustness robustness(Pid pid) {
        // Second differences of the loop's pulse response die away even with two integrators.
        double[] plant = differences(pulseResponse());
        double[] controller = differences(pid.pulseResponse(ROWS));
        Robustness found = new Robustness(1, Double.POSITIVE_INFINITY, 180, Double.POSITIVE_INFINITY);
        double[] before = null;
        for (double w = 1e-3; w < Math.PI; w *= 1.002) {
            double[] g = transform(plant, w);
            double[] c = transform(controller, w);
            double size = g[0] * c[0] / Math.pow(2 * Math.sin(w / 2), 2);
            double lag = Math.IEEEremainder(g[1] + c[1] + w, 2 * Math.PI);
            boolean gainCrosses = before != null && (before[0] - 1) * (size - 1) < 0;
            boolean phaseCrosses = before != null && before[1] * lag < 0 && Math.abs(lag) < 1;
            found = new Robustness(
                    Math.max(found.ms, 1 / Math.sqrt(1 + size * size - 2 * size * Math.cos(lag))),
                    phaseCrosses ? Math.min(found.gain, Math.max(size, 1 / size)) : found.gain,
                    gainCrosses ? Math.min(found.phase, Math.toDegrees(Math.abs(lag))) : found.phase,
                    gainCrosses ? Math.min(found.delay, (lag < 0 ? lag + 2 * Math.PI : lag) / w) : found.delay);
            before = new double[] {size, lag};
        }
        return found;
    }

    /** Size and angle. */
    private static double[] transform(double[] pulse, double frequency) {
        double re = 0;
        double im = 0;
        for (int k = 0; k < pulse.length; k++) {
            re += pulse[k] * Math.cos(k * frequency);
            im -= pulse[k] * Math.sin(k * frequency);
        }
        return new double[] {Math.hypot(re, im), Math.atan2(im, re)};
    }

    private static double[] differences(double[] values) {
        return IntStream.range(0, values.length)
                .mapToDouble(k -> values[k] - (k == 0 ? 0 : values[k - 1]))
                .toArray();
    }

    private static double convolve(double[] pulse, double[] signal, int now) {
        return IntStream.rangeClosed(0, now)
                .mapToDouble(k -> pulse[now - k] * signal[k])
                .sum();
    }
}
