import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Writes the logs of the heat exchanger and the four tanks. Run it from the checkout: java examples/SimulateLogs.java */
final class SimulateLogs {
    private static final int PERIOD = 5;
    private static final int ROWS = 900;

    private SimulateLogs() {}

    public static void main(String[] arguments) throws IOException {
        Files.write(Path.of("examples/heat-exchanger/log.csv"), heatExchanger(new Random(1)));
        Files.write(Path.of("examples/four-tanks/log.csv"), fourTanks(new Random(2)));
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
            line.append(String.format(Locale.ROOT, ",%.2f", value));
        }
        return line.toString();
    }
}
