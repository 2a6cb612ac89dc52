package org.certune.logs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.plant.Log;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Frozen and repeated readings go; coarse sensors and plants at rest stay. */
class RepeatsTest {
    private final Logs logs;

    RepeatsTest(@TempDir Path folder) {
        logs = new Logs(folder);
    }

    /** Rows "y,u" of a first-order plant that starts at rest, with a new input every {@code dwell} rows. */
    private static List<String> plant(long seed, double pole, int dwell, double noise, double sensorStep) {
        var random = new SplittableRandom(seed);
        List<String> rows = new ArrayList<>();
        double y = 5;
        double u = 5;
        for (int row = 1; row <= 600; row++) {
            u = row % dwell == 0 ? random.nextInt(11) : u;
            double reading = y + noise * random.nextGaussian();
            rows.add((sensorStep > 0 ? Math.rint(reading / sensorStep) * sensorStep : reading) + "," + u);
            y = pole * y + (1 - pole) * u;
        }
        return rows;
    }

    private Log read(List<String> rows) {
        return logs.read("y,u\n" + String.join("\n", rows));
    }

    @Test
    void goodLogsLoseNothing() {
        long seed = 0;
        for (double pole : new double[] {0, 0.5, 0.9, 0.99}) {
            for (int dwell : new int[] {7, 150}) {
                for (double sensorStep : new double[] {0, 0.001, 0.3}) {
                    for (double noise : new double[] {0, 0.05}) {
                        boolean staircase = pole == 0 && dwell == 7; // the same numbers as repeated rows
                        if (!staircase) {
                            assertThat(Logs.lengths(read(plant(seed++, pole, dwell, noise, sensorStep))))
                                    .as("%s %s %s %s: %s", pole, dwell, sensorStep, noise, logs.noted())
                                    .containsExactly(600);
                            assertThat(logs.noted()).doesNotContain("missing", "wraps", "own row");
                        }
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0, 200", "0, 0, 200", "0.05, 0.1, 200", "0.05, 0, 0", "0.05, 0, 500", "0.05, 0.3, 500"})
    void aFrozenStretchIsMissing(double noise, double sensorStep, int from) {
        List<String> rows = plant(3, 0.9, 7, noise, sensorStep);
        Collections.fill(rows.subList(from, from + 100), rows.get(from));
        Log log = read(rows);
        assertThat(Logs.lengths(log)).containsExactly(600);
        assertThat(log.statistics(0).getCount()).isBetween(498L, 500L);
        assertThat(logs.noted()).contains("y is frozen on lines");
    }

    @Test
    void aFreezeMayCoverManyShortRuns() {
        List<String> rows = plant(3, 0.9, 1, 0.05, 0);
        Collections.fill(rows.subList(200, 300), rows.get(200));
        Log log = logs.with("run", "run")
                .read(IntStream.range(0, 600)
                        .mapToObj(row -> row / 4 + "," + rows.get(row))
                        .collect(Collectors.joining("\n", "run,y,u\n", "")));
        assertThat(log.statistics(0).getCount()).isEqualTo(500);
        assertThat(log.statistics(1).getCount()).isEqualTo(500);
    }

    @Test
    void aStuckSensorIsMissingButASaturatedOneIsNot() {
        List<String> rows = plant(3, 0.9, 7, 0.05, 0);
        List<String> stuck = new ArrayList<>(rows);
        List<String> saturated = new ArrayList<>(rows);
        for (int row = 200; row < 260; row++) {
            stuck.set(row, rows.get(row).replaceFirst("[^,]*", "5.01"));
            saturated.set(row, rows.get(row).replaceFirst("[^,]*", "12"));
        }
        assertThat(Arrays.stream(read(stuck).runs().get(0)[0]).filter(Double::isNaN))
                .hasSize(60);
        assertThat(logs.noted()).contains("y is frozen on lines 202-261");
        assertThat(read(saturated).runs().get(0)[0]).doesNotContain(Double.NaN);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.1, 0", "0, 3"})
    void rowsRepeatedFiveTimesAreUsedOnce(double sensorStep, int cut) {
        List<String> rows = plant(4, 0.9, 7, 0.05, sensorStep);
        Log clean = read(rows.subList(cut > 0 ? 1 : 0, rows.size()));
        Log log = read(rows.stream()
                .flatMap(row -> Collections.nCopies(5, row).stream())
                .skip(cut)
                .toList());
        assertThat(logs.noted()).contains("repeated over 5 rows");
        assertThat(log.period()).isEqualTo(5);
        assertThat(log.readingAge()).isEqualTo(4);
        assertThat(clean.readingAge()).isZero();
        assertThat(log.runs().toArray()).isEqualTo(clean.runs().toArray());
    }

    @Test
    void rowsRepeatedWithTheirTimesKeepThePeriod() {
        List<String> rows = plant(4, 0.9, 7, 0.05, 0);
        Log clean = read(rows);
        Log log = logs.with("time", "t")
                .read(IntStream.range(0, 3000)
                        .mapToObj(row -> row / 5 + "," + rows.get(row / 5))
                        .collect(Collectors.joining("\n", "t,y,u\n", "")));
        assertThat(logs.noted()).contains("each row is used once");
        assertThat(log.period()).isEqualTo(1);
        assertThat(log.runs().toArray()).isEqualTo(clean.runs().toArray());
    }

    @Test
    void aSensorOnItsOwnClockIsFound() {
        List<String> rows = plant(4, 0.9, 7, 0.05, 0);
        assertThat(read(IntStream.range(0, 2000)
                                .mapToObj(row -> rows.get((int) (row / 4.6)))
                                .toList())
                        .period())
                .isEqualTo(5);
    }

    @Test
    void readingsAreHeldThoughTheirLastDigitDrifts() {
        var random = new SplittableRandom(1);
        double[] noise = random.doubles(200, -0.5, 0.5).toArray();
        Log log = read(IntStream.range(0, 2000)
                .mapToObj(row -> Math.rint(100 * (noise[row / 10] + Math.max(0, row - 100) * 0.004)) / 100 + ","
                        + (row < 100 ? 0 : 10))
                .toList());
        assertThat(log.period()).isEqualTo(10);
        assertThat(log.statistics(0).getCount()).isEqualTo(200);
        assertThat(log.runs().get(0)[1]).startsWith(0).endsWith(10);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 0", "0.1, 0", "1, 3"})
    void aMotorAtRestOnItsTargetIsNotFrozen(double gain, int deadTime) {
        List<String> rows = new ArrayList<>();
        double[] drives = new double[600];
        double position = 0;
        for (int row = 0; row < drives.length; row++) {
            double error = Math.rint(new double[] {0, 900, 300, 600}[row / 150] - position);
            drives[row] = deadTime > 0 ? (row % 150 < 40 ? 7 : 0) : Math.max(-40, Math.min(40, gain * error));
            rows.add(Math.rint(position) + "," + drives[row]);
            position += row < deadTime ? 0 : drives[row - deadTime];
        }
        assertThat(read(rows).statistics(0).getCount()).as(logs.noted()).isEqualTo(600);
    }

    @Test
    void identicalRowsAreKeptAndNamed() {
        assertThat(Logs.lengths(read(Collections.nCopies(30, "1,2")))).containsExactly(30);
        assertThat(logs.noted()).contains("y never moves from 1");
    }
}
