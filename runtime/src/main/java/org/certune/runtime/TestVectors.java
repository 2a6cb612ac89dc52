package org.certune.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.loop.SignalGuard;
import org.certune.logs.CsvText;

/** Rows for commissioning an export, with what {@code control} answers. The stream ignores the expected columns. */
public final class TestVectors {
    public static final String FILE = "test-vectors.csv";
    private static final int ROWS_IN_A_STAGE = 20;

    private enum Stage {
        REST,
        SWINGS,
        BAD_READINGS,
        FAR_ABOVE,
        FAR_BELOW,
        MANUAL,
        RETURN
    }

    private TestVectors() {}

    public static String of(LiveController controller) {
        List<String> inputs = controller.plant().signals().inputs();
        List<String> actuals = controller.actualColumns();
        List<String> header = new ArrayList<>(controller.guards().keySet());
        boolean withManual = controller.plant().signals().all().stream().noneMatch("manual"::equalsIgnoreCase);
        header.addAll(withManual ? List.of("manual") : List.of());
        String names = header.stream()
                .map(name -> '"' + name.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(","));
        controller.reset();
        ControlStream stream = new ControlStream(controller, names, true, Progress.SILENT);
        Stream.concat(inputs.stream(), Stream.of("status")).forEach(name -> header.add(name + ".expected"));
        StringBuilder text = new StringBuilder(CsvText.line(header) + "\n");
        for (Stage stage : Stage.values()) {
            for (int row = 0; row < ROWS_IN_A_STAGE; row++) {
                List<Double> values = new ArrayList<>();
                for (Map.Entry<String, SignalGuard> column : controller.guards().entrySet()) {
                    int input = actuals.indexOf(column.getKey());
                    values.add(
                            input < 0
                                    ? reading(column.getValue(), stage, row, values.size())
                                    : actual(controller, input, stage, row));
                }
                values.addAll(withManual ? List.of(stage == Stage.MANUAL ? 1.0 : 0.0) : List.of());
                String line = values.stream().map(Numbers::exact).collect(Collectors.joining(","));
                text.append(line + "," + stream.answer(line, row) + "\n");
            }
        }
        return text.toString();
    }

    /** Measurements, whose jumps need confirming, move; set points step once. */
    private static double reading(SignalGuard guard, Stage stage, int row, int column) {
        Interval certified = new Interval(guard.certifiedLow(), guard.certifiedHigh());
        if (guard.confirmRows() == 1) {
            return certified.middle() + (stage == Stage.REST ? 0 : certified.width() / 4);
        }
        double far = Math.min(2 * guard.jump() + certified.width(), (guard.possibleHigh() - certified.high()) / 2);
        return certified.middle()
                + switch (stage) {
                    case REST -> 0;
                    case BAD_READINGS -> row == 3 + column ? 1e30 : row == 12 + column ? far : 0;
                    case FAR_ABOVE -> far;
                    case FAR_BELOW -> -far;
                    default -> Math.min(guard.jump(), certified.width() / 4) * Math.sin((row + column) / 2.0);
                };
    }

    /** In manual, an operator moves the input towards the middle of its limits. */
    private static double actual(LiveController controller, int input, Stage stage, int row) {
        Interval limits = controller.plant().limits().get(input);
        double present = controller.inputs()[input];
        return stage == Stage.MANUAL && row % 5 == 2 && limits.isFinite() ? (present + limits.middle()) / 2 : present;
    }
}
