package org.certune.emulator.block;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Series;

/** Finds the signals that drive an output, and their dead times, by forward selection. */
final class PathSearch {
    private static final int MOST_DRIVERS = 4;

    private PathSearch() {}

    /** The candidates are the signals from {@code firstInput} on. */
    static BlockFit of(BlockFilter filter, int firstInput) {
        BlockFit best =
                SpikeSearch.refit(BlockFit.of(filter, BlockModel.blank()).optimised());
        while (best.model().drivers().size() < MOST_DRIVERS) {
            BlockFit before = best;
            ScoreTest test = new ScoreTest(before);
            Optional<BlockFit> more = IntStream.range(
                            firstInput, filter.series().signals())
                    .filter(signal -> filter.ranges().get(signal).width() > 0
                            && !before.model().drivers().contains(signal))
                    .boxed()
                    .flatMap(signal -> delays(filter.series()).mapToObj(delay -> path(test, signal, delay)))
                    .max(ScoreTest.Scored.BY_GAIN)
                    .filter(path -> path.gain() > 0)
                    .map(path -> fitted(before, path.model()))
                    .filter(fit -> fit.cost() < before.cost() - ModelBlock.PATH.price);
            if (more.isEmpty()) {
                break;
            }
            best = SpikeSearch.refit(more.get());
        }
        return best;
    }

    private static IntStream delays(Series series) {
        int longest = Math.min(IdentificationPolicy.LONGEST_DELAY, series.longestRun() / 4);
        return IntStream.iterate(0, delay -> delay <= longest, delay -> delay + 1 + delay / 6);
    }

    private static ScoreTest.Scored path(ScoreTest test, int signal, int delay) {
        int driver = test.fit.model().drivers().size();
        BlockModel model = test.fit
                .model()
                .withDriver(signal)
                .with(BlockTerm.DELAY, driver, delay)
                .with(BlockTerm.LAG, driver, -1);

        return test.weights(1 / ScoreTest.PROBE, model.with(BlockTerm.GAIN, driver, ScoreTest.PROBE))
                .map(gain -> new ScoreTest.Scored(
                        model.with(BlockTerm.GAIN, driver, ScoreTest.PROBE * gain.mean()[0]), gain.evidence()))
                .orElse(new ScoreTest.Scored(model, 0));
    }

    /** A second lag passes for dead time in the scan, so the fit also starts with some of that as a lag. */
    private static BlockFit fitted(BlockFit before, BlockModel scanned) {
        int driver = scanned.drivers().size() - 1;
        double delay = scanned.get(BlockTerm.DELAY, driver);
        BlockModel lagged = scanned.withUsualNoise()
                .with(BlockTerm.DELAY, driver, 0.6 * delay)
                .with(BlockTerm.LAG, driver, Math.log(1 + 0.4 * delay));
        BlockFit first = before.with(lagged).optimised(before.cost() - ModelBlock.PATH.price);
        return BlockFit.best(Stream.of(first, before.with(scanned).optimised(first.cost() - 1)));
    }
}
