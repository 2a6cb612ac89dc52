package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Later logs of the plant of {@link FirstOrderLog}, whose first log is gone. A row is 2 s. */
class CheckTest {
    private static final String COLUMNS = "t,TIC.PV,TIC.OP,TIC.SP";

    @TempDir
    static Path folder;

    @BeforeAll
    static void certify() throws IOException {
        List<String> rows =
                new ArrayList<>(FirstOrderLog.text("TIC.PV,TIC.OP").lines().toList());
        for (int row = 0; row < rows.size(); row++) {
            rows.set(row, (row == 0 ? "t" : "" + 2 * row) + "," + rows.get(row));
        }
        Path log = Files.write(folder.resolve("log.csv"), rows);
        Path study = Files.writeString(folder.resolve("study.yaml"), """
                data: {files: log.csv, time: t, outputs: {y: TIC.PV}, inputs: {u: TIC.OP}}
                emulator: {type: linear, lags: 1}
                limits: {u: [-1, 1]}
                scenario: {duration: 60, initial: {y: 0, u: 0}, setpoints: {y: 0.3}}
                controller: {type: pid, measure: y, drive: u, kp: 0.6, ti: 6}
                measures: {tracking: {type: mean-absolute-error, signal: y}, ms: {type: max-sensitivity, atMost: 1.4}}
                """);
        Cli certify = Cli.run("certify", study, "--out", folder.resolve("result"));
        assertThat(certify.status()).as(certify.err()).isZero();
        Files.delete(log);
        Files.delete(study);
    }

    /** A PI with ti = 6 s, whose set point goes between ±{@code step}. The plant changes at the row {@code from}. */
    private static Path log(String header, int rows, double kp, double step, int from, double gain, int delay)
            throws IOException {
        RandomGenerator random = new SplittableRandom(2);
        StringBuilder csv = new StringBuilder(header);
        double[] inputs = new double[rows + delay];
        double y = 0;
        double integral = 0;
        for (int row = 0; row < rows; row++) {
            double setpoint = row / 25 % 2 == 0 ? step : -step;
            integral += (setpoint - y) / 3;
            inputs[row + delay] = Math.max(-1, Math.min(1, kp * (setpoint - y + integral)));
            csv.append("\n" + 2 * row + "," + y + "," + inputs[row + delay] + "," + setpoint)
                    .append(header.equals(COLUMNS) ? "" : ",1");
            y = 0.7 * y + 0.3 * (row < from ? inputs[row + delay] : gain * inputs[row]) + 0.01 * random.nextGaussian();
        }
        return Files.writeString(Files.createTempFile(folder, "later", ".csv"), csv);
    }

    private static Cli check(Object... arguments) {
        List<Object> line =
                new ArrayList<>(List.of("check", folder.resolve("result"), "--out", folder.resolve("check")));
        line.addAll(List.of(arguments));
        return Cli.run(line.toArray());
    }

    @Test
    void theLogOfAConnectedControllerOnTheSamePlantHolds() throws IOException {
        Cli check = check(log("time,y,u,y.setpoint,control.automatic", 200, 0.6, 0.3, 0, 1, 0), "--json");

        assertThat(check.status()).as(check.out() + check.err()).isZero();
        assertThat(check.json().path("verdict").asString()).isEqualTo("holds");
        assertThat(check.json().path("changes")).isEmpty();
        assertThat(check.json().at("/controller/kind").asString()).isEqualTo("certified");
    }

    @Test
    void aChangeIsNamedInTheLogsUnitsAndSoIsAnotherController() throws IOException {
        Cli check = check(log(COLUMNS, 200, 0.3, 0.3, 0, 1.4, 2), "--json");

        assertThat(check.status()).isEqualTo(3);
        assertThat(check.json().path("verdict").asString()).isEqualTo("broken");
        assertThat(now(check, "gain")).isCloseTo(1.4, within(0.1));
        assertThat(now(check, "dead-time")).isCloseTo(4, within(0.7));
        // |1 / (1 + L)| peaks at 2.22 for L = 0.6·(1 + ⅓ / (1 − q⁻¹))·0.42·q⁻³ / (1 − 0.7·q⁻¹).
        assertThat(check.json().at("/maxSensitivity/now").asDouble()).isCloseTo(2.22, within(0.25));
        assertThat(check.json().at("/controller/size").asDouble()).isCloseTo(0.5, within(0.02));
        assertThat(folder.resolve("check/report.html"))
                .content()
                .containsPattern("u to y: gain 1 → 1\\.(39|4\\d?), dead time [\\d.]+ → [\\d.]+<")
                .contains("is not the certified one");
    }

    private static double now(Cli check, String quantity) {
        return check.json()
                .path("changes")
                .valueStream()
                .filter(change -> change.path("quantity").asString().equals(quantity))
                .mapToDouble(change -> change.path("now").asDouble())
                .findFirst()
                .orElse(Double.NaN);
    }

    @Test
    void aChangeLateInTheLogIsFound() throws IOException {
        assertThat(check(log(COLUMNS, 600, 0.6, 0.3, 400, 0.6, 0)).out())
                .contains("Verdict: broken", "tracking: promised at most");
    }

    @Test
    void aChangeInTheLastRowsWithholdsTheVerdict() throws IOException {
        assertThat(check(log(COLUMNS, 600, 0.6, 0.3, 540, 0.6, 0)).out())
                .contains("Verdict: unknown", "their last 66 periods are unlike the rest");
    }

    /** The tracking level has a few percent of room, and so small a change is within what is tolerated of an estimate. */
    @Test
    void aChangeThatIsOnlySuspectedIsNotVouchedFor() throws IOException {
        assertThat(check(log(COLUMNS, 120, 0.6, 0.3, 0, 0.9, 0)).out())
                .contains("Verdict: unknown", "and plants that break it");
    }

    /** The later log starts at 354°, a turn away from the first. */
    @Test
    void aLaterLogOfAnAngleThatAnswersInItsInputsRowIsReadAsTheFirstWas() throws IOException {
        Files.write(
                folder.resolve("heading.csv"),
                asHeading(FirstOrderLog.text("y,u").lines().toList(), 0, 1));
        Path study = Files.writeString(folder.resolve("heading.yaml"), """
        data: {files: heading.csv, outputs: [y], inputs: [u], sameRow: true}
        emulator: {type: linear, lags: 1}
        limits: {u: [-1, 1]}
        scenario: {duration: 30, initial: {y: 0, u: 0}, setpoints: {y: 6}}
        controller: {type: pid, measure: y, drive: u, kp: 0.03, ti: 3}
        measures: {ms: {type: max-sensitivity, atMost: 1.4}}
        """);
        Cli.run("certify", study, "--out", folder.resolve("heading"));
        List<String> rows = new ArrayList<>(Files.readAllLines(log("t,y,u,y.setpoint,x", 240, 0.6, 0.3, 0, 1, 0)));
        rows.subList(1, 41).clear();

        Cli check = Cli.run(
                "check",
                folder.resolve("heading"),
                Files.write(folder.resolve("turned.csv"), asHeading(rows, 1, 2, 3)),
                "--out",
                folder.resolve("check"));

        assertThat(check.out()).as(check.err()).contains("Verdict: holds", "answers as it did", "is the certified one");
    }

    /** The output and any set points in degrees, and beside each reading the input that led to it. */
    private static List<String> asHeading(List<String> rows, int output, int input, int... setpoints) {
        List<String> changed = new ArrayList<>(rows.subList(0, 1));
        for (int row = 1; row < rows.size(); row++) {
            String[] cells = rows.get(row).split(",", -1);
            cells[input] = rows.get(Math.max(1, row - 1)).split(",", -1)[input];
            IntStream.concat(IntStream.of(output), IntStream.of(setpoints))
                    .forEach(angle -> cells[angle] = "" + (360 + 20 * Double.parseDouble(cells[angle])) % 360);
            changed.add(String.join(",", cells));
        }
        return changed;
    }

    @Test
    void aQuietLogIsUnknown() throws IOException {
        Cli check = check(log(COLUMNS, 400, 0.6, 0, 0, 1, 0));

        assertThat(check.status()).isEqualTo(3);
        assertThat(check.out()).contains("Verdict: unknown", "show what u does", "Next: step the set point");
    }

    @Test
    void whatCannotBeCheckedIsRefusedWithItsCause() throws IOException {
        Path good = log(COLUMNS, 50, 0.6, 0.3, 0, 1, 0);

        assertRefused(check(log("t,TIC.PV,valve,TIC.SP,x", 50, 0.6, 0.3, 0, 1, 0)), "has no column 'TIC.OP'");
        assertRefused(check(log(COLUMNS, 5, 0.6, 0.3, 0, 1, 0)), "needs at least 12");
        assertRefused(check(folder.resolve("absent.csv")), "absent.csv");
        assertRefused(check(good, good), "is named twice");
        assertRefused(check(Collections.nCopies(1001, good).toArray()), "the limit is 1000");
        assertRefused(check(good, "--point", 2), "no trade-off");
        assertRefused(
                Cli.run("check", folder.resolve("result"), good, "--out", folder.resolve("result")),
                "holds a certified result");
        assertRefused(
                Cli.run("check", "src/test/results/format-1", good, "--out", folder.resolve("check")), "release 0.1.0");
    }

    private static void assertRefused(Cli check, String cause) {
        assertThat(check.status()).isEqualTo(2);
        assertThat(check.err()).contains(cause);
    }
}
