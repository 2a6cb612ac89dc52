package org.certune.inputdesign.information;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/** Independent simulated experiments under one signal. Those that were lost are counted, and never averaged in. */
record Replicates(DesignObjective objective, List<Replicate> all) {
    /** Past this fraction lost, what remains is not a fair sample. */
    private static final double MOST_LOST = 0.1;

    private static final int GROUPS = 32;

    /** Experiments {@code from} to {@code to}; each depends only on the seed and its number. */
    static Replicates draw(
            FilterChoice filter,
            DesignObjective objective,
            double[][] signal,
            Seed seed,
            int from,
            int to,
            ReplicateJob.Runner runner) {
        return new Replicates(
                objective, runner.run(new ReplicateJob(filter, objective.points(), signal, seed), from, to));
    }

    Replicates and(Replicates more) {
        return new Replicates(
                objective, Stream.concat(all.stream(), more.all.stream()).toList());
    }

    List<Replicate> lost() {
        return all.stream().filter(replicate -> !replicate.isSound()).toList();
    }

    boolean isFair() {
        return lost().size() <= MOST_LOST * all.size();
    }

    double work() {
        return all.stream().mapToDouble(Replicate::work).sum();
    }

    double nonlinearity() {
        return all.stream()
                .filter(Replicate::isSound)
                .mapToDouble(Replicate::nonlinearity)
                .average()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The mean, or NaN throughout if too many were lost. */
    double[] information() {
        boolean fair = isFair();
        return mean(Replicate::information, index -> fair);
    }

    double score() {
        return objective.score(information());
    }

    /** How much the filters' own error would add to the criterion, if it were not cancelled. */
    double scatter() {
        double[] inflated = information();
        double[] scatter = mean(Replicate::scatter, index -> true);
        Arrays.setAll(inflated, i -> inflated[i] + scatter[i]);
        return objective.score(inflated) - score();
    }

    double standardError() {
        return Double.isFinite(score()) ? jackknife(scoresLeavingOut()) : Double.POSITIVE_INFINITY;
    }

    /** A stand-in for one experiment's standard deviation in the score, where the mean is singular. */
    double relativeSpread() {
        double[][] mean = objective.matrix(information(), 0);
        double variance = all.stream()
                .filter(Replicate::isSound)
                .map(replicate -> objective.matrix(replicate.information(), 0))
                .mapToDouble(matrix -> IntStream.range(0, mean.length)
                        .filter(j -> mean[j][j] != 0)
                        .mapToDouble(j -> Math.pow(matrix[j][j] / mean[j][j] - 1, 2))
                        .sum())
                .average()
                .orElse(0);
        return Math.sqrt(mean.length * variance);
    }

    /** The standard error of the difference in score from samples that were drawn on the same random numbers. */
    double standardErrorAgainst(Replicates paired) {
        double[] mine = scoresLeavingOut();
        double[] theirs = paired.scoresLeavingOut();
        return jackknife(Tabulate.values(mine.length, g -> mine[g] - theirs[g]));
    }

    private double[] scoresLeavingOut() {
        int groups = Math.min(GROUPS, all.size());
        return Tabulate.values(
                groups, group -> objective.score(mean(Replicate::information, index -> index % groups != group)));
    }

    private static double jackknife(double[] values) {
        double squares = Vectors.squares(Statistics.centred(values));
        return Double.isFinite(squares)
                ? Math.sqrt(squares * (values.length - 1) / values.length)
                : Double.POSITIVE_INFINITY;
    }

    private double[] mean(Function<Replicate, double[]> part, IntPredicate included) {
        double[] sum = new double[objective.earlier().length];
        int count = 0;
        for (int index = 0; index < all.size(); index++) {
            if (all.get(index).isSound() && included.test(index)) {
                Vectors.addScaled(1, part.apply(all.get(index)), sum);
                count++;
            }
        }
        int replicates = count;
        return Tabulate.map(sum, total -> total / replicates);
    }
}
