package org.certune.host.study;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalDouble;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.search.Dimension;

/**
 * One option that is marked {@code tune} or {@code choose}.
 *
 * @param keys its path below {@code controller}
 * @param choices the alternatives of a {@code choose}
 * @param start today's value, as a coordinate of a point
 * @param step what every value must be a multiple of
 */
public record Tunable(
        List<String> keys,
        Dimension dimension,
        List<Node> choices,
        OptionalDouble start,
        OptionalDouble step,
        int line) {
    /** Settings are certified as they will be typed, so they have no more digits than a person would type. */
    private static final int DIGITS = 4;

    /** How a range is written. */
    public record Tune(
            @Help("[low, high]") Interval tune,
            @Default("linear") Scale scale,
            @Default("false") boolean integer,
            OptionalDouble start,

            @Help("The finest change that can be typed, such as 0.1.")
            OptionalDouble step) {
        public Tune {
            InputException.require(
                    tune.isFinite() && tune.width() > 0,
                    "tune",
                    "give a finite range whose ends differ, or a plain value");
            InputException.require(
                    scale == Scale.LINEAR || tune.low() > 0,
                    "tune",
                    "a log scale cannot reach " + Numbers.exact(tune.low())
                            + "; start the range above 0, or drop scale: log");
            InputException.require(
                    tune.contains(start.orElse(tune.low())),
                    "start",
                    "it lies outside the range that is searched; widen the range");
            step.ifPresent(size -> InputException.require(
                    size > 0
                            && size <= tune.width()
                            && multiple(tune.low(), size, RoundingMode.CEILING)
                                    < multiple(tune.high(), size, RoundingMode.FLOOR),
                    "step",
                    "it must be above 0, and the range must hold at least two of its multiples"));
        }
    }

    public enum Scale {
        LINEAR,
        LOG
    }

    static boolean marks(Node node) {
        return node.children().containsKey("tune") || node.children().containsKey("choose");
    }

    static Tunable of(List<String> keys, Node node, Binder binder) {
        String name = String.join(".", keys);
        if (node.children().containsKey("choose")) {
            return choice(keys, name, node);
        }
        Tune tune = binder.bind(node, Tune.class).value();
        Dimension range = new Dimension.Range(name, tune.tune(), tune.scale() == Scale.LOG, false);
        Tunable tunable = new Tunable(keys, range, List.of(), tune.start(), tune.step(), node.line());
        return tune.integer() ? tunable.whole() : tunable;
    }

    private static Tunable choice(List<String> keys, String name, Node node) {
        for (String key : node.children().keySet()) {
            InputException.require(key.equals("choose") || key.equals("start"), key, "only 'start' goes with 'choose'");
        }
        if (!(node.child("choose") instanceof Node.Sequence list)
                || list.items().isEmpty()) {
            throw new InputException("choose", "list the alternatives, as in {choose: [a, b]}");
        }
        OptionalDouble start = OptionalDouble.empty();
        if (node.children().containsKey("start")) {
            int index = list.items().stream()
                    .map(Node::plain)
                    .toList()
                    .indexOf(node.child("start").plain());
            InputException.require(index >= 0, "start", "it is not one of the alternatives");
            start = OptionalDouble.of(index);
        }
        Dimension choice = new Dimension.Choice(name, list.items().size());
        return new Tunable(keys, choice, list.items(), start, OptionalDouble.empty(), node.line());
    }

    public String name() {
        return dimension.name();
    }

    /** The same range, over whole numbers. */
    Tunable whole() {
        if (!(dimension instanceof Dimension.Range range)) {
            return this;
        }
        double low = Math.ceil(range.bounds().low());
        double high = Math.floor(range.bounds().high());
        InputException.require(low < high, "tune", "the range must hold at least two whole numbers");
        InputException.require(start.orElse(0) == Math.rint(start.orElse(0)), "start", "it must be a whole number");
        InputException.require(step.orElse(1) == Math.rint(step.orElse(1)), "step", "it must be a whole number");
        Dimension whole = new Dimension.Range(name(), new Interval(low, high), range.log(), true);
        return new Tunable(keys, whole, choices, start, step, line);
    }

    /** The option's value at a coordinate. */
    public Node at(double coordinate) {
        return choices.isEmpty() ? new Node.Scalar(Numbers.exact(coordinate), line) : choices.get((int) coordinate);
    }

    /** The coordinate a share of the way along the range, whole where the range has a whole number near it. */
    double probe(double share) {
        if (!(dimension instanceof Dimension.Range range)) {
            return Math.floor(share * (choices.size() - 1));
        }
        Interval bounds = range.bounds();
        double value = range.at(share);
        return bounds.clamp(bounds.contains(Math.rint(value)) && bounds.width() >= 1 ? Math.rint(value) : value);
    }

    /** The nearest coordinate that can be typed. A narrow range far from 0 keeps more digits. */
    public double rounded(double coordinate) {
        if (!(dimension instanceof Dimension.Range range)) {
            return Math.max(0, Math.min(choices.size() - 1, Math.rint(coordinate)));
        }
        boolean today = start.isPresent() && start.getAsDouble() == coordinate;
        if (step.isPresent() && !today) {
            double size = step.getAsDouble();
            return new Interval(
                            multiple(range.bounds().low(), size, RoundingMode.CEILING),
                            multiple(range.bounds().high(), size, RoundingMode.FLOOR))
                    .clamp(multiple(coordinate, size, RoundingMode.HALF_EVEN));
        }
        if (range.whole() || today) {
            return range.bounds().clamp(range.whole() ? Math.rint(coordinate) : coordinate);
        }
        int extra = (int) Math.max(
                0, Math.ceil(Math.log10(Math.abs(coordinate) / range.bounds().width() / 2)));
        return range.bounds().clamp(Numbers.rounded(coordinate, DIGITS + extra));
    }

    /** In decimal, so that three steps of 0.1 are 0.3. */
    private static double multiple(double value, double step, RoundingMode mode) {
        BigDecimal size = BigDecimal.valueOf(step);
        return BigDecimal.valueOf(value).divide(size, 0, mode).multiply(size).doubleValue();
    }
}
