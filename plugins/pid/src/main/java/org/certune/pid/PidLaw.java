package org.certune.pid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.certune.core.InputException;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Controller;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Status;

/** Independent loops, each on an input of its own. */
record PidLaw(Pid.Options options) implements ControlLaw {
    @Override
    public Controller start(Plant plant) {
        LoopController[] loops = connect(plant).toArray(LoopController[]::new);
        return (reading, inputs) -> {
            for (LoopController loop : loops) {
                loop.step(reading, inputs);
            }
            return Status.OK;
        };
    }

    @Override
    public List<String> describe(Plant plant) {
        return connect(plant).stream().flatMap(loop -> loop.describe().stream()).toList();
    }

    private List<LoopController> connect(Plant plant) {
        List<LoopController> loops = new ArrayList<>();
        options.loop().ifPresent(loop -> loops.add(new LoopController(loop, plant, "")));
        Map<String, String> drivers = new HashMap<>();
        options.loops().forEach((name, loop) -> {
            String prefix = "loops." + name + ".";
            String rival = drivers.put(loop.drive(), name);
            if (rival != null) {
                throw new InputException(
                        prefix + "drive",
                        "the loop '" + rival + "' already drives '" + loop.drive() + "'; give each loop its own input");
            }
            loops.add(new LoopController(loop, plant, prefix));
        });
        return loops;
    }
}
