package org.certune.optimizer;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.Trial;
import org.certune.numerics.Pareto;
import org.certune.numerics.Tabulate;

/** The trials of a search so far, as sites of its space. */
final class History {
    final SearchProblem problem;
    final Space space;
    final List<Trial> trials;
    final List<double[]> sites;

    History(SearchProblem problem, List<Trial> trials) {
        this.problem = problem;
        this.space = new Space(problem);
        this.trials = trials;
        this.sites = trials.stream().map(trial -> space.site(trial.point())).toList();
    }

    int size() {
        return trials.size();
    }

    boolean tried(double[] site) {
        return sites.stream().anyMatch(tried -> Space.same(tried, site));
    }

    double squaredDistanceToNearest(double[] site) {
        double nearest = Double.POSITIVE_INFINITY;
        for (double[] tried : sites) {
            nearest = Math.min(nearest, Space.squaredDistance(tried, site));
        }
        return nearest;
    }

    /** For each constraint, its value in each trial. */
    List<double[]> constraints() {
        return Tabulate.list(problem.constraints(), c -> values(trial -> trial.constraints()[c]));
    }

    double[] values(ToDoubleFunction<Trial> response) {
        return trials.stream().mapToDouble(response).toArray();
    }

    List<Integer> feasible() {
        return IntStream.range(0, size())
                .filter(i -> trials.get(i).feasible())
                .boxed()
                .toList();
    }

    boolean isTradeOff() {
        return !trials.isEmpty() && trials.get(0).objectives().size() > 1;
    }

    /** The feasible trials that no other betters. */
    List<Integer> front() {
        return Pareto.front(feasible(), i -> trials.get(i).costs());
    }

    List<double[]> costs(List<Integer> indices) {
        return indices.stream().map(i -> trials.get(i).costs()).toList();
    }

    /** Indices from best to worst: the front, the other feasible trials by objective, then the others by how far they miss, then failures. */
    List<Integer> ranking() {
        double[] misses = new double[size()];
        constraints().forEach(values -> addMisses(values, misses));
        Set<Integer> front = Set.copyOf(front());
        return IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                i -> trials.get(i).failed())
                        .thenComparing(i -> !trials.get(i).feasible())
                        .thenComparing(i -> !front.contains(i))
                        .thenComparingDouble(i -> misses[i])
                        .thenComparingDouble(i -> trials.get(i).objective()))
                .toList();
    }

    /** Constraints have their own units, so each miss is taken relative to the median miss of its constraint. */
    private void addMisses(double[] values, double[] misses) {
        double[] broken = Arrays.stream(values)
                .filter(value -> value > 0 && Double.isFinite(value))
                .sorted()
                .toArray();
        for (int i = 0; i < size(); i++) {
            if (!(values[i] <= 0)) {
                misses[i] += Double.isFinite(values[i])
                        ? values[i] / broken[(broken.length - 1) / 2]
                        : Double.POSITIVE_INFINITY;
            }
        }
    }
}
