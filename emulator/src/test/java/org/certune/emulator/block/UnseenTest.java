package org.certune.emulator.block;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UnseenTest {
    private static final List<Integer> FORMS =
            IntStream.rangeClosed(1, 20).boxed().toList();

    private static List<Integer> draws(ToDoubleFunction<Integer> evidence) {
        return Unseen.draws(Unseen.SHARE, FORMS, evidence, form -> form, 0);
    }

    private static double share(List<Integer> draws) {
        return draws.stream().filter(form -> form > 0).count() / (double) draws.size();
    }

    @Test
    void theFormsThatALogLeavesOpenKeepTheWholeShare() {
        List<Integer> halfRuledOut = draws(form -> form <= 10 ? 0 : -50);

        assertThat(share(draws(form -> 0))).isCloseTo(0.05, within(0.006));
        assertThat(share(halfRuledOut)).isCloseTo(0.05, within(0.006));
        assertThat(halfRuledOut).allMatch(form -> form <= 10);
    }

    @Test
    void aHintRaisesTheShareAndALogThatRulesOutAllEndsIt() {
        assertThat(share(draws(form -> form == 3 ? 3 : 0))).isGreaterThan(0.08);
        assertThat(draws(form -> -50)).containsExactly(0);
    }
}
