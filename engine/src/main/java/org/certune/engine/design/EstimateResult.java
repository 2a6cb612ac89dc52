package org.certune.engine.design;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.engine.result.Provenance;
import org.certune.inputdesign.estimation.FitReport;
import org.certune.inputdesign.estimation.ModelFit;
import org.certune.inputdesign.estimation.NextExperiment;
import org.certune.inputdesign.estimation.Residuals;
import org.certune.results.ResultTable;

/**
 * What the estimate command found.
 *
 * @param table has each output's readings, with all the experiments end to end
 */
public record EstimateResult(
        @JsonUnwrapped FitReport fit,
        Provenance provenance,
        @JsonIgnore ResultTable table) {
    /** One parameter and one reading, all zero. */
    public static EstimateResult blank() {
        double[] zero = {0};
        var estimates = List.of(new ModelFit.ParameterEstimate("", 0, 0, new Interval(0, 0), false));
        double[][] matrix = {zero};
        return of(
                new ModelFit(
                        estimates,
                        matrix,
                        new NextExperiment(estimates, matrix, matrix),
                        0,
                        "",
                        List.of(new Residuals("", zero, zero, zero, zero)),
                        List.of()),
                1,
                new Provenance("", 0, "", List.of(), "", Optional.of("")));
    }

    static EstimateResult of(ModelFit fit, double sampleTime, Provenance provenance) {
        ResultTable table = ResultTable.of(
                List.of("output", "time", "measured", "simulated", "predicted", "standardised"),
                fit.residuals().stream()
                        .flatMap(own -> IntStream.range(0, own.measured().length)
                                .mapToObj(row -> List.of(
                                        own.output(),
                                        row * sampleTime,
                                        own.measured()[row],
                                        own.simulated()[row],
                                        own.predicted()[row],
                                        own.standardised()[row]))));
        return new EstimateResult(FitReport.of(fit), provenance, table);
    }
}
