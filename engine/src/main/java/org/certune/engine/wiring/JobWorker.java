package org.certune.engine.wiring;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.certune.core.Workers;
import org.certune.core.design.StateSpaceModel;
import org.certune.engine.design.Designer;
import org.certune.engine.emulator.EmulatorSection;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.remote.JobContext;
import org.certune.engine.remote.RemoteTask;
import org.certune.engine.tune.LoopSimulator;
import org.certune.host.study.Study;
import org.certune.problem.LoopJob;
import org.certune.results.Json;
import org.certune.sampling.ClosedLoop;
import org.certune.sampling.LocalRunner;

/** Runs the {@link org.certune.core.RemoteJob}s of one context, in a process of a cluster. Any thread may call. */
public final class JobWorker {
    private final Supplier<LoopSimulator> simulator;
    private final Supplier<StateSpaceModel> model;

    /** The plugin jars are written below {@code scratch}, and must be those that the sender loaded. */
    public JobWorker(String context, Path scratch) throws IOException {
        JobContext sent = JobContext.parse(context);
        Study study = sent.unpack(scratch);
        simulator = Suppliers.memoize(() -> {
            JobContext.LoggedPlant fit = sent.fit().orElseThrow();
            return LoopSimulator.prepare(
                    LoopJob.of(study),
                    fit.log(),
                    log -> Fitted.restore(EmulatorSection.of(study), log, fit.emulator()),
                    Workers.SERIAL);
        });
        model = Suppliers.memoize(() -> Designer.model(study));
    }

    /** Runs pieces {@code first} to {@code first + count - 1} on the caller's thread, and answers for the job's reader. */
    public String run(String task, int first, int count) {
        RemoteTask<?> asked = Json.MAPPER.readValue(task, RemoteTask.class);
        if (asked instanceof RemoteTask.ScenarioTask design) {
            ClosedLoop loop = simulator.get().loop(design.point(), design.seed(), design.order());
            return Json.compact(LocalRunner.run(loop, first, count, Workers.SERIAL));
        }
        return Json.compact(((RemoteTask.ReplicateTask) asked).job().run(model.get(), first, first + count));
    }
}
