package org.certune.optimizer;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.Trial;
import org.certune.numerics.Tabulate;

/** Trials chosen without a model: the user's starts or else the centre, a Latin hypercube, and gaps while nothing is learnt. */
final class InitialDesign {
    private static final int DRAWS = 64;

    private InitialDesign() {}

    /** The number of trials before a model takes over. */
    static int size(SearchProblem problem) {
        return Math.max(3, Math.min(problem.dimensions().size() + 3, problem.evaluations() / 3));
    }

    /** The next point, or nothing once a model should choose. */
    static Optional<double[]> next(History history, Seed seed) {
        Space space = history.space;
        for (double[] start : history.problem.starts()) {
            if (!history.tried(space.site(start))) {
                return Optional.of(start.clone());
            }
        }
        if (history.size() == 0) {
            return Optional.of(space.point(space.siteAt(Tabulate.filled(space.size(), 0.5))));
        }
        int size = size(history.problem);
        if (history.size() >= size && isInformative(history)) {
            return Optional.empty();
        }
        List<double[]> design = history.size() < size
                ? hypercube(space, size - 1, seed.derive("opening").generator())
                : hypercube(space, DRAWS, seed.derive(history.size()).generator());
        return Optional.of(space.point(farthest(history, design)));
    }

    /** The untried site that is farthest from the trials. It looks beyond {@code sites} if they have all been tried, and repeats the best trial if no other site is left. */
    static double[] farthest(History history, List<double[]> sites) {
        Comparator<double[]> byDistance = Comparator.comparingDouble(history::squaredDistanceToNearest);
        double[] farthest = Collections.max(sites, byDistance);
        if (!history.tried(farthest) || Double.isInfinite(history.space.count())) {
            return farthest;
        }
        // One more than there are trials must include an untried one, if any is left.
        return IntStream.range(0, (int) Math.min(history.space.count(), history.size() + 1))
                .mapToObj(history.space::numbered)
                .filter(site -> !history.tried(site))
                .max(byDistance)
                .orElseGet(() -> history.sites.get(history.ranking().get(0)));
    }

    /** On a plateau, or where everything fails, a model has nothing to go on. */
    private static boolean isInformative(History history) {
        List<Trial> finished =
                history.trials.stream().filter(trial -> !trial.failed()).toList();
        if (finished.isEmpty()) {
            return false;
        }
        Trial first = finished.get(0);
        if (finished.stream().anyMatch(Trial::feasible)) {
            return history.trials.stream()
                    .anyMatch(trial -> !trial.feasible() || trial.objective() != first.objective());
        }
        return IntStream.range(0, history.problem.constraints())
                .filter(c -> finished.stream().anyMatch(trial -> trial.constraints()[c] > 0))
                .anyMatch(c -> finished.stream().anyMatch(trial -> trial.constraints()[c] != first.constraints()[c]));
    }

    private static List<double[]> hypercube(Space space, int size, RandomGenerator random) {
        double[][] shares = new double[size][space.size()];
        for (int d = 0; d < space.size(); d++) {
            for (int i = 0; i < size; i++) {
                int other = random.nextInt(i + 1);
                shares[i][d] = shares[other][d];
                shares[other][d] = (i + random.nextDouble()) / size;
            }
        }
        return Arrays.stream(shares).map(space::siteAt).toList();
    }
}
