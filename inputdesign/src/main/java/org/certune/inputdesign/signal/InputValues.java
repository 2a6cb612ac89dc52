package org.certune.inputdesign.signal;

import java.util.List;
import java.util.Optional;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Interval;

/** What an input may be: one of some levels, or anything in a range. */
public record InputValues(
        @Help("The values that an input may take.") Optional<PerInput> levels,

        @Help("The least and greatest value of an input, in place of levels.")
        Optional<PerInput> range) {
    public InputValues {
        InputException.require(
                levels.isPresent() != range.isPresent(),
                "give either levels, such as [-1, 0, 1], or range, such as [-1, 1]");
    }

    List<Interval> ranges(List<String> inputs) {
        return levels.map(given -> given.ranges(inputs, "levels"))
                .orElseGet(() -> range.orElseThrow().ranges(inputs, "range"));
    }
}
