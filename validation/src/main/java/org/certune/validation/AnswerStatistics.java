package org.certune.validation;

import static org.certune.numerics.Vectors.rms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.plant.Log;
import org.certune.numerics.Statistics;
import org.certune.validation.Innovations.Sensitivities;
import org.certune.validation.Objection.WrongAnswer.Cause;

/**
 * Score tests of one output's answer to one input: how much of the one-step errors a plant would explain that has play,
 * or a curve, or another gain and dead time from some  row on.
 *
 * @param everyRow the {@code innovations} before any averaging
 */
record AnswerStatistics(Log log, int output, int input, Innovations innovations, Innovations everyRow) {
    private static final MisfitPolicy POLICY = MisfitPolicy.DEFAULT;
    /** A change is looked for at the edges of this many equal parts. One in the first quarter leaves a model of the present plant. */
    private static final int PARTS = 20;

    /** The least p·(1 − p) that is divided by, lest a change at the very end of the moves count as a vast one. */
    private static final double LEAST_BALANCE = 0.1;

    private record Split(int row, Projection change) {}

    List<Discrepancy> all() {
        return List.of(change(), shape(Cause.DIRECTION, own().play()), shape(Cause.LEVEL, own().curve()));
    }

    private Discrepancy shape(Cause cause, double[] direction) {
        double[] sizes = innovations.each(Projection.onto(List.of(direction), linear())::size);
        double share = sizes[0] / rms(own().gain());
        return Discrepancy.of(
                innovations.relative(sizes),
                matters(share, cause == Cause.DIRECTION ? POLICY.play() : POLICY.answer()),
                new Objection.WrongAnswer(
                        log.signals().outputs().get(output),
                        log.signals().inputs().get(input),
                        cause,
                        share));
    }

    private Discrepancy change() {
        List<Split> splits = splits(innovations.rows()).mapToObj(this::split).toList();
        double[] sizes = innovations.each(errors -> Statistics.max(splits, split -> split.change.size(errors)));
        int row = splits.get(Statistics.argMin(
                        splits.size(),
                        i -> -splits.get(i).change.size(innovations.errors()[0])))
                .row;
        // A change by g in the share p of the answer's energy explains g·√(p·(1 − p)) of the answer.
        double answer = rms(own().gain());
        double later = Math.pow(rms(from(row, own().gain())) / answer, 2);
        LastingChange lasting =
                new LastingChange(everyRow.errors()[0], everyRow.sensitivities().get(input));
        double share = sizes[0] / answer / Math.sqrt(Math.max(later * (1 - later), LEAST_BALANCE));
        return Discrepancy.of(
                innovations.relative(sizes),
                matters(
                        Math.min(share, lasting.share(row * lasting.errors().length / innovations.rows())),
                        POLICY.answer()),
                changeAt(log, output, input, innovations.positions(), row, share));
    }

    /** The rows at which a change is looked for. */
    static IntStream splits(int rows) {
        return IntStream.rangeClosed(PARTS / 4, PARTS - 2).map(edge -> rows * edge / PARTS);
    }

    /** Another load after the split is no change of the plant, and nor is what play or a curve would explain. */
    private Split split(int row) {
        List<double[]> known = new ArrayList<>(linear());
        known.addAll(List.of(own().play(), own().curve(), from(row, own().offset())));
        return new Split(row, Projection.onto(from(row, List.of(own().gain(), own().delay())), known));
    }

    /** An input that this output hardly answers has no answer to get wrong. */
    private boolean matters(double share, double least) {
        return share > least && rms(own().gain()) > rms(innovations.errors()[0]);
    }

    /** A change that is found within two parts of the start of a run is laid to that. */
    static Objection changeAt(Log log, int output, int input, int[] positions, int row, double share) {
        int near = 2 * (positions[positions.length - 1] - positions[0]) / PARTS;
        int run = 0;
        int since = positions[row];
        while (run + 1 < log.runs().size()
                && since
                        > log.runs().get(run)[0].length
                                - Math.min(near, log.runs().get(run)[0].length / 2)) {
            since -= log.runs().get(run++)[0].length;
        }
        return new Objection.PlantChanged(
                log.signals().outputs().get(output),
                log.signals().inputs().get(input),
                run + 1,
                run > 0 && since < near ? 0 : since * log.period(),
                share);
    }

    private List<double[]> linear() {
        return innovations.sensitivities().stream()
                .flatMap(each -> Stream.of(each.gain(), each.delay(), each.offset()))
                .toList();
    }

    private Sensitivities own() {
        return innovations.sensitivities().get(input);
    }

    static List<double[]> from(int split, List<double[]> columns) {
        return columns.stream().map(column -> from(split, column)).toList();
    }

    static double[] from(int split, double[] values) {
        double[] later = values.clone();
        Arrays.fill(later, 0, split, 0);
        return later;
    }
}
