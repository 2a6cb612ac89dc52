package org.certune.app;

import java.nio.file.Path;
import org.certune.core.Progress;
import org.certune.engine.fit.SimulationResult;
import org.certune.engine.fit.Simulator;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        description = "Predicts the outputs in open loop, with a band from 5%% to 95%%.",
        footer = "%nExample: certune simulate study.yaml --input plan.csv > prediction.csv")
final class SimulateCommand extends StudyCommand {
    @Option(
            names = "--input",
            required = true,
            paramLabel = "CSV",
            description =
                    "A column for each signal. Rows with outputs are history; from the first without, it runs free.")
    private Path input = Path.of("");

    /** A look at the plant should not displace a certificate, unless its JSON is asked for. */
    @Override
    int run(Engine engine, Study study) {
        Simulator simulator = engine.get(Simulator.class);
        SimulationResult prediction = simulator.simulate(withPrior(engine, study), input);
        ((ConsoleProgress) engine.get(Progress.class)).close();
        if (printsJson()) {
            terminal().out().print(simulator.publish(prediction).json());
            return Certune.DONE;
        }
        if (simulator.mayPublish()) {
            simulator.publish(prediction);
        }
        terminal().out().print(prediction.table());
        return Certune.DONE;
    }
}
