package org.certune.systems.local;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.certune.core.Numbers;
import org.certune.core.Words;
import org.certune.numerics.Quantiles;

/**
 * The emulator in a control engineer's terms, for small moves about one operating point.
 *
 * @param point each signal's value there
 * @param relativeGains Bristol's array by output and input, where there are as many of each and at least two
 */
public record LocalBehavior(
        Map<String, Double> point, List<Pair> pairs, Optional<Map<String, Map<String, Estimate>>> relativeGains) {

    /** The median over sampled plants, and the range that holds 90% of them. An end may be infinite. */
    public record Estimate(double median, double p05, double p95) {
        public static Estimate of(DoubleStream values) {
            Quantiles sample = Quantiles.of(values.toArray());
            return new Estimate(sample.nearest(0.5), sample.nearest(0.05), sample.nearest(0.95));
        }

        /** As a message shows it. */
        public String brief() {
            String range = Double.isFinite(p05) && Double.isFinite(p95)
                    ? Numbers.brief(p05) + " to " + Numbers.brief(p95)
                    : Double.isFinite(p05)
                            ? "at least " + Numbers.brief(p05)
                            : Double.isFinite(p95) ? "at most " + Numbers.brief(p95) : "no bound is known";
            return Numbers.brief(median) + " (" + range + ")";
        }
    }

    /** What a step response does within the length of the log. */
    public enum Kind {
        SETTLES,
        INTEGRATES,
        RUNS_AWAY;

        /** As a result spells it. */
        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /**
     * How an output answers an input or a disturbance. Times are left out where the direction is not known.
     *
     * @param gain the lasting change per unit of the cause
     * @param slope for a pair that integrates, the rate of change per unit of the cause
     */
    public record Pair(
            String from,
            String to,
            Kind kind,
            Optional<Estimate> gain,
            Optional<Estimate> slope,
            Optional<Estimate> timeConstant,
            Optional<Estimate> deadTime) {}
}
