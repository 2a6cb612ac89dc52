package org.certune.engine.remote;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.certune.core.RemoteJob;
import org.certune.core.Seed;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.ScenarioRunner;
import org.certune.inputdesign.information.Replicate;
import org.certune.inputdesign.information.ReplicateJob;
import org.certune.results.Json;
import org.certune.sampling.ScenarioOrder;

/** What a worker is asked to do within a {@link JobContext}, and the type {@code T} of its answer. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
public sealed interface RemoteTask<T> {
    Class<T> answer();

    default RemoteJob<T> within(Supplier<String> context) {
        return new RemoteJob<>(context, Json.compact(this), text -> Json.MAPPER.readValue(text, answer()));
    }

    /** The scenarios of the design at {@code point}. */
    record ScenarioTask(double[] point, Seed seed, ScenarioOrder order) implements RemoteTask<Outcomes> {
        @Override
        public Class<Outcomes> answer() {
            return Outcomes.class;
        }
    }

    /** The simulated experiments of input design, under one signal. */
    record ReplicateTask(ReplicateJob job) implements RemoteTask<Replicate[]> {
        @Override
        public Class<Replicate[]> answer() {
            return Replicate[].class;
        }

        /** Offers each job to {@code runner}, and leaves those that it declines to {@code local}. */
        public static ReplicateJob.Runner runner(
                ScenarioRunner runner, Supplier<String> context, ReplicateJob.Runner local) {
            return (job, from, to) -> runner.runRemotely(new ReplicateTask(job).within(context), from, to - from)
                    .<List<Replicate>>map(
                            parts -> parts.stream().flatMap(Stream::of).toList())
                    .orElseGet(() -> local.run(job, from, to));
        }
    }
}
