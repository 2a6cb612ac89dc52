package org.certune.inputdesign.signal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.Seed;
import org.certune.core.design.SignalFamily;
import org.certune.core.design.SignalFamilyProvider;
import org.certune.core.design.SignalRequest;
import org.certune.core.design.SignalSpace;
import org.certune.numerics.Tabulate;

/** Supplies {@code signal: {type: autoregressive}}. */
@Help("A stationary Gaussian autoregressive process for each input, clipped to its range.")
public final class Autoregressive implements SignalFamilyProvider<Autoregressive.Options> {
    private static final int MOST_ORDER = 20;

    public record Options(
            @Help("The least and greatest value of an input.")
            PerInput range,

            @Default("2") @Help("How many past values the next depends on.")
            int order)
            implements SignalFamily {
        public Options {
            InputException.require(order >= 0 && order <= MOST_ORDER, "order", "must be from 0 to " + MOST_ORDER);
        }

        @Override
        public List<Interval> ranges(List<String> inputs) {
            return range.ranges(inputs, "range");
        }

        @Override
        public List<SignalSpace> spaces(SignalRequest request) {
            return List.of(space(request.inputs(), request.length(), request.seed()));
        }

        public SignalSpace space(List<String> inputs, int length, Seed seed) {
            return new EachInput(inputs, ranges(inputs), input -> {
                RandomGenerator random = seed.derive(input).generator();
                return new Recursion(order, Tabulate.values(length, t -> random.nextGaussian()));
            });
        }
    }

    @Override
    public String id() {
        return "autoregressive";
    }

    @Override
    public SignalFamily create(Options options) {
        return options;
    }

    /** Any partial autocorrelations inside (−1, 1) give a stationary process, so every point of the cube is one. */
    private record Recursion(int order, double[] draws) implements EachInput.Shape {
        @Override
        public List<String> coordinates() {
            return Stream.concat(
                            Stream.of("mean", "spread"),
                            IntStream.rangeClosed(1, order).mapToObj(lag -> "correlation " + lag))
                    .toList();
        }

        @Override
        public List<double[]> starts() {
            List<double[]> starts = new ArrayList<>();
            for (double spread : new double[] {0.9, 0.5, 0.2}) {
                for (double first : new double[] {0.5, 0.2, 0.8, 0.95}) {
                    starts.add(Tabulate.values(2 + order, i -> i == 1 ? spread : i == 2 ? first : 0.5));
                }
            }
            return starts;
        }

        /** The Durbin–Levinson recursion, which also draws the first values from the stationary law. */
        @Override
        public double[] fractions(double[] point) {
            double[] values = new double[draws.length];
            double[] coefficients = {};
            double innovation = 1;
            for (int t = 0; t < values.length; t++) {
                if (t >= 1 && t <= order) {
                    double partial = partial(point[1 + t]);
                    coefficients = extended(coefficients, partial);
                    innovation *= Math.sqrt(1 - partial * partial);
                }
                values[t] = innovation * draws[t];
                for (int lag = 1; lag <= coefficients.length; lag++) {
                    values[t] += coefficients[lag - 1] * values[t - lag];
                }
            }
            double deviation = deviation(point[1]);
            return Tabulate.map(values, value -> point[0] + deviation * value);
        }

        @Override
        public String describe(double[] point, Interval range) {
            return "a clipped autoregressive process with mean " + Numbers.brief(range.low() + point[0] * range.width())
                    + ", standard deviation " + Numbers.brief(deviation(point[1]) * range.width())
                    + " and partial autocorrelations "
                    + Arrays.stream(point)
                            .skip(2)
                            .mapToObj(z -> Numbers.brief(partial(z)))
                            .toList();
        }

        private static double[] extended(double[] old, double partial) {
            return Tabulate.values(
                    old.length + 1, k -> k == old.length ? partial : old[k] - partial * old[old.length - 1 - k]);
        }

        /** Finer near ±1, where slow plants need it. */
        private static double partial(double coordinate) {
            return 0.9999 * Math.sin(Math.PI * (coordinate - 0.5));
        }

        /** From a hundredth of the range to ten times it, where the clipped signal is all but binary. */
        private static double deviation(double coordinate) {
            return Math.pow(10, 3 * coordinate - 2);
        }
    }
}
