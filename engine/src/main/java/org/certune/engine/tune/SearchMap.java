package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.search.Dimension;
import org.certune.core.search.Outlook;
import org.certune.engine.result.Csv;

/** What the search came to believe, on slices through the chosen design: the numeric options two by two. */
public final class SearchMap {
    public static final String FILE = "search-map.csv";

    /** A slice has this many cells a side, and its rows run along the first option. */
    public static final int CELLS = 32;

    private static final int MOST_SLICES = 3;

    private SearchMap() {}

    /** A slice's number, then its options' values, the expected objective and the chance of being feasible. */
    static String table(List<Dimension> dimensions, double[] design, Function<double[], Outlook> beliefs) {
        List<Dimension.Range> ranges = dimensions.stream()
                .filter(Dimension.Range.class::isInstance)
                .map(Dimension.Range.class::cast)
                .toList();
        List<List<Dimension.Range>> slices = slices(ranges);
        List<List<?>> rows = new ArrayList<>();
        for (int slice = 0; slice < slices.size(); slice++) {
            List<Dimension.Range> axes = slices.get(slice);
            for (int cell = 0; cell < (axes.size() == 1 ? CELLS : CELLS * CELLS); cell++) {
                double[] point = design.clone();
                double[] values = {Double.NaN, Double.NaN};
                for (int axis = 0; axis < axes.size(); axis++) {
                    values[axis] = along(axes.get(axis), (axis == 0 ? cell % CELLS : cell / CELLS) + 0.5);
                    point[dimensions.indexOf(axes.get(axis))] = values[axis];
                }
                Outlook outlook = beliefs.apply(point);
                rows.add(List.of(slice + 1, values[0], values[1], outlook.objective(), outlook.feasibility()));
            }
        }
        return Csv.table(List.of("slice", "first", "second", "objective", "feasibility"), rows.stream());
    }

    /** The options of each slice. An odd one at the end is paired with the one before it. */
    public static List<List<Dimension.Range>> slices(List<Dimension.Range> ranges) {
        return IntStream.range(0, Math.min(MOST_SLICES, (ranges.size() + 1) / 2))
                .map(slice -> Math.min(ranges.size(), 2 * slice + 2))
                .mapToObj(end -> ranges.subList(Math.max(0, end - 2), end))
                .toList();
    }

    /** The value that lies this many cells along a range. */
    public static double along(Dimension.Range range, double cells) {
        Interval bounds = range.bounds();
        return range.log()
                ? bounds.low() * Math.pow(bounds.high() / bounds.low(), cells / CELLS)
                : bounds.low() + bounds.width() * cells / CELLS;
    }
}
