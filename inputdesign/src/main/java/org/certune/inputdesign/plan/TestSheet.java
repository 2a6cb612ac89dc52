package org.certune.inputdesign.plan;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.Interval;

/**
 * A test as its operator needs it, by the signals' names.
 *
 * @param safe whether the limits hold on 95% of the sampled plants
 * @param keptLimits the share of those plants on which they do; absent where nothing can be predicted
 * @param covers the range of each signal's median response
 * @param shortfalls where the test may not get as far as the scenario needs
 */
public record TestSheet(
        boolean safe,
        boolean closedLoop,
        double duration,
        Map<String, Double> start,
        Map<String, Interval> limits,
        Optional<Double> keptLimits,
        Map<String, Interval> covers,
        List<Shortfall> shortfalls,
        List<Move> moves) {
    /** The new values, by column of the test, from a time on. */
    public record Move(double time, Map<String, Double> to) {}

    public static TestSheet of(PlannedTest test, PlanningCase study) {
        Map<String, Double> start = new LinkedHashMap<>();
        Map<String, Interval> limits = new LinkedHashMap<>();
        Map<String, Interval> covers = new LinkedHashMap<>();
        IntStream.range(0, test.limits().size()).forEach(signal -> {
            start.put(study.name(signal), study.rest()[signal]);
            limits.put(study.name(signal), test.limits().get(signal));
            test.forecast().ifPresent(forecast -> {
                DoubleSummaryStatistics median =
                        Arrays.stream(forecast.expected().get(signal).mean()).summaryStatistics();
                if (median.getMin() <= median.getMax()) {
                    covers.put(study.name(signal), new Interval(median.getMin(), median.getMax()));
                }
            });
        });
        return new TestSheet(
                test.isSafe(),
                test.closedLoop(),
                time(test.steps(), study),
                start,
                limits,
                test.forecast().map(PlannedTest.Forecast::keptLimits),
                covers,
                test.forecast().map(PlannedTest.Forecast::shortfalls).orElse(List.of()),
                moves(test, study));
    }

    /** The test's columns, one row a period. Beside set points stand the inputs that the controller is expected to give. */
    public static List<Map.Entry<String, double[]>> columns(PlannedTest test, PlanningCase study) {
        List<Map.Entry<String, double[]>> columns = new ArrayList<>();
        for (int input = study.log().signals().ofInput(0);
                test.closedLoop()
                        && test.forecast().isPresent()
                        && input < test.limits().size();
                input++) {
            columns.add(Map.entry(
                    study.name(input),
                    Arrays.copyOf(test.forecast().get().expected().get(input).mean(), test.steps())));
        }
        IntStream.range(0, test.moved().length)
                .forEach(c -> columns.add(Map.entry(column(test, study, c), test.values()[c])));
        return columns;
    }

    private static String column(PlannedTest test, PlanningCase study, int channel) {
        return study.name(test.moved()[channel]) + (test.closedLoop() ? ".setpoint" : "");
    }

    /** The last one goes back to the start. */
    private static List<Move> moves(PlannedTest test, PlanningCase study) {
        List<Move> moves = new ArrayList<>();
        for (int step = 0; step <= test.steps(); step++) {
            Map<String, Double> to = new LinkedHashMap<>();
            for (int c = 0; c < test.moved().length; c++) {
                double rest = study.rest()[test.moved()[c]];
                double value = step < test.steps() ? test.values()[c][step] : rest;
                if (value != (step == 0 ? rest : test.values()[c][step - 1])) {
                    to.put(column(test, study, c), value);
                }
            }
            if (!to.isEmpty()) {
                moves.add(new Move(time(step, study), to));
            }
        }
        return moves;
    }

    /** In decimals, so that three periods of 0.1 read 0.3. */
    private static double time(int steps, PlanningCase study) {
        return BigDecimal.valueOf(study.log().period())
                .multiply(BigDecimal.valueOf(steps))
                .doubleValue();
    }
}
