package org.certune.engine.tune;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.certune.core.RemoteJob;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Simulation;

/** A simulation whose batches in this process go through {@code local}. A cluster runs the original. */
record InterceptedSimulation(Simulation local, Optional<RemoteJob<Outcomes>> remote) implements Simulation {
    /** Reports how many scenarios have finished. */
    static Simulation counted(Simulation original, IntConsumer finished) {
        AtomicInteger done = new AtomicInteger();
        Simulation local = (first, count) -> {
            Outcomes outcomes = original.run(first, count);
            finished.accept(done.addAndGet(count));
            return outcomes;
        };
        return new InterceptedSimulation(local, original.remote());
    }

    /** Runs each batch once, so that a longer run costs only the scenarios that it adds. */
    static Simulation remembered(Simulation original) {
        Map<List<Integer>, Outcomes> batches = new ConcurrentHashMap<>();
        Simulation local = (first, count) -> {
            Outcomes known = batches.get(List.of(first, count));
            Outcomes outcomes = known == null ? original.run(first, count) : known;
            batches.put(List.of(first, count), outcomes);
            return outcomes;
        };
        return new InterceptedSimulation(local, original.remote());
    }

    @Override
    public Outcomes run(int first, int count) {
        return local.run(first, count);
    }
}
