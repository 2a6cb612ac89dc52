package org.certune.host;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.certune.core.Workers;

/** Workers on a pool of their own. */
public final class Threads implements Workers, AutoCloseable {
    private final ForkJoinPool pool;

    public Threads(int count) {
        pool = new ForkJoinPool(count);
    }

    @Override
    public <T> List<T> map(int count, IntFunction<T> task) {
        if (count <= 1 || pool.getParallelism() == 1) {
            return SERIAL.map(count, task);
        }
        List<ForkJoinTask<Supplier<T>>> jobs = IntStream.range(0, count)
                .mapToObj(i -> ForkJoinTask.adapt(() -> attempt(task, i)))
                .toList();
        Runnable all = () -> ForkJoinTask.invokeAll(jobs);
        if (pool.equals(ForkJoinTask.getPool())) {
            all.run();
        } else {
            pool.submit(all).join();
        }
        return jobs.stream().map(job -> job.join().get()).toList();
    }

    /** A fault is thrown again on the caller's thread, since the pool would rebuild it without its message and key. */
    private static <T> Supplier<T> attempt(IntFunction<T> task, int index) {
        try {
            T result = task.apply(index);
            return () -> result;
        } catch (RuntimeException | Error fault) {
            return () -> {
                throw fault;
            };
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
