package org.certune.inputdesign.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.core.design.SignalSpace;
import org.certune.inputdesign.signal.Autoregressive;
import org.certune.inputdesign.signal.InputValues;
import org.certune.inputdesign.signal.PerInput;
import org.certune.inputdesign.signal.Periodic;
import org.certune.numerics.Tabulate;

/** The signal families that a plant test is chosen from. */
final class TestSignals {
    private TestSignals() {}

    /** {@code [channel][output]} an eighth of the way through the test, in half ranges of each. */
    static double[][] gains(
            ResponseBasis basis, TimeGrid grid, List<TestScore.Channel> channels, List<TestScore.Watched> outputs) {
        return Tabulate.rows(
                channels.size(),
                c -> Tabulate.values(outputs, output -> {
                    double[] response = basis.mean()[c][output.signal()];
                    return response[grid.loggedPoints() / 8]
                            * channels.get(c).range().width()
                            / output.width();
                }));
    }

    /** Free sequences and autoregressive signals, on each channel by itself and along the gain's singular directions. */
    static List<SignalSpace> spaces(List<TestScore.Channel> channels, double[][] gains, int holds, Seed seed) {
        List<String> names = Tabulate.list(channels.size(), c -> "channel " + (c + 1));
        PerInput unit = PerInput.of(-1, 1);
        InputValues values = new InputValues(Optional.empty(), Optional.of(unit));
        double[] reaches = Tabulate.values(
                channels,
                channel -> Math.max(channel.range().high(), -channel.range().low()));
        List<SignalSpace> spaces = new ArrayList<>();
        IntStream.of(holds, Math.min(holds, 48))
                .distinct()
                .forEach(period -> spaces.add(new Periodic.Options(values, period).space(names, holds, seed)));
        spaces.add(new Autoregressive.Options(unit, 2).space(names, holds, seed));
        return spaces.stream()
                .<SignalSpace>flatMap(
                        space -> Stream.of(MixedChannels.apart(space, reaches), MixedChannels.of(space, gains, reaches))
                                .limit(Math.min(2, channels.size()))
                                .map(SignalSpace.class::cast))
                .toList();
    }
}
