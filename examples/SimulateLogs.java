import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** Writes the logs of the simulated examples. Run it from the checkout: java examples/SimulateLogs.java */
final class SimulateLogs {
    private static final int PERIOD = 5;
    private static final int ROWS = 900;

    private SimulateLogs() {}

    public static void main(String[] arguments) throws IOException {
        Files.write(Path.of("examples/heat-exchanger/log.csv"), heatExchanger(new Random(1)));
        Files.write(Path.of("examples/four-tanks/log.csv"), fourTanks(new Random(2)));
        Files.write(Path.of("examples/cascade/log.csv"), jacketedVessel(new Random(3)));
        Files.write(Path.of("examples/historian/export.csv"), historian(new Random(4)));
    }

    /** A lag of 60 s. Steam acts after 20 s, through a valve that flattens as it opens, and the inlet after 25 s. */
    private static List<String> heatExchanger(Random random) {
        double[] valve = randomSteps(random, 25, 75);
        double[] inlet = randomSteps(random, 14, 26);
        double outlet = steadyOutlet(valve[0], inlet[0]);
        List<String> lines = new ArrayList<>(List.of("Time (s),Outlet temperature (C),Steam valve (%),Inlet temperature (C)"));
        for (int row = 0; row < ROWS; row++) {
            lines.add(line(row, outlet + 0.1 * random.nextGaussian(), valve[row], inlet[row]));
            double steady = steadyOutlet(valve[Math.max(0, row - 4)], inlet[Math.max(0, row - 5)]);
            outlet = steady + (outlet - steady) * Math.exp(-PERIOD / 60.0) + 0.02 * random.nextGaussian();
        }
        return lines;
    }

    private static double steadyOutlet(double valve, double inlet) {
        return inlet + valve - 0.004 * valve * valve;
    }

    /**
     * Each pump sends 70% of its flow to its own lower tank, and the rest to the unmeasured tank above the other one.
     * A tank drains as the root of its level, and both lower levels rest at 12 cm when both pumps are at 3 V.
     */
    private static List<String> fourTanks(Random random) {
        double[][] pumps = {randomSteps(random, 1.5, 4.5), randomSteps(random, 1.5, 4.5)};
        double drain = 0.11;
        double feed = drain * Math.sqrt(12) / 3;
        double[] lower = {12, 12};
        double[] upper = {1.08, 1.08};
        List<String> lines = new ArrayList<>(List.of("Time (s),Left level (cm),Right level (cm),Left pump (V),Right pump (V)"));
        for (int row = 0; row < ROWS; row++) {
            double left = lower[0] + 0.03 * random.nextGaussian();
            double right = lower[1] + 0.03 * random.nextGaussian();
            lines.add(line(row, left, right, pumps[0][row], pumps[1][row]));
            for (int tenth = 0; tenth < 10 * PERIOD; tenth++) {
                for (int side = 0; side < 2; side++) {
                    double spill = drain * Math.sqrt(upper[side]);
                    lower[side] += 0.1 * (0.7 * feed * pumps[side][row] + spill - drain * Math.sqrt(lower[side]));
                    upper[side] += 0.1 * (0.3 * feed * pumps[1 - side][row] - spill);
                }
            }
        }
        return lines;
    }

    /** The valve heats a jacket with a lag of 25 s after 5 s, and the jacket heats the batch with one of 120 s after 15 s. */
    private static List<String> jacketedVessel(Random random) {
        double[] valve = randomSteps(random, 20, 80);
        double[] jacket = new double[ROWS + 1];
        jacket[0] = 40 + 0.8 * valve[0];
        double batch = 6 + 0.8 * jacket[0];
        List<String> lines = new ArrayList<>(List.of("Time (s),Batch temperature (C),Jacket temperature (C),Steam valve (%)"));
        for (int row = 0; row < ROWS; row++) {
            lines.add(line(row, batch + 0.05 * random.nextGaussian(), jacket[row] + 0.1 * random.nextGaussian(), valve[row]));
            double heated = 40 + 0.8 * valve[Math.max(0, row - 1)];
            jacket[row + 1] = heated + (jacket[row] - heated) * Math.exp(-PERIOD / 25.0) + 0.1 * random.nextGaussian();
            double steady = 6 + 0.8 * jacket[Math.max(0, row - 3)];
            batch = steady + (batch - steady) * Math.exp(-PERIOD / 120.0);
        }
        return lines;
    }

    /**
     * A pressure loop in automatic, with a gain of 1.5, a lag of 60 s, a dead time of 15 s and a drifting load. Its set
     * point holds for 25 minutes, and then moves every 5. Only the measurement is stored when it has not changed.
     */
    private static List<String> historian(Random random) {
        List<String> lines = new ArrayList<>(List.of("Tag,Time,Value"));
        Map<String, String> stored = new HashMap<>();
        double[] valve = new double[ROWS];
        double pressure = 0;
        double setpoint = 0;
        double integral = 0;
        double load = 0;
        for (int row = 0; row < ROWS; row++) {
            if (row >= 300 && row % 60 == 0) {
                setpoint = (row % 120 == 0 ? 1 : -1) * (2 + random.nextInt(3));
            }
            double measured = pressure + 0.1 * random.nextGaussian();
            integral += 0.6 * PERIOD / 90 * (setpoint - measured);
            valve[row] = 0.6 * (setpoint - measured) + integral;
            String time = LocalDateTime.of(2024, 3, 18, 8, 0).plusSeconds(row * PERIOD).format(DateTimeFormatter.ISO_DATE_TIME);
            String[] tags = {"PIC101.PV", "PIC101.OP", "PIC101.SP", "PIC101.MODE"};
            String[] values = {decimal(60 + measured), decimal(40 + valve[row]), decimal(60 + setpoint), "AUTO"};
            for (int tag = 0; tag < tags.length; tag++) {
                if (!values[tag].equals(stored.put(tags[tag], values[tag])) || tag == 0) {
                    lines.add(tags[tag] + "," + time + "," + values[tag]);
                }
            }
            load = 0.99 * load + 0.04 * random.nextGaussian();
            double steady = 1.5 * (valve[Math.max(0, row - 3)] + load);
            pressure = steady + (pressure - steady) * Math.exp(-PERIOD / 60.0);
        }
        return lines;
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    /** Random levels, each held for 3 to 30 rows. */
    private static double[] randomSteps(Random random, double low, double high) {
        double[] values = new double[ROWS];
        for (int row = 0; row < ROWS; ) {
            double level = Math.round(10 * (low + (high - low) * random.nextDouble())) / 10.0;
            for (int held = 3 + random.nextInt(28); held > 0 && row < ROWS; held--) {
                values[row++] = level;
            }
        }
        return values;
    }

    private static String line(int row, double... values) {
        StringBuilder line = new StringBuilder().append(row * PERIOD);
        for (double value : values) {
            line.append(',').append(decimal(value));
        }
        return line.toString();
    }
}
