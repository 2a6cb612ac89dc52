package org.certune.app;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.certune.bounds.SampleSize;
import org.certune.core.loop.Guarantee;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "samples",
        description = "Prints the least number of scenarios that a guarantee needs.",
        footer = "%nExample: certune samples --epsilon 0.1 --delta 1e-4 --measures 2")
final class SamplesCommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Certune parent;

    @Option(
            names = "--epsilon",
            required = true,
            paramLabel = "E",
            description = "The share of scenarios that may break the promise.")
    private double epsilon;

    @Option(
            names = "--delta",
            required = true,
            paramLabel = "D",
            description = "The chance that the certificate is wrong.")
    private double delta;

    @Option(names = "--measures", required = true, paramLabel = "P", description = "How many measures hold together.")
    private int measures;

    @Option(names = "--bound", paramLabel = "union|binomial", description = "The inequality (default: binomial).")
    private Guarantee.Bound bound = Guarantee.Bound.BINOMIAL;

    @Override
    public Integer call() {
        Objects.requireNonNull(parent)
                .terminal()
                .out()
                .println(SampleSize.least(new Guarantee(epsilon, delta, bound), measures));
        return Certune.DONE;
    }
}
