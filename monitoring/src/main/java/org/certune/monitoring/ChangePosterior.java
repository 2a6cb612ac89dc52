package org.certune.monitoring;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.monitoring.ChangeModel.Parameter;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * Which parameters have changed, and by how much. Each is either 0 or drawn from its prior (a spike and a slab), and
 * the record sees their sum with the emulator's own uncertainty, so a plant that the certificate allowed for is no
 * change. Gibbs sampling runs over the sets of changed parameters, with their sizes integrated out.
 *
 * @param logOdds that anything has changed
 * @param likeliest the expected change under the likeliest set
 * @param draws changes that the record allows
 */
record ChangePosterior(double logOdds, double[] likeliest, List<double[]> draws) {
    private static final int DRAWS = 300;

    /** The prior odds that any one parameter has changed. */
    private static final double ODDS = 0.25;

    static ChangePosterior of(ChangeModel model, ChangeFit.Evidence evidence, RandomGenerator random) {
        Likelihood likelihood = Likelihood.of(model, evidence);
        Map<BitSet, Double> weights = new HashMap<>();
        BitSet changed = new BitSet();
        changed.set(0, model.size());
        List<double[]> draws = new ArrayList<>();
        double none = likelihood.logWeight(new BitSet(), weights);
        while (draws.size() < DRAWS) {
            for (int i = 0; i < model.size(); i++) {
                double now = likelihood.logWeight(changed, weights);
                changed.flip(i);
                if (random.nextDouble() > 1 / (1 + Math.exp(now - likelihood.logWeight(changed, weights)))) {
                    changed.flip(i);
                }
            }
            draws.add(model.unscaled(likelihood.change(changed, DoubleStream.generate(random::nextGaussian))));
        }
        BitSet best = Collections.max(weights.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        weights.remove(new BitSet());
        double most = Collections.max(weights.values());
        double any = most
                + Math.log(weights.values().stream()
                        .mapToDouble(weight -> Math.exp(weight - most))
                        .sum());
        return new ChangePosterior(
                any - none, model.unscaled(likelihood.change(best, DoubleStream.generate(() -> 0))), draws);
    }

    /** exp(scoreᵀx − ½·xᵀ·information·x), for x in units of the prior widths. */
    private record Likelihood(double[] score, double[][] information) {
        /**
         * Integrates out the differences that are no change, one direction d of variance v after another: with
         * s = Λ·d, the information Λ loses s·sᵀ / (1/v + dᵀ·s), and the score likewise.
         */
        static Likelihood of(ChangeModel model, ChangeFit.Evidence evidence) {
            Likelihood likelihood = new Likelihood(evidence.score().clone(), Columns.copy(evidence.information()));
            List<double[]> sampled = evidence.sampled();
            sampled.forEach(direction -> likelihood.allowFor(direction, 1.0 / sampled.size()));
            for (int i = 0; i < model.size(); i++) {
                double[] direction = new double[model.size()];
                Parameter parameter = model.parameters().get(i);
                direction[i] = parameter.tolerance() / parameter.width();
                likelihood.allowFor(direction, 1);
            }
            return likelihood;
        }

        private void allowFor(double[] direction, double variance) {
            double[] seen = Tabulate.values(score.length, i -> Vectors.dot(information[i], direction));
            double share = variance / (1 + variance * Vectors.dot(seen, direction));
            double pull = Vectors.dot(score, direction);
            for (int i = 0; i < score.length; i++) {
                score[i] -= share * seen[i] * pull;
                for (int j = 0; j < score.length; j++) {
                    information[i][j] -= share * seen[i] * seen[j];
                }
            }
        }

        /** The logarithm of a set's prior odds times its marginal likelihood. */
        double logWeight(BitSet changed, Map<BitSet, Double> known) {
            return known.computeIfAbsent((BitSet) changed.clone(), set -> {
                Cholesky factor = precision(set);
                double[] pulls = set.stream().mapToDouble(i -> score[i]).toArray();
                factor.forward(pulls);
                return (Vectors.dot(pulls, pulls) - factor.logDeterminant()) / 2 + pulls.length * Math.log(ODDS);
            });
        }

        /** The set's mean, moved by standard {@code deviates}. */
        double[] change(BitSet changed, DoubleStream deviates) {
            int[] members = changed.stream().toArray();
            Cholesky factor = precision(changed);
            double[] sizes = Tabulate.values(members, i -> score[i]);
            factor.forward(sizes);
            double[] moves = deviates.limit(members.length).toArray();
            IntStream.range(0, members.length).forEach(i -> sizes[i] += moves[i]);
            factor.backward(sizes);
            double[] change = new double[score.length];
            IntStream.range(0, members.length).forEach(i -> change[members[i]] = sizes[i]);
            return change;
        }

        private Cholesky precision(BitSet changed) {
            int[] members = changed.stream().toArray();
            double[][] precision = Tabulate.rows(
                    members.length,
                    k -> Tabulate.values(members, j -> information[members[k]][j] + (members[k] == j ? 1 : 0)));
            return Cholesky.inPlace(precision, precision.length).orElseThrow();
        }
    }
}
