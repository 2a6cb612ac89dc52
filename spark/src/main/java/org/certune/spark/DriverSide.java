package org.certune.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.certune.core.Cluster;
import org.certune.core.InputException;
import org.certune.core.Recipe;
import org.certune.core.Workers;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.ScenarioRunner;
import org.certune.core.loop.Simulation;
import org.certune.sampling.LocalRunner;

/**
 * Turns recipes into Spark jobs. A piece depends on its number alone, so Spark may run a lost task again anywhere. It
 * joins the cluster only when there is work, since executors bind the same study and a faulty one is refused first.
 */
final class DriverSide implements ScenarioRunner, Cluster {
    /** The most pieces in a task, which is what a lost executor costs. */
    private static final int LARGEST_PART = 2000;
    /** The most pieces in a job, whose answers the driver holds as text. */
    private static final int LARGEST_JOB = 500_000;

    private final Map<String, Broadcast<String>> sent = new ConcurrentHashMap<>();

    @Override
    public Outcomes run(Simulation simulation, int count, Workers workers) {
        return simulation
                .recipe()
                .map(recipe -> Outcomes.join(run(recipe, 0, count)))
                .orElseGet(() -> LocalRunner.run(simulation, 0, count, workers));
    }

    @Override
    public <T> List<T> run(Recipe<T> recipe, int first, int count) {
        List<T> results = new ArrayList<>();
        try {
            for (int done = 0; done < count; done += LARGEST_JOB) {
                job(recipe, first + done, Math.min(LARGEST_JOB, count - done))
                        .forEach(answer -> results.add(recipe.reader().apply(answer)));
            }
        } catch (SparkException fault) {
            String cause =
                    String.valueOf(fault.getMessage()).lines().findFirst().orElse("");
            throw new InputException("runner", "Spark gave up; see its log, or use runner: local. " + cause);
        }
        return results;
    }

    /** Scala throws checked exceptions without declaring them. */
    private List<String> job(Recipe<?> recipe, int first, int count) throws SparkException {
        JavaSparkContext spark = JavaSparkContext.fromSparkContext(SparkContext.getOrCreate());
        Broadcast<String> shared = sent.computeIfAbsent(recipe.shared().get(), spark::broadcast);
        int size = Math.min(LARGEST_PART, (count - 1) / spark.defaultParallelism() + 1);
        List<int[]> ranges = IntStream.iterate(0, done -> done < count, done -> done + size)
                .mapToObj(done -> new int[] {first + done, Math.min(size, count - done)})
                .toList();
        return spark.parallelize(ranges, ranges.size())
                .map(new Part(shared, recipe.task()))
                .collect();
    }
}
