package org.certune.optimizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.certune.core.search.Posterior;
import org.certune.core.search.Surrogate;
import org.certune.optimizer.acquisition.Tails;

/** The belief that one constraint holds: that its posterior lies at or below {@code level}. */
record Requirement(Posterior posterior, double level) {
    /** One for each constraint that may bind and, if any trial failed, one that a trial succeeds. */
    static List<Requirement> all(Surrogate surrogate, History history) {
        List<Requirement> all = new ArrayList<>();
        history.constraints().forEach(values -> of(surrogate, history, values).ifPresent(all::add));
        success(surrogate, history).ifPresent(all::add);
        return all;
    }

    /** That a trial does not fail; nothing while none has. */
    static Optional<Requirement> success(Surrogate surrogate, History history) {
        return of(surrogate, history, history.values(trial -> trial.failed() ? 1 : -1));
    }

    /** Nothing where the values are all alike, and so cannot tell one site from another. */
    static Optional<Requirement> of(Surrogate surrogate, History history, double[] values) {
        double[] distinct = distinct(values);
        if (distinct.length < 2) {
            return Optional.empty();
        }
        // A constraint that holds only on a floor, as a count of failures does, says yes or no but not by how much.
        boolean floor = distinct[0] <= 0
                && distinct[1] > 0
                && Arrays.stream(values).filter(value -> value == distinct[0]).count() > 1;
        double[] modelled =
                floor ? Arrays.stream(values).map(value -> value <= 0 ? -1 : 1).toArray() : values;
        Response response = Response.fit(surrogate, history, modelled);
        double level = Arrays.stream(modelled).allMatch(value -> Math.abs(value) == 1)
                ? (response.level(-1) + response.level(1)) / 2
                : response.level(0);
        return Optional.of(new Requirement(response.posterior(), level));
    }

    /** The logarithm of the probability that all of them hold at a site, taking them as independent. */
    static double logProbability(List<Requirement> requirements, double[] site) {
        double sum = 0;
        for (Requirement requirement : requirements) {
            sum += Tails.logProbabilityBelow(requirement.posterior.predict(site), requirement.level);
        }
        return sum;
    }

    /** The finite values, each once and in order. */
    static double[] distinct(double[] values) {
        return Arrays.stream(values)
                .filter(Double::isFinite)
                .distinct()
                .sorted()
                .toArray();
    }
}
