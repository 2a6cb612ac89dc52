package org.certune.inputdesign.signal;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.design.SignalSpace;
import org.certune.numerics.Tabulate;

/** A space in which every input has a shape of its own. A point holds their coordinates in turn, as many for each. */
record EachInput(List<String> inputs, List<Interval> ranges, List<Shape> shapes) implements SignalSpace {
    /** The signals of one input. */
    interface Shape {
        List<String> coordinates();

        List<double[]> starts();

        /** The signal as fractions of the input's range. */
        double[] fractions(double[] point);

        String describe(double[] point, Interval range);

        default double[] values(double[] point, Interval range) {
            return Tabulate.map(
                    fractions(point), fraction -> range.clamp((1 - fraction) * range.low() + fraction * range.high()));
        }
    }

    EachInput(List<String> inputs, List<Interval> ranges, IntFunction<Shape> shapeOfInput) {
        this(inputs, ranges, Tabulate.list(ranges.size(), shapeOfInput));
    }

    @Override
    public List<String> coordinates() {
        return eachInput()
                .boxed()
                .flatMap(i -> shapes.get(i).coordinates().stream().map(name -> inputs.get(i) + " " + name))
                .toList();
    }

    @Override
    public List<double[]> starts() {
        List<List<double[]>> starts = shapes.stream().map(Shape::starts).toList();
        return Tabulate.list(starts.get(0).size(), k -> Tabulate.joined(starts, own -> own.get(k)));
    }

    @Override
    public double[][] signal(double[] point) {
        return eachInput()
                .mapToObj(i -> shapes.get(i).values(part(point, i), ranges.get(i)))
                .toArray(double[][]::new);
    }

    @Override
    public String describe(double[] point) {
        return eachInput()
                .mapToObj(i -> inputs.get(i) + ", " + shapes.get(i).describe(part(point, i), ranges.get(i)))
                .collect(Collectors.joining("; for ", "For ", "."));
    }

    private double[] part(double[] point, int input) {
        int each = point.length / inputs.size();
        return Arrays.copyOfRange(point, input * each, (input + 1) * each);
    }

    private IntStream eachInput() {
        return IntStream.range(0, inputs.size());
    }
}
