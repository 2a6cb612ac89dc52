package org.certune.emulator.block;

import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.certune.core.Interval;
import org.certune.emulator.trait.StaticCurve;
import org.certune.emulator.trait.Transport;
import org.certune.numerics.Vectors;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Series;

/**
 * The Kalman filter of a {@link BlockModel} over one output of a series. Its state is x and the load, and its
 * variances are in units of the sensor's, which then drops out of the likelihood.
 *
 * @param ranges of each signal, spikes apart
 * @param settling how many rows at the start of a run still answer to inputs from before it, and so do not count
 * @param spikes the rows whose readings are left out
 */
record BlockFilter(Series series, int output, List<Interval> ranges, int settling, BitSet spikes) {

    /** How far the trend of the noise goes on, in half ranges from the middle. */
    static final double NOISE_REACH = 1.3;

    /**
     * One pass. Rows that do not count hold 0.
     *
     * @param misses each reading less its prediction, in the output's standard deviations
     * @param errors those over their own deviations, times the geometric mean of the deviations. Minimising their sum of
     *     squares then maximises the likelihood (Ansley, Biometrika 1979). A spike's is 0
     * @param surprises the errors, with those of spikes and of settling rows too
     * @param sensorShare the sensor's average share in the variance of an error
     */
    record Pass(double[] misses, double[] errors, double[] surprises, int count, double sensorShare) {
        double variance() {
            return variance(Vectors.dot(errors, errors, 0, errors.length));
        }

        double variance(double squares) {
            return Math.max(0, squares) / Math.max(1, count) + IdentificationPolicy.EXACT * IdentificationPolicy.EXACT;
        }

        /** Minus the log likelihood, but for a constant. */
        double cost() {
            double cost = count / 2.0 * Math.log(variance());
            return Double.isNaN(cost) ? Double.POSITIVE_INFINITY : cost;
        }
    }

    BlockFilter withSpikes(BitSet rows) {
        return new BlockFilter(series, output, ranges, settling, rows);
    }

    StaticCurve curve(BlockModel model) {
        Interval range = ranges.get(output);
        return new StaticCurve(range.low(), range.high(), model.get(BlockTerm.CURVE_1, BlockTerm.CURVE_8, 0));
    }

    Transport transport(BlockModel model, int driver) {
        int flow = (int) model.get(BlockTerm.FLOW, driver);
        return new Transport(
                flow,
                ranges.get(flow).low(),
                ranges.get(flow).high(),
                model.get(BlockTerm.DELAY, driver),
                model.get(BlockTerm.TRANSPORT_1, BlockTerm.TRANSPORT_2, driver));
    }

    /** The factor on the sensor's noise at each reading. */
    DoubleUnaryOperator noiseByLevel(BlockModel model) {
        double[] coefficients = model.get(BlockTerm.NOISE_1, BlockTerm.NOISE_3, 0);
        Interval range = ranges.get(output);
        return reading -> {
            double position = 2 * (reading - range.middle()) / range.width();
            return Math.exp(
                    StaticCurve.chebyshev(coefficients, Math.max(-NOISE_REACH, Math.min(NOISE_REACH, position))));
        };
    }

    /** What one driver passes on at each row, before its weights. */
    double[] path(BlockModel model, int driver) {
        return lagged(model, driver, acting(model, driver));
    }

    /** A driver behind its valve, its shape and its mode, from about −1 to 1. */
    private double[] acting(BlockModel model, int driver) {
        int signal = model.drivers().get(driver);
        double[] values = model.valve(driver).positions(series, signal, model.get(BlockTerm.START, driver));
        double[] shape = model.get(
                BlockTerm.SECOND_LAG,
                model.has(ModelBlock.SHARP_SHAPE, driver) ? BlockTerm.SHAPE_6 : BlockTerm.SHAPE_3,
                driver);
        shape[0] = 1;
        double middle = ranges.get(signal).middle();
        double scale = 2 / ranges.get(signal).width();
        for (int row = 0; row < values.length; row++) {
            values[row] = StaticCurve.chebyshev(shape, scale * (values[row] - middle));
        }
        return model.mode(driver).excite(series, values);
    }

    private double[] lagged(BlockModel model, int driver, double[] acting) {
        double fixed = model.get(BlockTerm.DELAY, driver);
        Transport transport = model.has(ModelBlock.TRANSPORT, driver) ? transport(model, driver) : null;
        double[] flow = transport == null ? acting : series.filled(transport.flow());
        double share = -Math.expm1(-Math.exp(-model.get(BlockTerm.LAG, driver)));
        double lead = model.get(BlockTerm.LEAD, driver);
        double second = model.get(BlockTerm.SECOND_LAG, driver);
        double[] more = model.has(ModelBlock.MORE_LAGS, driver)
                ? model.get(BlockTerm.THIRD_LAG, BlockTerm.FIFTH_LAG, driver)
                : new double[0];
        double[] later = new double[more.length];
        double[] lagged = new double[acting.length];
        double once = 0;
        double twice = 0;
        for (int row = 0; row < acting.length; row++) {
            int age = series.age(row);
            double delay = transport == null ? fixed : transport.deadTime(flow[row]);
            int whole = (int) delay;
            double part = delay - whole;
            double newer = acting[row - Math.min(age, whole)];
            double delayed = newer + part * (acting[row - Math.min(age, whole + 1)] - newer);
            once = age == 0 ? delayed : once + share * (delayed - once);
            twice = age == 0 ? delayed : twice + share * (once - twice);
            double path = once + lead * (delayed - once) + second * (twice - once);
            for (int k = 0; k < more.length; k++) {
                double before = k == 0 ? twice : later[k - 1];
                later[k] = age == 0 ? delayed : later[k] + share * (before - later[k]);
                path += more[k] * (later[k] - before);
            }
            lagged[row] = path;
        }
        return lagged;
    }

    /** {@code paths} has each driver's {@link #path}. */
    Pass run(BlockModel model, double[][] paths) {
        double[] forcing = new double[series.rows()];
        double[] damping = new double[series.rows()];
        for (int driver = 0; driver < paths.length; driver++) {
            Vectors.addScaled(model.get(BlockTerm.GAIN, driver), paths[driver], forcing);
            Vectors.addScaled(model.get(BlockTerm.BILINEAR, driver), paths[driver], damping);
        }
        return filter(model, forcing, damping);
    }

    /** The noise is sized at the prediction and not at the reading, or the density would not integrate to 1. */
    private Pass filter(BlockModel model, double[] forcing, double[] damping) {
        StaticCurve curve = model.has(ModelBlock.CURVE, 0) ? curve(model) : null;
        DoubleUnaryOperator byLevel = model.has(ModelBlock.NOISE_BY_LEVEL, 0) ? noiseByLevel(model) : null;
        double[] readings = series.measured(output);
        Series.Summary summary = series.summary(output);
        double scale = 1 / summary.spread();
        BlockState state = new BlockState(model);
        Tally tally = new Tally(readings.length);
        boolean started = false;
        for (int row = 0; row < readings.length; row++) {
            double reading = readings[row];
            boolean read = !Double.isNaN(reading) && !summary.sensor().saturated(reading);
            boolean usable = read && !spikes.get(row);
            boolean settled = series.age(row) > settling;
            started &= series.age(row) > 0 && (read || Double.isNaN(reading));
            double wave = model.waves().at(row);
            double latent = scale * ((curve == null ? reading : curve.latent(reading)) - summary.mean()) - wave;
            double level = summary.mean() + summary.spread() * ((started ? state.value() : latent) + wave);
            level = curve == null ? level : curve.reading(level);
            double noise =
                    (curve == null ? 1 : curve.slope(level)) * (byLevel == null ? 1 : byLevel.applyAsDouble(level));
            if (!started && usable) {
                started = true;
                state.restart(latent, noise * noise);
            } else if (started && read) {
                double precision = 1 / (state.variance() + noise * noise);
                tally.misses[row] = scale * (reading - level);
                tally.surprises[row] = (latent - state.value()) * Math.sqrt(precision);
                if (usable) {
                    state.correct(latent, precision);
                }
                if (usable && settled) {
                    double slope = curve == null ? 1 : curve.slope(reading);
                    tally.count(row, precision * slope * slope, precision * noise * noise);
                }
            }
            state.predict(forcing[row], damping[row], settled);
        }
        return tally.finish();
    }

    /** A pass while it is being made. */
    private static final class Tally {
        /** Precisions are multiplied this many at a time, since a logarithm costs more than the rest of a row. */
        private static final int FACTORS = 16;

        final double[] misses;
        final double[] surprises;
        private final double[] errors;
        private double product = 1;
        private double logs;
        private double shares;
        private int count;

        Tally(int rows) {
            misses = new double[rows];
            surprises = new double[rows];
            errors = new double[rows];
        }

        void count(int row, double precision, double sensorShare) {
            errors[row] = surprises[row];
            shares += sensorShare;
            product *= precision;
            if (++count % FACTORS == 0) {
                logs += Math.log(product);
                product = 1;
            }
        }

        Pass finish() {
            double deviation = Math.exp(-(logs + Math.log(product)) / (2 * Math.max(1, count)));
            Vectors.scale(deviation, surprises, 0, surprises.length);
            Vectors.scale(deviation, errors, 0, errors.length);
            return new Pass(misses, errors, surprises, count, shares / count);
        }
    }
}
