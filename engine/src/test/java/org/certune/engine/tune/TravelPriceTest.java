package org.certune.engine.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.certune.core.loop.Outcomes;
import org.junit.jupiter.api.Test;

class TravelPriceTest {
    /** The manual's figure: beyond what is free, twice the travel must buy a tenth less cost. */
    @Test
    void onlyTheDearestTravelBeyondWhatIsFreeIsPaidFor() {
        double[][] travels = {{3, 20, 20}, {1, 1, 4}};
        Outcomes outcomes = new Outcomes(travels, new int[3], new long[0], Set.of(), Optional.empty());
        List<TravelPrice> prices = List.of(new TravelPrice("valve", 0, 10), new TravelPrice("pump", 1, 1));

        assertThat(TravelPrice.added(prices, new double[] {1, 0.9, 0.81}, outcomes))
                .containsExactly(new double[] {1, 1, 1}, within(0.005));
    }
}
