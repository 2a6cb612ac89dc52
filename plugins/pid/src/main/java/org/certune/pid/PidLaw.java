package org.certune.pid;

import java.util.List;
import java.util.Optional;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Controller;
import org.certune.core.loop.LinearLaw;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Status;

/** PID loops, each on an input of its own or on another's set point. */
record PidLaw(Pid.Options options) implements ControlLaw {
    @Override
    public Controller start(Plant plant) {
        LoopController[] loops =
                Wiring.connect(options, plant).stream().map(LoopController::new).toArray(LoopController[]::new);
        double[] applied = new double[plant.limits().size()];
        return (reading, inputs) -> {
            System.arraycopy(inputs, 0, applied, 0, applied.length);
            for (LoopController loop : loops) {
                loop.step(reading, applied, inputs);
            }
            return Status.OK;
        };
    }

    @Override
    public List<String> describe(Plant plant) {
        return Wiring.connect(options, plant).stream()
                .flatMap(block -> new Description(block, plant.signals()).lines().stream())
                .toList();
    }

    @Override
    public Optional<LinearLaw> linear(Plant plant, double[] point) {
        return Optional.of(Linearization.of(Wiring.connect(options, plant), plant.signals(), point));
    }
}
