package org.certune.inputdesign.information;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.core.Workers;

/** Independent simulated experiments under one signal. Those that were lost are counted, and never averaged in. */
record Samples(Goal goal, List<Sample> all) {
    /** Past this fraction lost, what remains is not a fair sample. */
    private static final double MOST_LOST = 0.1;

    private static final int GROUPS = 32;

    /** Experiments {@code from} to {@code to}; each depends only on the seed and its number. */
    static Samples draw(
            Estimator estimator, Goal goal, double[][] signal, Seed seed, int from, int to, Workers workers) {
        return new Samples(goal, Draws.run(estimator, goal.points(), signal, seed, from, to, workers));
    }

    Samples and(Samples more) {
        return new Samples(goal, Stream.concat(all.stream(), more.all.stream()).toList());
    }

    List<Sample> lost() {
        return all.stream().filter(sample -> !sample.isSound()).toList();
    }

    boolean isFair() {
        return lost().size() <= MOST_LOST * all.size();
    }

    double work() {
        return all.stream().mapToDouble(Sample::work).sum();
    }

    double misfit() {
        return all.stream()
                .filter(Sample::isSound)
                .mapToDouble(Sample::misfit)
                .average()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The mean, or NaN throughout if too many were lost. */
    double[] information() {
        boolean fair = isFair();
        return mean(Sample::information, index -> fair);
    }

    double score() {
        return goal.score(information());
    }

    /** How much the filters' own error would add to the criterion, if it were not cancelled. */
    double scatter() {
        double[] inflated = information();
        double[] scatter = mean(Sample::scatter, index -> true);
        Arrays.setAll(inflated, i -> inflated[i] + scatter[i]);
        return goal.score(inflated) - score();
    }

    double standardError() {
        return Double.isFinite(score()) ? jackknife(scoresLeavingOut()) : Double.POSITIVE_INFINITY;
    }

    /** A stand-in for one experiment's standard deviation in the score, where the mean is singular. */
    double relativeSpread() {
        double[][] mean = goal.matrix(information(), 0);
        double variance = all.stream()
                .filter(Sample::isSound)
                .map(sample -> goal.matrix(sample.information(), 0))
                .mapToDouble(matrix -> IntStream.range(0, mean.length)
                        .filter(j -> mean[j][j] != 0)
                        .mapToDouble(j -> Math.pow(matrix[j][j] / mean[j][j] - 1, 2))
                        .sum())
                .average()
                .orElse(0);
        return Math.sqrt(mean.length * variance);
    }

    /** The standard error of the difference in score from samples that were drawn on the same random numbers. */
    double standardErrorAgainst(Samples paired) {
        double[] mine = scoresLeavingOut();
        double[] theirs = paired.scoresLeavingOut();
        return jackknife(IntStream.range(0, mine.length)
                .mapToDouble(g -> mine[g] - theirs[g])
                .toArray());
    }

    private double[] scoresLeavingOut() {
        int groups = Math.min(GROUPS, all.size());
        return IntStream.range(0, groups)
                .mapToDouble(group -> goal.score(mean(Sample::information, index -> index % groups != group)))
                .toArray();
    }

    private static double jackknife(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return Double.isFinite(squares)
                ? Math.sqrt(squares * (values.length - 1) / values.length)
                : Double.POSITIVE_INFINITY;
    }

    private double[] mean(Function<Sample, double[]> part, IntPredicate included) {
        double[] sum = new double[goal.earlier().length];
        int count = 0;
        for (int index = 0; index < all.size(); index++) {
            if (all.get(index).isSound() && included.test(index)) {
                double[] values = part.apply(all.get(index));
                for (int i = 0; i < sum.length; i++) {
                    sum[i] += values[i];
                }
                count++;
            }
        }
        for (int i = 0; i < sum.length; i++) {
            sum[i] /= count;
        }
        return sum;
    }
}
