package org.certune.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Points that hold one value for each of a few objectives, all of which are to be small. */
public final class Pareto {
    /** A reference lies this share of a front's extent beyond its worst values, so that its ends count too. */
    private static final double REFERENCE_MARGIN = 0.1;

    /** The points between two corners. {@code low} may hold −∞. */
    public record Box(double[] low, double[] high) {}

    private Pareto() {}

    /** Whether {@code a} is at least as good as {@code b} in every objective. */
    public static boolean covers(double[] a, double[] b) {
        for (int j = 0; j < a.length; j++) {
            if (!(a[j] <= b[j])) {
                return false;
            }
        }
        return true;
    }

    /** The items that no other betters, from the least first objective up. Of equal ones the first is kept. */
    public static <T> List<T> front(List<T> items, Function<T, double[]> values) {
        List<T> front = new ArrayList<>();
        List<double[]> kept = new ArrayList<>();
        for (T item : items.stream()
                .sorted(Comparator.comparing(values, Arrays::compare))
                .toList()) {
            double[] point = values.apply(item);
            if (kept.stream().noneMatch(other -> covers(other, point))) {
                kept.add(point);
                front.add(item);
            }
        }
        return front;
    }

    /** A corner a little beyond the worst values of at least one point. */
    public static double[] reference(List<double[]> points) {
        Box extent = extent(points);
        return Tabulate.values(extent.low.length, j -> {
            double width = extent.high[j] - extent.low[j];
            double size = width > 0 ? width : Math.abs(extent.high[j]);
            return Math.max(Math.nextUp(extent.high[j]), extent.high[j] + REFERENCE_MARGIN * (size > 0 ? size : 1));
        });
    }

    /** The point nearest to the best value of every objective, with each scaled to the extent of the points. */
    public static int compromise(List<double[]> points, IntPredicate eligible) {
        Box extent = extent(points);
        return IntStream.range(0, points.size())
                .filter(eligible)
                .boxed()
                .min(Comparator.comparingDouble(i -> IntStream.range(0, extent.low.length)
                        .filter(j -> extent.high[j] > extent.low[j])
                        .mapToDouble(
                                j -> Math.pow((points.get(i)[j] - extent.low[j]) / (extent.high[j] - extent.low[j]), 2))
                        .sum()))
                .orElseThrow();
    }

    /** The volume of the boxes that a point covers. */
    public static double covered(double[] point, List<Box> boxes) {
        return boxes.stream()
                .mapToDouble(box -> IntStream.range(0, point.length)
                        .mapToDouble(j -> Math.max(0, box.high[j] - Math.max(box.low[j], point[j])))
                        .reduce(1, (a, b) -> a * b))
                .sum();
    }

    /** Disjoint boxes that make up what lies below {@code reference} and is covered by none of the points. */
    public static List<Box> uncovered(List<double[]> points, double[] reference) {
        double[] low = Tabulate.filled(reference.length, Double.NEGATIVE_INFINITY);
        List<Box> boxes = new ArrayList<>();
        slice(points.stream().filter(point -> covers(point, reference)).toList(), 0, new Box(low, reference), boxes);
        return boxes;
    }

    /** Cuts a box along one axis at each point. Within a slice, only the points before it cover anything. */
    private static void slice(List<double[]> points, int axis, Box box, List<Box> boxes) {
        List<double[]> sorted = front(points, point -> Arrays.copyOfRange(point, axis, point.length));
        boolean last = axis == box.low.length - 1;
        for (int i = 0; i <= (last ? 0 : sorted.size()); i++) {
            Box part = new Box(box.low.clone(), box.high.clone());
            part.low[axis] = i == 0 ? box.low[axis] : sorted.get(i - 1)[axis];
            part.high[axis] = i == sorted.size() ? box.high[axis] : sorted.get(i)[axis];
            if (last) {
                boxes.add(part);
            } else if (part.low[axis] < part.high[axis]) {
                slice(sorted.subList(0, i), axis + 1, part, boxes);
            }
        }
    }

    private static Box extent(List<double[]> points) {
        Box extent = new Box(points.get(0).clone(), points.get(0).clone());
        for (double[] point : points) {
            Arrays.setAll(extent.low, j -> Math.min(extent.low[j], point[j]));
            Arrays.setAll(extent.high, j -> Math.max(extent.high[j], point[j]));
        }
        return extent;
    }
}
