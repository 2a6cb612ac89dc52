package org.certune.validation;

import static org.certune.numerics.Vectors.rms;

import java.util.Arrays;
import java.util.List;
import org.certune.numerics.Columns;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Span;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.validation.Innovations.Sensitivities;

/** Tells a change of the plant, which lasts, from a misfit to one event, such as a tank's first overflow. */
record LastingChange(double[] errors, Sensitivities input) {

    /**
     * The least share of the answer by which either half of the rows before {@code split} differs from either half of
     * those after it, in the way that the wholes differ.
     */
    double share(int split) {
        Span before = new Span(0, split);
        Span after = new Span(split, errors.length);
        double[] whole = difference(before, after);
        return halves(before).stream()
                .flatMap(early -> halves(after).stream().map(late -> difference(early, late)))
                .mapToDouble(
                        part -> Vectors.dot(part, whole, 0, part.length) / part.length / rms(whole) / rms(input.gain()))
                .min()
                .orElseThrow();
    }

    /** Each has half of the answer's energy, so that neither is without a move. */
    private List<Span> halves(Span rows) {
        double[] gain = input.gain();
        double left = Statistics.sum(rows.length(), i -> gain[rows.from() + i] * gain[rows.from() + i]) / 2;
        int middle = rows.from();
        for (; left > 0 && middle < rows.to(); middle++) {
            left -= gain[middle] * gain[middle];
        }
        return List.of(new Span(rows.from(), middle), new Span(middle, rows.to()));
    }

    /** What the gain and dead time of the later rows would add to every prediction, over those of the earlier. */
    private double[] difference(Span earlier, Span later) {
        double[] first = fitted(earlier);
        double[] second = fitted(later);
        return Tabulate.values(
                errors.length,
                row -> (second[0] - first[0]) * input.gain()[row] + (second[1] - first[1]) * input.delay()[row]);
    }

    private double[] fitted(Span rows) {
        double[][] columns = {input.gain(), input.delay(), input.offset()};
        return LeastSquares.of(
                Columns.slice(columns, rows.from(), rows.to()), Arrays.copyOfRange(errors, rows.from(), rows.to()));
    }
}
