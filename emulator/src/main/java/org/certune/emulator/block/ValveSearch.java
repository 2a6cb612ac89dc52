package org.certune.emulator.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.emulator.block.ScoreTest.Scored;
import org.certune.emulator.trait.Valve;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/** Looks for friction, a resolution and a rate limit in one driver. Sizes are shares of its logged range. */
record ValveSearch(ScoreTest test, int driver) {
    private static final double NARROWEST = 0.005;
    private static final double WIDEST = 0.4;

    /** A band is fast less likely beyond this. */
    private static final double USUALLY_WIDEST = 0.1;

    /** A worn valve has a reversal of about 2% of its span, which is this share of its level at mid-travel. */
    private static final double WORN_REVERSAL = 0.04;

    /** An unseen band is uniform up to a worn valve's. A level need not tell the span, so that is kept within these shares. */
    private static final Interval UNSEEN_BAND = new Interval(0.07, 0.2);

    private static final int UNSEEN_SIZES = 20;

    /** The share of plants with a dead band where the log is silent on it. It is the commonest fault of a valve. */
    private static final double DEAD_BAND_SHARE = 0.1;

    private static final int CHAIN = 480;
    private static final int DRAWS = 60;

    /** The posterior is flattened by this factor, since the test refits the rest of the model only to first order. */
    private static final double TEMPERATURE = 1.5;

    /**
     * For the size of a fault that was found. A test of few levels puts the stem in few places, so to first order a curve
     * could undo any change of the band. It is held, as it is in the dynamics that the drawn valves will act on.
     */
    static ValveSearch about(BlockFit fit, int driver) {
        return new ValveSearch(new ScoreTest(fit, fit.model().withCurvatureHeld(driver)), driver);
    }

    Scored friction() {
        BlockModel model = test.fit.model();
        Stream<BlockModel> coarse = sizes(NARROWEST, WIDEST, 1.2)
                .flatMap(band -> Stream.of(0.0, 0.5, 0.8, 1.0)
                        .map(share -> model.withFriction(driver, band, share * band, false)));
        Stream<BlockModel> fine = sizes(0.025, creeps() ? 0.25 : 0, 1.05)
                .flatMap(band -> Stream.of(0.6, 0.7, 0.8, 0.9, 1.0)
                        .map(share -> model.withFriction(driver, band, share * band, false)));
        Scored best = best(Stream.concat(coarse, fine));
        return best.gain() < ModelBlock.FRICTION.price / 2 ? best : refined(best.model());
    }

    /** Whether some move is under two thirds of the largest, and not tiny. To moves of one size a rate limit is just a lag. */
    boolean movesDiffer() {
        Series series = test.fit.filter().series();
        double[] demands = demands();
        double[] moves = IntStream.range(1, demands.length)
                .filter(row -> series.age(row) > 0)
                .mapToDouble(row -> Math.abs(demands[row] - demands[row - 1]))
                .toArray();
        double largest = Arrays.stream(moves).max().orElse(0);
        return Arrays.stream(moves).anyMatch(move -> move > largest / 10 && move < 2 * largest / 3);
    }

    /** Whether the demand moves in most rows, as under feedback, so that the time of each slip hangs on the band. */
    private boolean creeps() {
        double[] demands = demands();
        return 2
                        * IntStream.range(1, demands.length)
                                .filter(row -> demands[row] != demands[row - 1])
                                .count()
                > demands.length;
    }

    /**
     * A closer search about friction that was found. Under feedback a band that is 10% off puts every slip at the wrong
     * time, and then fits worse than a dead band with no slip at all.
     */
    Scored frictionAgain() {
        BlockModel model = test.fit.model();
        double found = model.get(BlockTerm.BAND, driver);
        Stream<Scored> grid = Stream.iterate(0.6 * found, band -> band < 3 * found, band -> 1.07 * band)
                .flatMap(band -> IntStream.range(0, 32)
                        .mapToObj(i -> model.withFriction(driver, band, band * (i >> 1) / 15, i % 2 == 1)))
                .map(test::of)
                .sorted(Scored.BY_GAIN.reversed())
                .limit(2);
        return Stream.concat(Stream.of(model), grid.map(Scored::model))
                .map(this::refined)
                .max(Scored.BY_GAIN)
                .orElseThrow();
    }

    /** The best that a chain from this model's friction meets. */
    Scored refined(BlockModel model) {
        return Collections.max(chain(test.of(model), CHAIN / 3), Comparator.comparingDouble(this::logPosterior));
    }

    /** Steps lie on multiples of the resolution, so neighbours in the scan must agree at the far end of the range. */
    Scored resolution() {
        Interval range = range();
        double farthest = Math.min(4 * range.width(), Math.max(Math.abs(range.low()), Math.abs(range.high())));
        double decade = Math.pow(10, Math.floor(Math.log10(range.width())));
        DoubleStream round = DoubleStream.of(0.005, 0.01, 0.02, 0.025, 0.05, 0.1, 0.2, 0.25, 0.5)
                .map(step -> step * decade);
        DoubleStream others = DoubleStream.iterate(
                range.width() / 5, step -> step > range.width() / 40, step -> step * (1 - step / (4 * farthest)));
        Scored best = best(DoubleStream.concat(round, others).mapToObj(this::withStep));
        double step = best.model().get(BlockTerm.STEP, driver);
        Scored near =
                best(IntStream.rangeClosed(-8, 8).mapToObj(i -> withStep(step * (1 + i * step / (32 * farthest)))));
        return near.gain() > best.gain() + 2 ? near : best;
    }

    private BlockModel withStep(double step) {
        return test.fit.model().with(BlockTerm.STEP, driver, step);
    }

    /**
     * A model without a rate limit has taken its mean delay for dead time and lag, too much for a test to first order to
     * give back. So the test finds only a fast limit, from which a fit walks to the true one.
     */
    Scored rate() {
        return best(sizes(0.01, 0.7, 1.4).map(rate -> test.fit.model().with(BlockTerm.RATE, driver, Math.log(rate))));
    }

    /** Draws from the posterior of a valve that was found faulty; {@code models} are those of the smooth terms. */
    List<Valve> posterior(List<BlockModel> models) {
        BlockModel found = test.fit.model();
        List<Scored> chain =
                found.has(ModelBlock.FRICTION, driver) ? chain(test.of(found), CHAIN) : List.of(test.of(found));
        return Tabulate.list(DRAWS, i -> {
            Valve valve = chain.get(i * chain.size() / DRAWS).model().valve(driver);
            double rate = models.get(i % models.size()).valve(driver).rate();
            return new Valve(valve.band(), valve.slip(), valve.slides(), valve.resolution(), rate);
        });
    }

    /**
     * Draws for a valve that seems ideal. A stem that jumps to the demand shows nothing in steps wider than its band, and
     * between two levels a dead band passes for a lower gain.
     */
    List<Valve> unseen() {
        List<Valve> faults = Stream.concat(unseen(Unseen.SHARE, 1).stream(), unseen(DEAD_BAND_SHARE, 0).stream())
                .filter(valve -> !valve.ideal())
                .toList();
        int sound = faults.isEmpty() ? 1 : Math.max(0, Unseen.DRAWS - faults.size());
        return Stream.concat(faults.stream(), Collections.nCopies(sound, Valve.IDEAL).stream())
                .toList();
    }

    /** A dead band stays unseen if the log's first move crosses it, as every reversal does. The stem then began at that end. */
    double start() {
        double[] demands = demands();
        return Arrays.stream(demands)
                .filter(demand -> demand != demands[0])
                .map(demand -> Math.signum(demand - demands[0]))
                .findFirst()
                .orElse(0);
    }

    /** A stem that travels less far than the likeliest needs more gain: the ratio of their spreads in the log. */
    double[] gains(List<Valve> valves, double start) {
        double likeliest = spread(test.fit.model().valve(driver), start);
        Map<Valve, Double> known = new HashMap<>();
        return Tabulate.values(
                valves,
                valve -> known.computeIfAbsent(valve, drawn -> {
                    double ratio = likeliest / spread(drawn, start);
                    return Double.isFinite(ratio) ? ratio : 1;
                }));
    }

    private double spread(Valve valve, double start) {
        return Columns.spread(
                valve.positions(
                        test.fit.filter().series(), test.fit.model().drivers().get(driver), start),
                0);
    }

    /** With a slip of {@code slipping} times the band. */
    private List<Valve> unseen(double share, double slipping) {
        double worn = WORN_REVERSAL * Math.abs(range().middle()) / (2 - slipping);
        double widest =
                Math.min(UNSEEN_BAND.high() * range().width(), Math.max(UNSEEN_BAND.low() * range().width(), worn));
        BlockModel started = test.fit.model().with(BlockTerm.START, driver, start());
        List<Scored> forms = IntStream.rangeClosed(1, UNSEEN_SIZES)
                .mapToObj(size -> widest * size / UNSEEN_SIZES)
                .map(band -> test.of(started.withFriction(driver, band, slipping * band, false)))
                .toList();
        return Unseen.draws(
                share,
                forms,
                form -> form.gain() / TEMPERATURE,
                form -> form.model().valve(driver),
                Valve.IDEAL);
    }

    /** Metropolis steps of every size, in the band or in how far short of the demand the stem lands. */
    private List<Scored> chain(Scored start, int length) {
        RandomGenerator random = new Seed(driver).derive("valve").generator();
        List<Scored> chain = new ArrayList<>(List.of(start));
        for (Scored at = start; chain.size() < length; chain.add(at)) {
            Valve old = at.model().valve(driver);
            double stride = start.model().get(BlockTerm.BAND, driver)
                    * Math.exp(random.nextDouble(-4, 0.5))
                    * random.nextGaussian();
            int move = random.nextInt(7);
            double band = old.band() + (move < 4 ? stride : 0);
            double slip = old.slip() + (move >= 1 && move < 6 ? stride : 0);
            if (band > 0 && band <= WIDEST * range().width() && slip >= 0 && slip < 1.5 * band) {
                Scored trial = test.of(at.model().withFriction(driver, band, slip, old.slides() != (move == 6)));
                at = logPosterior(trial) - logPosterior(at) > -random.nextExponential() ? trial : at;
            }
        }
        return chain;
    }

    private double logPosterior(Scored friction) {
        double width = friction.model().get(BlockTerm.BAND, driver) / range().width() / USUALLY_WIDEST;
        return friction.gain() / TEMPERATURE - 3 * Math.max(0, width - 1);
    }

    private Scored best(Stream<BlockModel> models) {
        return models.map(test::of).max(Scored.BY_GAIN).orElseThrow();
    }

    private Stream<Double> sizes(double least, double most, double ratio) {
        return Stream.iterate(least, share -> share <= most, share -> share * ratio)
                .map(share -> share * range().width());
    }

    private double[] demands() {
        return test.fit.filter().series().filled(test.fit.model().drivers().get(driver));
    }

    private Interval range() {
        return test.fit.filter().ranges().get(test.fit.model().drivers().get(driver));
    }
}
