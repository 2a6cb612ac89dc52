package org.certune.emulator.block;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.emulator.block.ScoreTest.Scored;

/**
 * Looks for an input or disturbance that one driver's dead time follows. A model without that has settled near the shortest dead time,
 * and taken the rest for a lag. No slope leads from there to a large change, so some of those are tried outright.
 */
record TransportSearch(ScoreTest test, int driver, int firstInput) {
    private static final double[] LONGER = {1, 1.4, 2};
    private static final double[] SLOPES = {-0.6, -0.3, 0.3, 0.6};

    Scored best() {
        BlockModel model = test.fit.model();
        List<Interval> ranges = test.fit.filter().ranges();
        return IntStream.range(firstInput, ranges.size())
                .filter(flow -> ranges.get(flow).width() > 0)
                .mapToObj(flow -> model.with(BlockTerm.FLOW, driver, flow))
                .flatMap(following -> Stream.concat(
                        Stream.of(test.freeing(following, ModelBlock.TRANSPORT, driver)),
                        large(following).map(test::of)))
                .max(Scored.BY_GAIN)
                .orElseThrow();
    }

    private Stream<BlockModel> large(BlockModel model) {
        return DoubleStream.of(LONGER)
                .mapToObj(factor -> model.with(BlockTerm.DELAY, driver, factor * model.get(BlockTerm.DELAY, driver)))
                .flatMap(longer ->
                        DoubleStream.of(SLOPES).mapToObj(slope -> longer.with(BlockTerm.TRANSPORT_1, driver, slope)));
    }
}
