package org.certune.inputdesign.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.inputdesign.search.SignalScore;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Gram;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * Scores a test, {@code [channel][hold]} of departures from rest, on the linear model of the plants. The test leaves z
 * the covariance P = (1 + Σψψᵀ)⁻¹, where ψ holds the components' whitened responses, and the score is −ln tr(W·P): the
 * L-optimal criterion of the tuned loop's measures. Smaller terms keep the signal rich, cover the scenario's ranges and
 * spare the operator. A signal is first made {@link #admissible}, so none breaks a limit.
 */
final class TestScore implements SignalScore {
    /**
     * What the score trades, in units of ln variance.
     *
     * @param richness the weight of ln det of a generic model's information. It counts as much as the sampled plants,
     *     since a poor log gives them too simple a structure, and its loop is slower than the next one will be
     * @param shortfall the price of missing the whole of a range that the scenario needs
     * @param move the price of one move: fifty cost as much as a tenth of the test's length
     * @param doublings how often the largest move may double over the whole test, from the first
     */
    private record Policy(double richness, double shortfall, double move, double doublings) {}

    private static final Policy POLICY = new Policy(1, 2, 0.004, 20);

    /**
     * One thing that the operator moves.
     *
     * @param range of its departures from rest
     * @param firstMove the largest departure at the start
     */
    record Channel(Interval range, double firstMove) {}

    /**
     * One signal that answers.
     *
     * @param unseen what the scenario needs of it, within the limits; only the ends that the log lacks are finite
     * @param span the width of what the scenario and the log cover
     * @param width of its room
     */
    record Watched(int signal, TestNoise noise, Interval limits, Interval unseen, double span, double width) {}

    private final TimeGrid grid;
    private final List<Channel> channels;
    private final List<Watched> watched;
    private final double[][] weights;

    /** {@code [channel][signal][point]} of the mean, of each component, and of what only widens the band. */
    private final List<double[][][]> responses;

    private final List<SlopeSpread> slopes;
    private final int outputs;

    TestScore(
            TimeGrid grid,
            List<Channel> channels,
            List<Watched> watched,
            int outputs,
            ResponseBasis basis,
            List<double[][][]> unseen,
            List<SlopeSpread> slopes,
            double[][] weights) {
        this.grid = grid;
        this.channels = channels;
        this.watched = watched;
        this.outputs = outputs;
        this.slopes = slopes;
        this.weights = weights;
        this.responses = Stream.of(List.<double[][][]>of(basis.mean()), List.of(basis.components()), unseen)
                .flatMap(List::stream)
                .toList();
    }

    /** A signal within the limits, with {@code [watched][mean, then component][point]} of its responses. */
    private record Admitted(double[][] levels, double[][][] paths) {}

    /** The signal, growing from its first moves, cut back to the limits, and with {@link FewerMoves}. */
    double[][] admissible(double[][] signal) {
        return FewerMoves.of(
                admit(signal).levels(),
                levels -> startsSmall(levels) ? score(follow(levels)) : Double.NEGATIVE_INFINITY);
    }

    private boolean startsSmall(double[][] levels) {
        return IntStream.range(0, grid.holds())
                .allMatch(hold -> IntStream.range(0, levels.length)
                        .allMatch(c -> Math.abs(levels[c][hold]) <= reach(channels.get(c), hold)));
    }

    /** The largest departure that the test has grown to. */
    private double reach(Channel channel, int hold) {
        return channel.firstMove() * Math.pow(2, Math.floor(POLICY.doublings * hold / grid.holds()));
    }

    /**
     * The standard deviation that is left in the loop's measures, as a share of their size, after a share of the test.
     * A share above 1 repeats it.
     *
     * @param scale multiplies the {@link #admissible} levels
     */
    double uncertainty(double[][] levels, double scale, double share) {
        double[][] information = information(follow(levels), (int) (Math.min(1, share) * grid.loggedPoints()));
        Stream.of(information).forEach(row -> Vectors.scale(scale * scale * Math.max(1, share), row));
        return Math.sqrt(variance(information));
    }

    /**
     * A reference governor: each hold goes as far as the limits allow if the plant were sent back to rest after it. So
     * the next hold always has a safe value, and a move may be large at first and smaller as the output nears its limit.
     */
    private Admitted admit(double[][] signal) {
        double[][] levels = new double[signal.length][grid.holds()];
        List<ResponsePath> paths = atRest();
        for (int hold = 0; hold < grid.holds(); hold++) {
            double[] wanted = wanted(signal, hold);

            double share = 1;
            for (ResponsePath path : paths) {
                share = Math.min(share, path.propose(wanted, hold));
            }
            // A few sizes, so that successive holds often agree and the operator has fewer moves.
            share = Math.pow(2, Math.floor(2 * Math.log(share) / Math.log(2)) / 2);
            for (ResponsePath path : paths) {
                path.accept(share);
            }
            for (int c = 0; c < levels.length; c++) {
                levels[c][hold] = share * wanted[c];
            }
        }
        return new Admitted(levels, paths.stream().map(ResponsePath::paths).toArray(double[][][]::new));
    }

    /** The responses to levels as they are. */
    private Admitted follow(double[][] levels) {
        List<ResponsePath> paths = atRest();
        for (int hold = 0; hold < grid.holds(); hold++) {
            int now = hold;
            for (ResponsePath path : paths) {
                path.propose(Tabulate.values(levels.length, c -> levels[c][now]), hold);
                path.accept(1);
            }
        }
        return new Admitted(levels, paths.stream().map(ResponsePath::paths).toArray(double[][][]::new));
    }

    private List<ResponsePath> atRest() {
        return watched.stream()
                .map(own -> new ResponsePath(own, responses, slopes, own.signal() < outputs, grid))
                .toList();
    }

    /** Each channel within its range, and no further than the test has grown. */
    private double[] wanted(double[][] signal, int hold) {
        double[] wanted = new double[signal.length];
        for (int c = 0; c < signal.length; c++) {
            Channel channel = channels.get(c);
            double reach = reach(channel, hold);
            wanted[c] = Math.max(-reach, Math.min(reach, channel.range().clamp(signal[c][hold])));
        }
        return wanted;
    }

    @Override
    public double score(double[][] signal, Fidelity fidelity) {
        return score(admit(signal));
    }

    private double score(Admitted admitted) {
        long moves = Stream.of(admitted.levels())
                .mapToLong(levels -> IntStream.range(1, levels.length)
                        .filter(hold -> levels[hold] != levels[hold - 1])
                        .count())
                .sum();
        return -Math.log(variance(information(admitted, grid.loggedPoints())))
                + POLICY.richness * richness(admitted.levels())
                - POLICY.shortfall * shortfall(admitted, grid.loggedPoints())
                - POLICY.move * moves / channels.size();
    }

    /** Whether a share of the test goes about as far towards what the scenario needs as the whole does. */
    boolean covers(double[][] levels, double share) {
        Admitted admitted = follow(levels);
        return shortfall(admitted, (int) Math.ceil(Math.min(1, share) * grid.loggedPoints()))
                <= shortfall(admitted, grid.loggedPoints()) + Shortfall.SLIGHT;
    }

    /** How far the first points stay from what the scenario needs, in spans of each signal. */
    private double shortfall(Admitted admitted, int points) {
        return Statistics.sum(watched.size(), w -> {
            Watched own = watched.get(w);
            double[] path = admitted.paths()[w][0];
            DoubleSummaryStatistics reached = IntStream.range(0, points)
                    .mapToDouble(t -> path[t] + own.noise().centre()[t])
                    .summaryStatistics();
            return (missed(own.unseen().high() - reached.getMax())
                            + missed(reached.getMin() - own.unseen().low()))
                    / own.span();
        });
    }

    private static double missed(double distance) {
        return Double.isFinite(distance) ? Math.max(0, distance) : 0;
    }

    /** Σψψᵀ over the first points of every output. */
    private double[][] information(Admitted admitted, int points) {
        double[][] white = new double[weights.length][outputs * points];
        for (int output = 0; output < outputs; output++) {
            for (int k = 0; k < white.length; k++) {
                double[] path = Arrays.copyOf(admitted.paths()[output][k + 1], points);
                System.arraycopy(watched.get(output).noise().whitened(path), 0, white[k], output * points, points);
            }
        }
        return Gram.of(white, outputs * points);
    }

    /** tr(W·P). */
    private double variance(double[][] information) {
        return posterior(information, 1)
                .map(Cholesky::inverse)
                .map(covariance -> Double.MIN_NORMAL
                        + Statistics.sum(
                                weights.length, k -> Vectors.dot(weights[k], covariance[k], 0, weights.length)))
                .orElse(Double.POSITIVE_INFINITY);
    }

    /**
     * ln det per term of the information in a generic model: lags of three time scales on each channel, and the product
     * of each pair of channels. It is large only if every channel moves both fast and slowly, and visits the corners.
     */
    private double richness(double[][] levels) {
        List<double[]> terms = new ArrayList<>();
        for (int c = 0; c < levels.length; c++) {
            for (double power : new double[] {0, 0.3, 0.6}) {
                double rate = Math.pow(grid.holds(), -power);
                double[] lagged = new double[grid.holds()];
                for (int hold = 0; hold < lagged.length; hold++) {
                    lagged[hold] = (hold == 0 ? 0 : (1 - rate) * lagged[hold - 1]) + rate * share(levels, c, hold);
                }
                terms.add(lagged);
            }
            for (int other = 0; other < c; other++) {
                double[] product = new double[grid.holds()];
                for (int hold = 0; hold < product.length; hold++) {
                    product[hold] = share(levels, c, hold) * share(levels, other, hold);
                }
                terms.add(product);
            }
        }
        return posterior(Gram.of(terms.toArray(double[][]::new), grid.holds()), 1e-9)
                .map(factor -> factor.logDeterminant() / terms.size())
                .orElse(Double.NEGATIVE_INFINITY);
    }

    private double share(double[][] levels, int channel, int hold) {
        return levels[channel][hold]
                / Math.max(Double.MIN_NORMAL, channels.get(channel).range().width());
    }

    /** Overwrites the information. */
    private static Optional<Cholesky> posterior(double[][] information, double prior) {
        IntStream.range(0, information.length).forEach(k -> information[k][k] += prior + 1e-12 * information[k][k]);
        return Cholesky.inPlace(information, information.length);
    }

    @Override
    public double work(double[][] signal) {
        return 2e4
                + (responses.size() + slopes.size())
                        * watched.size()
                        * grid.points()
                        * (0.3 * (channels.size() + 2) * grid.holds() + 15);
    }

    @Override
    public double[] excesses(double[][] signal) {
        return new double[0];
    }
}
