package org.certune.runtime.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.certune.core.connection.PlantSession;
import org.certune.core.connection.TagValue;
import org.certune.core.loop.ControlStatus;
import org.certune.runtime.Integrators;
import org.certune.runtime.LiveController;
import org.junit.jupiter.api.Test;

class ScanTest {
    private static final Map<String, String> NAMES = Map.of("y", "PV", "y.setpoint", "SP", "u", "OP");

    private final LiveController controller = Integrators.live();
    private final Tags tags = tags(NAMES);
    private final Map<String, Double> plant =
            new HashMap<>(Map.of("PV", 1.0, "SP", 1.5, "OP", 2.0, "MAN", 0.0, "BEAT", 0.0));
    private boolean connected = true;
    private long tick;

    private final PlantSession session = new PlantSession() {
        @Override
        public List<TagValue> read() throws IOException {
            if (!connected) {
                throw new IOException("down");
            }
            return tags.reads().values().stream()
                    .map(plant::get)
                    .map(value -> value.isNaN()
                            ? TagValue.bad("is bad")
                            : TagValue.good(
                                    value,
                                    Optional.of(Instant.parse("2999-01-01T00:00:00Z")
                                            .plusSeconds(tick))))
                    .toList();
        }

        @Override
        public void write(Map<String, Double> values) {
            plant.putAll(values);
        }

        @Override
        public void close() {}
    };

    private Tags tags(Map<String, String> names) {
        return Tags.of(
                new ConnectionFile(request -> null, 1, names, Optional.of("MAN"), Optional.of("BEAT"), 5, List.of()),
                controller.plant(),
                0);
    }

    private Scan scan(boolean writes) {
        return new Scan(controller, tags, session, writes, Duration.ofSeconds(1), 5);
    }

    private Scan.Row period(Scan scan) {
        return scan.run(tick++, () -> false);
    }

    private void assertPlant(double input, double beat) {
        assertThat(plant).containsEntry("OP", input).containsEntry("BEAT", beat);
    }

    @Test
    void adviceStartsFromTheActualInputEachPeriodAndWritesNothing() {
        Scan scan = scan(false);
        assertThat(List.of(period(scan), period(scan)))
                .allSatisfy(row -> assertThat(row.advice()).containsExactly(2.5));
        assertPlant(2, 0);
    }

    @Test
    void afterALostConnectionItResumesFromThePlantWithNoKick() {
        Scan scan = scan(true);
        period(scan);
        assertPlant(2.5, 1);
        connected = false;
        assertThat(period(scan).status()).isEqualTo(ControlStatus.HELD);
        connected = true;
        plant.putAll(Map.of("PV", 0.5, "OP", 7.0));
        period(scan);
        assertPlant(7, 1);
        period(scan);
        assertPlant(8, 2);
    }

    @Test
    void theHeartbeatGoesOnInManualButStopsOnABadReadingOrFlag() {
        Scan scan = scan(true);
        plant.put("MAN", 1.0);
        period(scan);
        assertPlant(2, 1);
        plant.put("MAN", Double.NaN);
        period(scan);
        plant.putAll(Map.of("MAN", 0.0, "PV", Double.NaN));
        assertThat(period(scan).notes()).containsExactly("y is bad");
        assertPlant(2, 1);
    }

    /** The heartbeat has stopped meanwhile, so the control system has moved the input. */
    @Test
    void afterASpellOfPlaceholdersItResumesFromThePlantToo() {
        Scan scan = scan(true);
        period(scan);
        plant.putAll(Map.of("PV", -9999.0, "OP", 7.0));
        for (int held = 0; held < 5; held++) {
            assertThat(period(scan).status()).isEqualTo(ControlStatus.HELD);
        }
        plant.put("MAN", 1.0);
        period(scan);
        assertPlant(7, 1);
        plant.putAll(Map.of("PV", 0.5, "MAN", 0.0));
        period(scan);
        assertPlant(7, 1);
        period(scan);
        assertPlant(8, 2);
    }

    @Test
    void aLateAnswerIsDropped() {
        Scan scan = scan(true);
        assertThat(scan.run(tick++, () -> true).status()).isEqualTo(ControlStatus.HELD);
        assertPlant(2, 0);
        period(scan);
        assertPlant(2.5, 1);
    }

    @Test
    void aValueIsStaleOnceItAndItsStampStandStillOrIfItIsOldWhenFirstSeen() {
        Freshness watch = new Freshness(Duration.ofSeconds(1), 2);
        TagValue frozen = TagValue.good(1, Optional.empty());
        assertThat(LongStream.range(0, 4)
                        .mapToObj(at -> watch.checked(frozen, at).fault().isPresent()))
                .containsExactly(false, false, false, true);
        Freshness skewed = new Freshness(Duration.ofSeconds(1), 2);
        assertThat(skewed.checked(TagValue.good(1, Optional.of(Instant.EPOCH)), 0)
                        .fault())
                .isPresent();
        assertThat(skewed.checked(TagValue.good(1, Optional.of(Instant.ofEpochSecond(1))), 1)
                        .fault())
                .isEmpty();
    }

    @Test
    void aFileThatLacksATagOrWouldOverwriteAReadingIsRefused() {
        assertThatThrownBy(() -> tags(Map.of("y", "PV", "u", "OP"))).hasMessageContaining("needs a tag for y.setpoint");
        assertThatThrownBy(() -> tags(Map.of("y", "PV", "y.setpoint", "SP", "u", "SP")))
                .hasMessageContaining("SP would be written");
    }
}
