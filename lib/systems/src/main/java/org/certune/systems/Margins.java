package org.certune.systems;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.loop.LinearLoop;
import org.certune.numerics.Tabulate;
import org.certune.systems.Characteristic.Point;

/**
 * How far a stable loop is from instability. The loop is cut at each input that the controller moves and at each output
 * that it reads, with the rest closed, and the worst counts. S = 1 / (1 + L) is the sensitivity at a cut. It serves one
 * thread.
 */
public final class Margins {
    /** In radians a step, as all frequencies here. */
    private static final double LOWEST_FREQUENCY = 1e-7;
    /** A pole that a finer step would be needed to pass is on the edge of stability. */
    private static final double FINEST_STEP = 1e-12;
    /** The most by which log χ may differ between neighbouring frequencies, so that no step can pass over a pole. */
    private static final double LARGEST_TURN = 0.5;
    /** The same for each S, relative to its size where that is above 1. */
    private static final double LARGEST_CHANGE = 0.2;

    private static final int SECANT_STEPS = 4;
    private static final int PEAK_STEPS = 10;

    private final Characteristic loop;
    private final List<Point> sweep;

    private Margins(Characteristic loop, List<Point> sweep) {
        this.loop = loop;
        this.sweep = sweep;
    }

    /**
     * Empty where the loop is unstable, or too near the edge to tell. χ(0) = 1, and the loop is stable where χ has no
     * zero in the unit disc: where it does not wind about 0 on the way from frequency 0 to π. Only ratios of χ are
     * judged, so the verdict does not depend on the number of loops, their speed or their units.
     */
    public static Optional<Margins> of(LinearLoop linear) {
        Characteristic loop = new Characteristic(linear);
        Point last = loop.at(0);
        List<Point> sweep = new ArrayList<>(List.of(last));
        double widest = Math.PI / (4 * loop.longestDelay);
        double winding = last.angle();
        for (double step = LOWEST_FREQUENCY; last.frequency() < Math.PI; ) {
            Point next = loop.at(Math.min(Math.PI, last.frequency() + step));
            double change = change(last, next);
            if (change <= 1) {
                winding += turn(last, next);
                sweep.add(next);
                last = next;
                step = Math.min(Math.min(widest, last.frequency()), step * Math.min(2, 0.8 / change));
            } else {
                step /= 2;
            }
            if (step < FINEST_STEP) {
                return Optional.empty();
            }
        }
        boolean stable = Math.abs(sweep.get(0).angle()) < Math.PI / 2 && Math.abs(winding) < Math.PI / 2;
        return stable ? Optional.of(new Margins(loop, sweep)) : Optional.empty();
    }

    /** |S| at each of the frequencies, by the signal at which the loop is cut. */
    public static Map<Integer, double[]> sensitivities(LinearLoop linear, double[] frequencies) {
        Characteristic loop = new Characteristic(linear);
        List<Point> points = Arrays.stream(frequencies).mapToObj(loop::at).toList();
        Map<Integer, double[]> curves = new TreeMap<>();
        IntStream.range(0, loop.cuts.length)
                .forEach(cut -> curves.put(loop.cuts[cut], Tabulate.values(points, point -> point.sensitivity(cut))));
        return curves;
    }

    /** Ms, the peak of |S|. */
    public double maxSensitivity() {
        return cuts().mapToDouble(cut -> peak(point -> point.sensitivity(cut))).reduce(1, Math::max);
    }

    /** The least factor, up or down, by which the gain may change; +∞ where there is no limit. */
    public double gain() {
        // L = 1/S − 1 is real where S is, and a gain of S / (S − 1) then puts it on −1.
        return cuts().boxed()
                .flatMapToDouble(cut -> Stream.concat(
                                Stream.of(sweep.get(0), sweep.get(sweep.size() - 1)),
                                crossings(point -> point.im()[cut][cut]))
                        .mapToDouble(point -> point.re()[cut][cut]))
                .map(s -> s / (s - 1))
                .filter(factor -> factor > 0)
                .map(factor -> Math.max(factor, 1 / factor))
                .reduce(Double.POSITIVE_INFINITY, Math::min);
    }

    /** In radians; π where |L| never crosses 1, since no shift of phase then brings instability. */
    public double phase() {
        return atCrossovers(crossover -> Math.min(crossover.lag, 2 * Math.PI - crossover.lag))
                .reduce(Math.PI, Math::min);
    }

    /** The least added dead time that brings instability, in steps; +∞ where |L| never crosses 1. */
    public double delay() {
        return atCrossovers(crossover -> crossover.lag / crossover.frequency)
                .reduce(Double.POSITIVE_INFINITY, Math::min);
    }

    /**
     * The balanced disk margin α = 1 / max μ(S − I/2) of Seiler, Packard and Gahinet (2020). The loop stays stable when
     * every input at once, or every reading at once, has its own factor (2 + δ) / (2 − δ) with a complex |δ| &lt; α.
     */
    public double disk() {
        double atInputs = peak(new DiskNorm(0, loop.inputCuts));
        return 1 / Math.max(0.5, Math.max(atInputs, peak(new DiskNorm(loop.inputCuts, loop.cuts.length))));
    }

    private IntStream cuts() {
        return IntStream.range(0, loop.cuts.length);
    }

    /** How far apart two points are, where 1 is the most that neighbours may be. */
    private static double change(Point a, Point b) {
        double change = length(turn(a, b), b.logSize() - a.logSize()) / LARGEST_TURN;
        for (int cut = 0; cut < a.re().length; cut++) {
            double moved = length(b.re()[cut][cut] - a.re()[cut][cut], b.im()[cut][cut] - a.im()[cut][cut]);
            change = Math.max(change, moved / (LARGEST_CHANGE * Math.max(1, a.sensitivity(cut))));
        }
        return change;
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    private static double turn(Point a, Point b) {
        double turn = b.angle() - a.angle();
        return turn - 2 * Math.PI * Math.rint(turn / (2 * Math.PI));
    }

    /** Where |L| = 1, and the lag of phase that would put L on −1 there. */
    private record Crossover(double frequency, double lag) {}

    /** |L| = 1 where S has the real part ½, and L = 1/S − 1 then has the angle of S̄ / S. */
    private DoubleStream atCrossovers(ToDoubleFunction<Crossover> value) {
        return cuts().boxed()
                .flatMap(cut -> crossings(point -> point.re()[cut][cut] - 0.5)
                        .map(point ->
                                new Crossover(point.frequency(), Math.PI - 2 * Math.atan(2 * point.im()[cut][cut]))))
                .mapToDouble(value);
    }

    private Stream<Point> crossings(ToDoubleFunction<Point> value) {
        return IntStream.range(1, sweep.size())
                .filter(i -> value.applyAsDouble(sweep.get(i - 1)) * value.applyAsDouble(sweep.get(i)) < 0)
                .mapToObj(i -> zero(value, sweep.get(i - 1), sweep.get(i)));
    }

    /** By false position, which is quick since neighbours differ little. */
    private Point zero(ToDoubleFunction<Point> value, Point low, Point high) {
        Point found = high;
        for (int round = 0; round < SECANT_STEPS; round++) {
            double share = value.applyAsDouble(low) / (value.applyAsDouble(low) - value.applyAsDouble(high));
            found = loop.at(low.frequency() + share * (high.frequency() - low.frequency()));
            boolean above = value.applyAsDouble(found) * value.applyAsDouble(low) > 0;
            low = above ? found : low;
            high = above ? high : found;
        }
        return found;
    }

    /** The sweep's highest point, then a finer look between its neighbours. */
    private double peak(ToDoubleFunction<Point> value) {
        double[] values = Tabulate.values(sweep, value);
        int highest = IntStream.range(0, values.length).reduce(0, (a, b) -> values[b] > values[a] ? b : a);
        double from = sweep.get(Math.max(0, highest - 1)).frequency();
        double to = sweep.get(Math.min(sweep.size() - 1, highest + 1)).frequency();
        return IntStream.range(1, PEAK_STEPS)
                .mapToDouble(i -> value.applyAsDouble(loop.at(from + (to - from) * i / PEAK_STEPS)))
                .reduce(values[highest], Math::max);
    }
}
