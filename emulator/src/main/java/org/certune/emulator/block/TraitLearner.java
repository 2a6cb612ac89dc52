package org.certune.emulator.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.Workers;
import org.certune.core.plant.Signals;
import org.certune.emulator.trait.InputTraits;
import org.certune.emulator.trait.OutputTraits;
import org.certune.emulator.trait.Traits;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/**
 * Learns a plant's {@link Traits} from a {@link BlockModel} of each output, and takes them out of the log.
 *
 * @param curves whether an output may have a curve
 */
public record TraitLearner(Signals signals, boolean curves, Workers workers) {
    /** Less than this says nothing of traits: the rows of the longest run, and the readings of an output. */
    private static final int SHORTEST_RUN = 60;

    private static final int FEWEST_READINGS = 30;
    private static final int SEARCHED_ROWS = 2500;
    private static final int SETTLING = 10;

    /** The traits, and the log as the smooth dynamics see it if the likeliest hold. */
    public record Result(Traits traits, Series inner) {}

    /**
     * None for a log that is too short, and mostly one. Where a block model leaves much unexplained, its blocks may only
     * be easing that misfit, so a second result without them follows.
     */
    public List<Result> learn(Series logged) {
        Series searched = logged.mostActive(SEARCHED_ROWS);
        if (searched.longestRun() < SHORTEST_RUN) {
            return List.of();
        }
        List<Interval> ranges = Tabulate.list(signals.count(), signal -> range(logged, signal));
        List<Optional<BlockFit>> fits =
                workers.map(signals.outputs().size(), output -> search(searched, ranges, output));
        Result rich = result(logged, fits);
        if (!rich.traits().reshaped() || fits.stream().flatMap(Optional::stream).noneMatch(TraitLearner::inDoubt)) {
            return List.of(rich);
        }
        return List.of(
                rich,
                result(
                        logged,
                        fits.stream()
                                .map(fit -> fit.map(found -> inDoubt(found) ? BlockSearch.stripped(found) : found))
                                .toList()));
    }

    /**
     * Dynamics of a higher order may do a mode's work better, however well it fits. They could follow a sine too, but by
     * poles on the unit circle, around which no loop is stable.
     */
    private static boolean inDoubt(BlockFit fit) {
        BlockModel model = fit.model();
        return !fit.adequate()
                || IntStream.range(0, model.drivers().size()).anyMatch(driver -> model.has(ModelBlock.MODE, driver));
    }

    /** Whether it has a block that the dynamics cannot stand in for, and that cross-validation will judge. */
    private static boolean reshapes(BlockFit fit) {
        BlockModel model = fit.model();
        return model.has(ModelBlock.CURVE, 0)
                || !model.waves().loads().isEmpty()
                || IntStream.range(0, model.drivers().size())
                        .anyMatch(driver -> !model.valve(driver).ideal() || model.has(ModelBlock.TRANSPORT, driver));
    }

    private Result result(Series logged, List<Optional<BlockFit>> searched) {
        // Cross-validation does not judge spikes, uneven noise and unseen blocks, so a misfit must not give them.
        List<Optional<BlockFit>> fits = searched.stream()
                .map(fit -> fit.filter(found -> reshapes(found) || !LinearRival.beats(found)))
                .toList();
        List<InputTraits> inputs =
                workers.map(signals.inputs().size(), input -> InputPosterior.of(signals.ofInput(input), fits));
        Series inner = logged;
        for (int input = 0; input < inputs.size(); input++) {
            InputTraits found = inputs.get(input);
            int signal = signals.ofInput(input);
            inner = found.reshaped() ? inner.replaced(signal, found.acting(logged, signal)) : inner;
        }
        List<OutputTraits> outputs = new ArrayList<>();
        for (Optional<BlockFit> fit : fits) {
            Optional<OutputPosterior> found = fit.map(best -> OutputPosterior.of(best, logged, curves));
            outputs.add(found.map(OutputPosterior::traits).orElse(OutputTraits.NONE));
            inner = found.isPresent() ? found.get().cleaned(inner) : inner;
        }
        return new Result(new Traits(inputs, outputs), inner);
    }

    private Optional<BlockFit> search(Series series, List<Interval> ranges, int output) {
        var filter = new BlockFilter(series, output, ranges, SETTLING, new BitSet());
        if (ranges.get(output).width() == 0
                || BlockFit.of(filter, BlockModel.blank()).pass().count() < FEWEST_READINGS) {
            return Optional.empty();
        }
        BlockFit fit = new BlockSearch(signals).search(filter);
        return Optional.of(fit).filter(found -> Double.isFinite(found.cost()));
    }

    /** An output's is that of its running median, which leaves out spikes. */
    private Interval range(Series series, int signal) {
        double[] values = series.filled(signal);
        int reach = signal < signals.outputs().size() ? 2 : 0;
        var range = IntStream.range(reach, values.length - reach)
                .mapToDouble(row -> reach == 0
                        ? values[row]
                        : Quantiles.of(Arrays.copyOfRange(values, row - reach, row + reach + 1))
                                .median())
                .summaryStatistics();
        return new Interval(range.getMin(), range.getMax());
    }
}
