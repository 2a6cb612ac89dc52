package org.certune.inputdesign.signal;

import java.util.ArrayList;
import java.util.List;
import org.certune.core.Help;
import org.certune.core.Interval;
import org.certune.core.design.SignalFamily;
import org.certune.core.design.SignalFamilyProvider;
import org.certune.core.design.SignalRequest;
import org.certune.core.design.SignalSpace;
import org.certune.numerics.Tabulate;

/** Supplies {@code signal: {type: auto}}, which is the default. */
@Help("Whichever does best of cycles, a free sequence, and a Markov chain (on levels) or autoregression (in a range).")
public final class Automatic implements SignalFamilyProvider<InputValues> {
    /** A first-order chain on more symbols has too many probabilities to compete. */
    private static final int MOST_CHAIN_SYMBOLS = 9;

    @Override
    public String id() {
        return "auto";
    }

    @Override
    public SignalFamily create(InputValues values) {
        return new SignalFamily() {
            @Override
            public List<Interval> ranges(List<String> inputs) {
                return values.ranges(inputs);
            }

            @Override
            public List<SignalSpace> spaces(SignalRequest request) {
                List<SignalSpace> spaces =
                        new ArrayList<>(new Periodic.Options(values, request.length()).spaces(request));
                List<double[]> levels = values.levels()
                        .map(given -> given.values(request.inputs(), "levels"))
                        .orElseGet(() -> grid(ranges(request.inputs())));
                if (Alphabet.combinations(levels) <= Alphabet.MOST_SYMBOLS) {
                    spaces.add(0, Cycles.choose(new Alphabet(levels), request));
                }
                if (values.range().isPresent()) {
                    spaces.addAll(new Autoregressive.Options(values.range().get(), 2).spaces(request));
                } else if (Alphabet.combinations(levels) <= MOST_CHAIN_SYMBOLS) {
                    spaces.add(new Chain(new Alphabet(levels), 1, request));
                }
                return spaces;
            }
        };
    }

    /** Evenly spaced levels, fewer as the inputs are more. */
    private static List<double[]> grid(List<Interval> ranges) {
        int gaps = Math.max(1, 4 - ranges.size());
        return ranges.stream()
                .map(range -> Tabulate.values(
                        gaps + 1, k -> k == gaps ? range.high() : range.low() + k * range.width() / gaps))
                .toList();
    }
}
