package org.certune.validation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Workers;
import org.certune.core.plant.Log;
import org.certune.core.plant.Predictor;
import org.certune.numerics.Tabulate;

/**
 * The posterior predictive check: could the emulator have written this log? Each statistic of the one-step errors is
 * standardised over the log and its replicas, and each of those is scored by its largest. The log is suspect only if it
 * outscores every replica. If the emulator is right they are exchangeable, so that happens to 1 log in 200, whatever
 * the number of statistics. A long log shows any slight misfit, so the excess must also be large enough to matter.
 */
final class PredictiveCheck {
    private static final int FEWEST_ROWS = 80;
    /** Answers are also tested on this many averages of rows, since a fit may take a wrong answer for a drifting load. */
    private static final int AVERAGES = 60;

    private static final int REPLICAS = 199;
    /** Most logs are cleared by this many, at a fifth of the cost. */
    private static final int PILOTS = 39;

    private PredictiveCheck() {}

    /** At most one objection for each output. */
    static List<Objection> of(Predictor plant, Log log, Workers workers) {
        List<Innovations> pilots = Innovations.of(plant, log, PILOTS, workers);
        int[] outputs =
                Tabulate.indices(pilots.size(), output -> pilots.get(output).rows() >= FEWEST_ROWS);
        boolean suspect =
                workers.map(outputs.length, i -> discrepancies(log, outputs[i], pilots.get(outputs[i]))).stream()
                        .flatMap(List::stream)
                        .anyMatch(each -> each.objection().isPresent() && each.score() >= each.replicasBest());
        List<Innovations> replicas = suspect ? Innovations.of(plant, log, REPLICAS, workers) : List.of();
        return IntStream.of(outputs)
                .mapToObj(output -> SwitchedFit.of(log, output, pilots.get(output))
                        .objection(plant.memory())
                        .or(() -> suspect
                                ? objection(discrepancies(log, output, replicas.get(output)))
                                : Optional.empty()))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The likeliest cause is first. A wrong answer to an input also swells the noise's statistics, so it leads. */
    private static List<Discrepancy> discrepancies(Log log, int output, Innovations innovations) {
        Stream<Discrepancy> answers = Stream.of(innovations, innovations.averaged(innovations.rows() / AVERAGES))
                .flatMap(rows -> IntStream.range(0, log.signals().inputs().size())
                        .mapToObj(input -> new AnswerStatistics(log, output, input, rows, innovations)))
                .flatMap(statistics -> statistics.all().stream());
        return Stream.of(
                        answers,
                        new NoiseStatistics(log.signals().outputs().get(output), innovations, log.period())
                                .all().stream())
                .flatMap(kind -> kind.sorted(
                        Comparator.comparingDouble(Discrepancy::score).reversed()))
                .toList();
    }

    private static Optional<Objection> objection(List<Discrepancy> all) {
        double bar = all.stream().mapToDouble(Discrepancy::replicasBest).max().orElseThrow();
        return all.stream()
                .filter(each -> each.score() > bar)
                .flatMap(each -> each.objection().stream())
                .findFirst();
    }
}
