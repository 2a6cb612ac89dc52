package org.certune.app.report;

import static j2html.TagCreator.div;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.app.report.Chart.Kind;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.engine.emulator.EmulatorTables.Names;
import org.certune.engine.plan.PlanResult;
import org.certune.engine.plan.PlanResult.Prospect;
import org.certune.engine.plan.Planner;
import org.certune.inputdesign.plan.Shortfall;
import org.certune.results.ResultTable;

/** The summary of {@code plan}, and its report: the operator's sheet. */
public final class PlanPage {
    /** The moves stand in this many tables side by side, so that they fit on one page. */
    private static final int COLUMNS = 3;

    private PlanPage() {}

    public static List<String> summary(PlanResult result) {
        List<String> lines = new ArrayList<>(List.of(headline(result) + "."));
        lines.addAll(outlook(result));
        lines.addAll(PlanAnswers.of(result));
        if (result.test().safe()) {
            lines.addAll(instructions(result));
            lines.add("The moves are in " + Planner.INPUT + ", and the operator's sheet is report.html.");
        }
        return lines;
    }

    public static Page of(PlanResult result) {
        Names names = result.names();
        Page page = new Page("Plant test", result.provenance());
        page.verdict(
                result.test().safe() ? result.worthRunning() ? Tone.MAIN : Tone.QUIET : Tone.BAD,
                headline(result),
                outlook(result));
        if (result.test().safe()) {
            page.list("Instructions", instructions(result));
            int each = (result.test().moves().size() + COLUMNS - 1) / COLUMNS;
            page.tables(IntStream.range(0, COLUMNS)
                    .mapToObj(column -> moves(
                            result,
                            names,
                            column * each,
                            Math.min(result.test().moves().size(), (column + 1) * each)))
                    .map(table -> div(table).withClass("moves"))
                    .toArray(DomContent[]::new));

            page.charts(
                    "What to expect",
                    "Nine readings in ten should lie in the band. The lines are the limits.",
                    result.test().covers().keySet().stream()
                            .map(name -> chart(result, names, name))
                            .toList());
            page.list("Why this test", PlanAnswers.of(result));
        }
        return page;
    }

    private static String headline(PlanResult result) {
        if (!result.test().safe()) {
            return "No safe test was found";
        }
        String test = (result.test().closedLoop() ? "closed" : "open") + "-loop test of "
                + result.test().moves().size() + " moves, lasting "
                + time(result, result.test().duration());
        return result.worthRunning()
                ? "Run this " + test
                : "No test is worth running: the best " + test + ", would improve the certificate by less than 5%";
    }

    private static List<String> outlook(PlanResult result) {
        if (!result.test().safe()) {
            return List.of(
                    "Even with small moves, only "
                            + Math.round(100 * result.test().keptLimits().orElse(0.0))
                            + "% of the plants that the log allows keep the limits."
                            + " Widen experiment.outputs, shorten experiment.duration, or check that the plant can rest at scenario.initial.");
        }
        List<String> lines = new ArrayList<>(result.outlook().stream()
                .map(prospect -> promise(result, prospect))
                .toList());
        result.test().shortfalls().forEach(end -> lines.add(shortfall(result, end)));
        if (!result.byLength().isEmpty()) {
            lines.add(byLength(result));
        } else if (result.test().keptLimits().isEmpty()) {
            lines.add(
                    "The log cannot show what an input does, so the moves are small, and neither the response nor the gain can be"
                            + " predicted. Watch the plant; then add this test's log, and plan again.");
        } else if (!result.outlook().get(result.outlook().size() - 1).certified()
                && result.test().shortfalls().isEmpty()) {
            lines.add(
                    "One test will probably not be enough. Add its log and plan again, since the next can safely be larger;"
                            + " or allow more in experiment, or ease the requirements.");
        }
        return lines;
    }

    private static String shortfall(PlanResult result, Shortfall end) {
        Interval limits = Objects.requireNonNull(result.test().limits().get(end.output()));
        return "The scenario needs " + result.names().heading(end.output())
                + (end.needed() > end.atLeast() ? " up to " : " down to ") + Numbers.brief(end.needed())
                + ". Within its limits, this test gets as far as about " + Numbers.brief(end.expected())
                + (Numbers.brief(end.atLeast()).equals(Numbers.brief(end.expected()))
                        ? ""
                        : ", and perhaps only " + Numbers.brief(end.atLeast()))
                + ". The forecast allows for that. "
                + (limits.contains(end.needed()) && end.narrows()
                        ? "Plan again after it: with its log, the next test can safely go further."
                        : "To go further, allow wider ranges or more time in experiment.");
    }

    private static String byLength(PlanResult result) {
        double shortest = result.byLength().get(0).duration();
        double whole = result.outlook().get(1).duration();
        return result.byLength().stream()
                        .map(other -> Numbers.brief(other.level()) + " after " + time(result, other.duration()))
                        .collect(Collectors.joining(
                                ", ", shortest < whole ? "Cut short or run twice: about " : "Run twice: about ", "."))
                + (shortest > whole / 4
                        ? " A shorter test would miss part of the scenario's range."
                        : result.outlook().get(0).certified() ? "" : " A shorter test may give no certificate.");
    }

    private static String time(PlanResult result, double time) {
        return Numbers.brief(time) + result.timeUnit().map(unit -> " " + unit).orElse("");
    }

    private static String timeHeading(PlanResult result) {
        return "Time (" + result.timeUnit().orElse("log's unit") + ")";
    }

    /** Where the log states no unit, the operator is told what the times are counted in. */
    private static String clock(PlanResult result) {
        return " Times count from the start"
                + (result.timeUnit().isPresent()
                        ? "."
                        : result.names()
                                .time()
                                .map(column -> ", in the unit of the log's column '" + column + "'.")
                                .orElse(", in the log's unit of time."));
    }

    private static String promise(PlanResult result, Prospect outlook) {
        boolean now = outlook.duration() == 0;
        String when = now ? "Now: " : "After " + time(result, outlook.duration()) + ": ";
        if (!outlook.certified()) {
            return when + (now ? "no certificate." : "probably no certificate.");
        }

        return when + outlook.costName() + " promised " + (now ? "" : "about ") + Numbers.brief(outlook.level())
                + (outlook.parameters().isEmpty() ? "" : ", with " + LoopWording.settings(outlook.parameters())) + ".";
    }

    private static List<String> instructions(PlanResult result) {
        Names names = result.names();
        String mode = result.test().closedLoop()
                ? "Keep the loop in automatic"
                        + (result.controller().isEmpty()
                                ? (result.test().keptLimits().isPresent() ? ", under the study's controller" : "")
                                : ", with " + LoopWording.settings(result.controller()))
                        + ", and move the set points."
                : "Put the loop in manual, and move the inputs.";
        List<String> aborts = result.test().limits().entrySet().stream()
                .filter(limit ->
                        result.test().closedLoop() || names.signals().outputs().contains(limit.getKey()))
                .flatMap(limit -> Stream.of(
                        Optional.of(limit.getValue().low())
                                .filter(Double::isFinite)
                                .map(low -> names.heading(limit.getKey()) + " falls below " + Numbers.brief(low)),
                        Optional.of(limit.getValue().high())
                                .filter(Double::isFinite)
                                .map(high -> names.heading(limit.getKey()) + " rises above " + Numbers.brief(high))))
                .flatMap(Optional::stream)
                .toList();
        return List.of(
                "Start with the plant steady at "
                        + result.test().start().entrySet().stream()
                                .map(entry -> names.heading(entry.getKey()) + " = " + Numbers.brief(entry.getValue()))
                                .collect(Collectors.joining(", "))
                        + ", and log every signal. " + mode + clock(result),
                "Abort, and go back to the start, if "
                        + aborts.stream().map(abort -> abort + ", or ").collect(Collectors.joining())
                        + (result.test().keptLimits().isPresent()
                                ? "a reading stays outside its band and is heading for a limit."
                                : "a reading goes where you would not let it.")
                        + " The log up to then is still of use.",
                result.replacesLog()
                        ? "Afterwards put this log in place of the old ones in data, and tune again."
                        : "Afterwards add the log to data.files, and tune again.");
    }

    private static DomContent moves(PlanResult result, Names names, int from, int to) {
        List<String> columns = result.test().moves().stream()
                .flatMap(move -> move.to().keySet().stream())
                .distinct()
                .toList();
        return Page.table(
                "Moves " + (from + 1) + " to " + to,
                Stream.concat(Stream.of(timeHeading(result)), columns.stream().map(names::heading))
                        .toList(),
                IntStream.range(from, to)
                        .mapToObj(result.test().moves()::get)
                        .map(move -> Stream.concat(
                                        Stream.of(Numbers.exact(move.time())),
                                        columns.stream()
                                                .map(name -> Optional.ofNullable(
                                                                move.to().get(name))
                                                        .map(Numbers::exact)
                                                        .orElse("")))
                                .toList())
                        .toList());
    }

    private static Chart chart(PlanResult result, Names names, String name) {
        ResultTable rows = result.expected().where("signal", name);
        Interval limits = Objects.requireNonNull(result.test().limits().get(name));
        double[] times = rows.numbers("time");
        return new Chart(names.full(name), timeHeading(result), "")
                .held(names.signals().inputs().contains(name))
                .band(Tone.MAIN, "90% band", times, rows.numbers("p05"), rows.numbers("p95"))
                .series(Kind.LINE, Tone.MAIN, "expected", times, rows.numbers("median"))
                .levels(
                        Tone.BAD,
                        "limits",
                        DoubleStream.of(limits.low(), limits.high())
                                .filter(Double::isFinite)
                                .toArray());
    }
}
