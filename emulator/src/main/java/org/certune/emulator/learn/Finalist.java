package org.certune.emulator.learn;

import java.util.function.Function;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.Series;

/**
 * A way of modelling one output.
 *
 * @param model as fitted to the whole log
 * @param refit fits a part of the log, with the same structure and hyperparameters
 */
public record Finalist(OutputModel model, Function<Series, OutputModel> refit) {}
