package org.certune.inputdesign;

import java.util.List;
import java.util.Map;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.design.DesignCriterion;
import org.certune.core.design.StateSpaceModel;
import org.certune.inputdesign.information.EstimatorOptions;

/** The sections of a study that say what is asked of an experiment, whatever its input. */
public record ExperimentOptions(
        @Help("The plant's equations, with the parameters to be estimated.") @Default("formula")
        StateSpaceModel model,

        @Help("What makes information good.") @Default("log-det")
        DesignCriterion criterion,

        @Help("Limits on the inputs and outputs.") @Default("{}")
        ExperimentLimits limits,

        @Help("How wrong the nominal parameters may be.") @Default("{}")
        ParameterRanges robust,

        @Help("What is known already.") @Default("{}") Earlier earlier,

        @Help("How the information is estimated.") @Default("{}")
        EstimatorOptions estimator) {
    public ExperimentOptions {
        InputException.require(!model.variables().inputs().isEmpty(), "model.inputs", "name at least one input");
    }

    /** The {@code earlier} section. */
    public record Earlier(
            @Help("CSV files with the inputs of experiments that were already made.")
            List<String> inputs,

            @Help("For a parameter, the standard deviation to which it is known.")
            Map<String, Double> standardDeviations) {
        public Earlier {
            standardDeviations.forEach((name, deviation) -> InputException.require(
                    deviation > 0 && Double.isFinite(1 / (deviation * deviation)),
                    "standardDeviations." + name,
                    "must be above 0"));
        }
    }
}
