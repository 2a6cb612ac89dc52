package org.certune.inputdesign.estimation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.plant.PriorPlant;
import org.certune.core.plant.PriorPlantProvider;
import org.certune.core.plant.Signals;
import org.certune.inputdesign.filter.SigmaPointFilter;

/** Supplies a prior plant model of {@code type: estimated}. */
@Help("A state-space model. Without one of its own it is the study's model, estimated from the study's data.")
public final class EstimatedPrior implements PriorPlantProvider<EstimatedPrior.Options> {
    public static final String ID = "estimated";

    public record Options(
            @Help("The model, written as in a study of input design.")
            Optional<StateSpaceModel> model,

            @Help("Values that replace the model's nominal ones.")
            Map<String, Double> parameters) {}

    /**
     * Whether an estimated model is of use as a prior, which sees only the present signals.
     *
     * @param samples the model's steps in one row of the log
     */
    public static boolean helps(StateSpaceModel model, ModelFit fit, MeasuredRun run, int samples) {
        List<String> measured = fit.residuals().stream().map(Residuals::output).toList();
        // A model that is not Gaussian is refused when the prior is made.
        return !SigmaPointFilter.suits(model)
                || OutputStep.of(
                                model,
                                fit.values(),
                                new Signals(measured, model.variables().inputs(), List.of()),
                                samples)
                        .foretells(run, measured.size());
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public PriorPlant create(Options options) {
        StateSpaceModel model = options.model()
                .orElseThrow(() -> new InputException("model", "give the study a model section to estimate"));
        InputException.require(
                SigmaPointFilter.suits(model), "model", "a prior needs a model whose noises are Gaussian");

        double[] values = model.variables().nominal();
        options.parameters().forEach((name, value) -> values[model.variables().parameter(name, "parameters")] = value);
        return (signals, period) -> OutputStep.of(model, values, signals, MeasuredRun.samplesPerRow(model, period));
    }
}
