package org.certune.app;

import java.io.IOException;
import java.io.PrintWriter;
import org.certune.core.Progress;
import org.certune.engine.control.Deployments;
import org.certune.engine.wiring.Engine;
import org.certune.runtime.ControlStream;
import org.certune.runtime.LineReader;
import org.certune.runtime.LiveController;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "control",
        description = "Runs a certified controller, line by line: CSV rows of readings in, rows of inputs out.",
        footer = "%nExample: printf 'x1,x2,x1.setpoint\\n-7.5,-4.5,10\\n' | certune control study-result")
final class ControlCommand extends EngineCommand {
    @Mixin
    private CertifiedFolder folder = new CertifiedFolder();

    @Option(names = "--status", description = "Adds a last column: ok, outside, manual, held or failed.")
    private boolean status;

    @ArgGroup(exclusive = false, heading = "%nOn a plant, over OPC UA or a plugin's connection:%n")
    private @Nullable ConnectOptions plant;

    @Override
    boolean needsConnections() {
        return plant != null;
    }

    @Override
    int run(Engine engine) throws IOException {
        LiveController controller = engine.get(Deployments.class).open(folder.path, folder.point());
        controller.warmUp();
        PrintWriter out = terminal().out();
        if (plant != null) {
            return plant.run(engine, controller, out);
        }
        ControlStream stream = null;
        LineReader lines = new LineReader(terminal().in());
        long number = 0;
        // checkError flushes each answer, and ends the run once nobody is listening.
        for (String line; !out.checkError() && (line = lines.next()) != null; ) {
            number++;
            if (stream != null) {
                out.println(stream.answer(line, number));
            } else if (line.isBlank()) {
                out.println();
            } else {
                stream = new ControlStream(controller, line, status, engine.get(Progress.class));
                out.println(stream.inputNames());
            }
        }
        return Certune.DONE;
    }
}
