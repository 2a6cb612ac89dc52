package org.certune.emulator.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.plant.Signals;
import org.certune.emulator.block.ScoreTest.Scored;
import org.certune.emulator.trait.Valve;

/**
 * Chooses one output's blocks stepwise. Score tests propose them, the fit that gains most beyond its price is kept,
 * and a block that later ones make needless is dropped again. A log that shows no trait pays only for the tests.
 */
record BlockSearch(Signals signals) {
    private static final int MOST_STEPS = 10;

    /** Where misfit is most of the errors, a block must also gain this for each reading: a tenth of their size. */
    private static final double PRICE_ON_MISFIT = 0.1;

    /** What a valve's friction with a curve must gain over another friction with none. */
    private static final double PRICE_OF_CURVE = 2;

    private static final int LONGEST_SETTLING = 60;

    /** The factor on the errors' variance from which the start of a run is left out. */
    private static final double UNSETTLED = 1.6;

    /** The share of a block's price that its test must promise, for a fit to be tried. */
    private static final double PROMISING = 0.5;

    /** A logarithm of the process noise from which a fit raises it only on evidence. */
    private static final double FAINT = -4;

    BlockFit search(BlockFilter filter) {
        BlockFit best = preferringSensorNoise(settled(PathSearch.of(filter, signals.ofInput(0))));
        for (int step = 0; step < MOST_STEPS && !best.model().drivers().isEmpty(); step++) {
            BlockFit current = best;
            Optional<BlockFit> better = additions(current)
                    .filter(trial -> surplus(trial, current) > 0)
                    .max(Comparator.comparingDouble(trial -> surplus(trial, current)));
            if (better.isEmpty()) {
                break;
            }
            best = pruned(polished(better.get()));
        }
        best = preferringSensorNoise(best);
        // Errors that are mostly misfit say nothing of how the sensor's noise varies.
        return best.sensorDominates() ? best : best.with(best.model().without(ModelBlock.NOISE_BY_LEVEL, 0));
    }

    /** The fit with no optional block. */
    static BlockFit stripped(BlockFit fit) {
        BlockModel model = fit.model().with(Waves.NONE);
        for (Place place : places(model, true).toList()) {

            model = model.without(place.block, place.driver);
        }
        return SpikeSearch.refit(fit.with(model).optimised());
    }

    /** A run that began on the move has large errors until the paths have forgotten what came before it. */
    private static BlockFit settled(BlockFit fit) {
        BlockFilter filter = fit.filter();
        int longer = Math.min(LONGEST_SETTLING, filter.series().longestRun() / 8);
        double early = IntStream.range(0, filter.series().rows())
                .filter(row -> filter.series().age(row) > filter.settling()
                        && filter.series().age(row) <= longer)
                .mapToDouble(row -> Math.pow(fit.pass().errors()[row], 2))
                .average()
                .orElse(0);
        var patient = new BlockFilter(filter.series(), filter.output(), filter.ranges(), longer, filter.spikes());
        return early > UNSETTLED * fit.pass().variance()
                ? SpikeSearch.refit(BlockFit.of(patient, fit.model()).optimised())
                : fit;
    }

    /**
     * Noise in a state that settles within a step reads as the sensor's does. Left in the process, it would pass for misfit,
     * and its growth with the level would go unseen.
     */
    private static BlockFit preferringSensorNoise(BlockFit fit) {
        if (fit.sensorDominates()) {
            return fit;
        }
        double target = fit.cost() + ModelBlock.NOISE_BY_LEVEL.price;
        BlockFit moved = fit.with(fit.model().withUsualNoise().with(BlockTerm.PROCESS, 0, FAINT))
                .optimised(target);
        return moved.cost() < target && moved.sensorDominates() ? moved : fit;
    }

    private static double surplus(BlockFit richer, BlockFit simpler) {
        double price = richer.model().price() - simpler.model().price();
        boolean curved =
                richer.model().has(ModelBlock.CURVE, 0) && !simpler.model().has(ModelBlock.CURVE, 0);
        boolean onMisfit = price > 0 && !richer.sensorDominates() && (curved || richer.looksMisfit());
        return richer.evidenceOver(simpler)
                - price
                - (onMisfit ? PRICE_ON_MISFIT * richer.pass().count() : 0);
    }

    private Stream<BlockFit> additions(BlockFit fit) {
        ScoreTest test = new ScoreTest(fit);
        List<BlockFit> fits = new ArrayList<>();
        places(fit.model(), false)
                .forEach(place -> propose(test, place.block, place.driver)
                        .filter(proposal -> proposal.gain() > PROMISING * place.block.price)
                        .ifPresent(proposal -> fits.add(fitted(fit, place, proposal.model()))));
        WaveSearch.addOne(fit).ifPresent(fits::add);
        // A mode that hardly decays can pass for a sine.
        places(fit.model(), true)
                .filter(place -> place.block == ModelBlock.MODE)
                .forEach(place -> fits.add(WaveSearch.add(
                        fit.with(fit.model().without(ModelBlock.MODE, place.driver)),
                        fit.model().mode(place.driver).period())));
        return fits.stream();
    }

    private Optional<Scored> propose(ScoreTest test, ModelBlock block, int driver) {
        ValveSearch valve = new ValveSearch(test, driver);
        boolean hasValve = test.fit.model().drivers().get(driver) < signals.ofDisturbance(0);
        return switch (block) {
            case CORE, PATH -> Optional.empty();
            case NOISE_BY_LEVEL, CURVE, SHARP_SHAPE, MORE_LAGS ->
                Optional.of(test.freeing(test.fit.model(), block, driver));
            case TRANSPORT ->
                hasValve ? Optional.of(new TransportSearch(test, driver, signals.ofInput(0)).best()) : Optional.empty();
            case MODE -> new ModeSearch(test, driver).best();
            case RATE_LIMIT -> hasValve && valve.movesDiffer() ? Optional.of(valve.rate()) : Optional.empty();
            case FRICTION -> hasValve ? Optional.of(valve.friction()) : Optional.empty();
            case RESOLUTION -> hasValve ? Optional.of(valve.resolution()) : Optional.empty();
        };
    }

    /** A curve or a rate limit that the model lacked has passed for dead time and noise, so those also start afresh. */
    private static BlockFit fitted(BlockFit fit, Place place, BlockModel proposed) {
        BlockFit warm = fit.with(proposed).optimised(fit.cost() - place.block.price);
        if (place.block == ModelBlock.FRICTION) {
            Scored again = ValveSearch.about(warm, place.driver).frictionAgain();
            BlockFit curved =
                    BlockFit.best(Stream.of(warm, fit.with(again.model()).optimised()));
            BlockFit straight = straight(warm, place.driver);
            return straight.cost() < curved.cost() + PRICE_OF_CURVE ? straight : curved;
        }
        if (place.block != ModelBlock.CURVE && place.block != ModelBlock.RATE_LIMIT) {
            return warm;
        }
        BlockModel fresh = warm.model().withUsualNoise();
        for (int driver = 0; driver < fresh.drivers().size(); driver++) {
            fresh = fresh.with(BlockTerm.DELAY, driver, fresh.get(BlockTerm.DELAY, driver) / 2)
                    .with(BlockTerm.LAG, driver, 1)
                    .with(BlockTerm.LEAD, driver, 0)
                    .with(BlockTerm.SECOND_LAG, driver, 0);
        }
        return BlockFit.best(Stream.of(warm, fit.with(fresh).optimised(warm.cost())));
    }

    /** A curve can make up for a wrong band, and no fit finds its way back. So the band is also sought with no curve. */
    private static BlockFit straight(BlockFit fit, int driver) {
        Valve found = fit.model().valve(driver);
        BlockModel flat = fit.model()
                .with(BlockTerm.SHAPE_2, driver, 0)
                .with(BlockTerm.SHAPE_3, driver, 0)
                .with(BlockTerm.BILINEAR, driver, 0)
                .with(BlockTerm.QUADRATIC, 0, 0);
        BlockFit best = BlockFit.best(Stream.of(0.4, 0.7)
                .map(share -> flat.withFriction(driver, share * found.band(), share * found.slip(), found.slides()))
                .map(model -> fit.with(model.withCurvatureHeld(driver)).optimised()));
        BlockModel refined =
                ValveSearch.about(best, driver).refined(best.model()).model();
        return fit.with(fit.model().with(refined.values())).optimised();
    }

    /** Searches again for what a fit cannot move. */
    private static BlockFit polished(BlockFit start) {
        BlockFit fit = WaveSearch.refit(SpikeSearch.refit(start));
        for (int driver = 0; driver < fit.model().drivers().size(); driver++) {
            if (fit.model().has(ModelBlock.FRICTION, driver)) {
                BlockModel model =
                        ValveSearch.about(fit, driver).refined(fit.model()).model();
                fit = BlockFit.best(Stream.of(fit, fit.with(model).optimised()));
            }
        }
        return fit;
    }

    private static BlockFit pruned(BlockFit start) {
        BlockFit fit = start;
        for (Place place : places(start.model(), true).toList()) {
            BlockModel without = fit.model().without(place.block, place.driver);
            // A rate limit that stands for lags would hide them from the margins, so it must beat those as well.
            boolean rate = place.block == ModelBlock.RATE_LIMIT;
            fit = simplerIfAsGood(fit, fit.with(rate ? without.with(ModelBlock.MORE_LAGS, place.driver) : without));
        }
        for (double period : start.model().waves().periods()) {
            double[] others = Arrays.stream(fit.model().waves().periods())
                    .filter(other -> other != period)
                    .toArray();
            fit = simplerIfAsGood(fit, WaveSearch.solve(fit, others));
        }
        return fit;
    }

    private static BlockFit simplerIfAsGood(BlockFit fit, BlockFit without) {
        BlockFit simpler = without.optimised(
                fit.cost() + fit.model().price() - without.model().price());
        return surplus(fit, simpler) > 0 ? fit : simpler;
    }

    private record Place(ModelBlock block, int driver) {}

    /** The optional blocks that a model has, or lacks. */
    private static Stream<Place> places(BlockModel model, boolean present) {
        return Stream.of(ModelBlock.values())
                .filter(ModelBlock::optional)
                .flatMap(block -> IntStream.range(
                                0, block.ofDriver() ? model.drivers().size() : 1)
                        .mapToObj(driver -> new Place(block, driver)))
                .filter(place -> model.has(place.block, place.driver) == present);
    }
}
