package org.certune.benchmarks.honesty;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/**
 * A process loop with randomly drawn numbers, which a kind of plant then changes. The signal runs through the valve, its
 * characteristic, the dynamics, a static curve and the sensor, as a deviation from u = 50 and y = 60.
 */
final class SingleLoop {
    /** Makes a block at rest, which may draw on the run's random numbers. */
    interface Part extends Function<RandomGenerator, DoubleUnaryOperator> {
        Part NONE = random -> value -> value;

        default Part then(Part next) {
            return random -> apply(random).andThen(next.apply(random));
        }
    }

    private static final double INPUT = 50;
    private static final double OUTPUT = 60;
    private static final double LIMIT = 30;
    private static final int SETTLING = 4000;

    final RandomGenerator numbers;
    final double gain;
    double lag;
    int deadTime;
    /** The time scale of a test's holds. */
    double pace;
    /** The sensor's standard deviation. */
    double noise;
    /** The set point's step. */
    double step;
    /** The test keeps the input within this distance of its rest. */
    double tested = LIMIT;

    Part valve = Part.NONE;
    /** Acts after the valve while the log is taken, and not afterwards. */
    Part whileLogged = Part.NONE;

    DoubleUnaryOperator characteristic = value -> value;
    Supplier<DoubleUnaryOperator> dynamics;
    DoubleUnaryOperator curve = value -> value;
    Part sensor = Part.NONE;
    /** Changes the logged column of readings. */
    UnaryOperator<double[]> historian = UnaryOperator.identity();
    /** Makes the controller under which the log is taken, from set point and reading to input; none for an open loop. */
    Optional<Supplier<DoubleBinaryOperator>> loggedUnder = Optional.empty();

    SingleLoop(RandomGenerator numbers) {
        this.numbers = numbers;
        gain = between(0.5, 1.6);
        lag = between(10, 30);
        pace = lag;
        deadTime = numbers.nextInt(1, 8);
        noise = gain * between(0.08, 0.3);
        step = gain * between(7, 12);
        double second = between(1, 6);
        dynamics =
                () -> Blocks.delay(deadTime, 0).andThen(Blocks.lag(second, 0)).andThen(Blocks.lag(lag, 0));
    }

    /** Uniform on a logarithmic scale. */
    double between(double low, double high) {
        return Math.exp(numbers.nextDouble(Math.log(low), Math.log(high)));
    }

    void addDynamics(Supplier<DoubleUnaryOperator> more) {
        Supplier<DoubleUnaryOperator> before = dynamics;
        dynamics = () -> before.get().andThen(more.get());
    }

    Case build() {
        int rows = numbers.nextInt(700, 1200);
        Experiment test = loggedUnder
                .map(controller -> closedLoopTest(rows, controller))
                .orElseGet(() -> Experiment.steps(rows, 1, INPUT - tested, INPUT + tested, (int) (2 * pace)));
        Experiment experiment = (plant, random) -> test.log(noises -> rig(whileLogged, noises), random).stream()
                .map(this::stored)
                .toList();
        int steps = (int) (10 * (lag + deadTime));
        return new Case(
                random -> rig(Part.NONE, random),
                experiment,
                Case.Scenario.single(steps, OUTPUT, INPUT, OUTPUT + step, Double.NaN),
                "limits: {u1: [20, 80]}\nsearch: {evaluations: 15}\ncontroller: {type: pid, measure: y1, drive: u1, "
                        + "kp: {tune: [0.03, 15], scale: log}, ti: {tune: [3, 200], scale: log}}\n",
                List.of(stepResponse(1e-4), stepResponse(-1e-4)));
    }

    private Experiment closedLoopTest(int rows, Supplier<DoubleBinaryOperator> controllers) {
        return Experiment.of(rows, random -> {
            DoubleBinaryOperator controller = controllers.get();
            DoubleSupplier setpoint =
                    Experiment.held(() -> random.nextDouble(-1.5 * step, 1.5 * step), (int) (4 * pace), random);
            return readings -> {
                double move = controller.applyAsDouble(setpoint.getAsDouble(), readings[0] - OUTPUT);
                return new double[] {INPUT + Math.max(-LIMIT, Math.min(LIMIT, move))};
            };
        });
    }

    private List<double[]> stored(List<double[]> rows) {
        double[] kept = historian.apply(rows.stream().mapToDouble(row -> row[0]).toArray());
        for (int row = 0; row < kept.length; row++) {
            rows.get(row)[0] = kept[row];
        }
        return rows;
    }

    private DoubleUnaryOperator process() {
        return characteristic
                .andThen(dynamics.get())
                .andThen(value -> gain * value)
                .andThen(curve);
    }

    private Rig rig(Part extra, RandomGenerator random) {
        DoubleUnaryOperator stem = valve.then(extra).apply(random);
        DoubleUnaryOperator process = process();
        DoubleUnaryOperator reading = sensor.apply(random);
        DoubleSupplier load = Blocks.drift(0.2, 50, random);
        double[] output = {0};
        return new Rig() {
            @Override
            public double[] read() {
                return new double[] {OUTPUT + reading.applyAsDouble(output[0] + noise * random.nextGaussian())};
            }

            @Override
            public void advance(double[] inputs) {
                output[0] = process.applyAsDouble(stem.applyAsDouble(inputs[0] - INPUT) + load.getAsDouble());
            }
        };
    }

    /** Per unit of a tiny step from rest at the set point, with a sound valve; it starts one period after the step. */
    private double[] stepResponse(double size) {
        double low = -LIMIT;
        double high = LIMIT;
        while (high - low > 1e-3) {
            double middle = (low + high) / 2;
            if (settle(process(), middle) < step) {
                low = middle;
            } else {
                high = middle;
            }
        }
        DoubleUnaryOperator process = process();
        double rest = settle(process, low);
        double[] response = new double[SETTLING];
        for (int k = 1; k < SETTLING; k++) {
            response[k] = (process.applyAsDouble(low + size) - rest) / size;
        }
        return response;
    }

    private static double settle(DoubleUnaryOperator process, double input) {
        double output = 0;
        for (int k = 0; k < 2 * SETTLING; k++) {
            output = process.applyAsDouble(input);
        }
        return output;
    }
}
