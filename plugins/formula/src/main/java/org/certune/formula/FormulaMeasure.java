package org.certune.formula;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.loop.Measure;
import org.certune.core.loop.MeasureProvider;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.Signals;
import org.certune.numerics.Tabulate;
import org.certune.systems.expression.Evaluator;
import org.certune.systems.expression.LoopScope;
import org.certune.systems.expression.Program;
import org.certune.systems.expression.Scope;

/** Supplies a measure of {@code type: formula}. */
@Help("A formula of the signals, such as an economic cost, gathered over steps 1 to T.")
public final class FormulaMeasure implements MeasureProvider<FormulaMeasure.Options> {
    public enum Over {
        MEAN,
        SUM,
        /** The sum times the period. */
        INTEGRAL,
        MAX,
        MIN,
        FINAL
    }

    public record Options(
            @Help("The value of a step, from the outputs at its end and the inputs during it.")
            String value,

            @Default("mean") @Help("How the steps are gathered.")
            Over over,

            @Help("Known numbers.") Map<String, Double> constants,

            @Help("Named expressions; each can use those above it.")
            Map<String, String> let) {}

    @Override
    public String id() {
        return "formula";
    }

    @Override
    public Measure create(Options options) {
        return plant -> {
            Program program = compile(options, plant);
            return trajectory -> gather(options.over(), stepValues(program, plant, trajectory), plant.period());
        };
    }

    private static Program compile(Options options, Plant plant) {
        LoopScope loop = LoopScope.of(plant);
        Scope scope = loop.scope();
        List<String> inputs = plant.signals().inputs();
        for (int input = 0; input < inputs.size(); input++) {
            scope.putSignal(
                    inputs.get(input), loop.signals().get(plant.signals().ofInput(input)));
        }
        scope.constants("constants", options.constants());
        scope.let(options.let());
        return Program.of(
                List.of(),
                Program.join(List.of(List.of(loop.time()), loop.signals(), loop.setpoints(), loop.previous())),
                List.of(scope.parse("value", options.value())));
    }

    /** The steps are the lanes. */
    private static double[] stepValues(Program program, Plant plant, Trajectory trajectory) {
        Signals signals = plant.signals();
        int steps = trajectory.steps();
        Evaluator evaluator = program.evaluator(steps);
        evaluator.row(Tabulate.values(steps, step -> (step + 1) * plant.period()));
        for (int signal = 0; signal < signals.count(); signal++) {
            double[] values = trajectory.values()[signal];
            evaluator.row(signal < signals.outputs().size() ? Arrays.copyOfRange(values, 1, steps + 1) : values);
        }
        for (double[] setpoint : trajectory.setpoints()) {
            evaluator.row(Arrays.copyOfRange(setpoint, 1, steps + 1));
        }
        for (int input = 0; input < signals.inputs().size(); input++) {
            double[] previous = new double[steps + 1];
            previous[0] = trajectory.rest()[signals.ofInput(input)];
            System.arraycopy(trajectory.values()[signals.ofInput(input)], 0, previous, 1, steps);
            evaluator.row(previous);
        }
        double[] values = new double[steps];
        evaluator.row(values).run();
        return values;
    }

    private static double gather(Over over, double[] values, double period) {
        DoubleSummaryStatistics summary = Arrays.stream(values).summaryStatistics();
        return switch (over) {
            case MEAN -> summary.getAverage();
            case SUM -> summary.getSum();
            case INTEGRAL -> summary.getSum() * period;
            case MAX -> summary.getMax();
            case MIN -> summary.getMin();
            case FINAL -> values[values.length - 1];
        };
    }
}
