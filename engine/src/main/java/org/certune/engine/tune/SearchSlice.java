package org.certune.engine.tune;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.certune.core.search.Dimension;
import org.certune.core.search.Outlook;
import org.certune.numerics.Tabulate;
import org.certune.results.ResultTable;

/**
 * What the search came to believe, on a slice through the chosen design.
 *
 * @param axes one numeric option or two
 * @param cells {@link #CELLS} a side, in rows that run along the first axis
 */
public record SearchSlice(List<Dimension.Range> axes, List<Cell> cells) {
    public static final int CELLS = 32;
    private static final int MOST_SLICES = 3;

    /** The expected objective and the chance of being feasible at a cell's centre. {@code second} is NaN with one axis. */
    public record Cell(double first, double second, double objective, double feasibility) {}

    /** The numeric options two by two. An odd one at the end is paired with the one before it. */
    static List<SearchSlice> through(double[] design, List<Dimension> dimensions, Function<double[], Outlook> beliefs) {
        List<Dimension.Range> ranges = ranges(dimensions);
        return IntStream.range(0, Math.min(MOST_SLICES, (ranges.size() + 1) / 2))
                .map(slice -> Math.min(ranges.size(), 2 * slice + 2))
                .mapToObj(end -> ranges.subList(Math.max(0, end - 2), end))
                .map(axes -> new SearchSlice(axes, Tabulate.list(axes.size() == 1 ? CELLS : CELLS * CELLS, cell -> {
                    double[] point = design.clone();
                    double[] at = {Double.NaN, Double.NaN};
                    for (int axis = 0; axis < axes.size(); axis++) {
                        at[axis] = axes.get(axis).at(((axis == 0 ? cell % CELLS : cell / CELLS) + 0.5) / CELLS);
                        point[dimensions.indexOf(axes.get(axis))] = at[axis];
                    }
                    Outlook outlook = beliefs.apply(point);
                    return new Cell(at[0], at[1], outlook.objective(), outlook.feasibility());
                })))
                .toList();
    }

    public static List<Dimension.Range> ranges(List<Dimension> dimensions) {
        return dimensions.stream()
                .filter(Dimension.Range.class::isInstance)
                .map(Dimension.Range.class::cast)
                .toList();
    }

    static ResultTable table(List<SearchSlice> slices) {
        return ResultTable.of(
                List.of("slice", "first", "second", "objective", "feasibility"),
                IntStream.range(0, slices.size())
                        .boxed()
                        .flatMap(slice -> slices.get(slice).cells().stream()
                                .map(cell -> List.of(
                                        slice + 1, cell.first, cell.second, cell.objective, cell.feasibility))));
    }
}
