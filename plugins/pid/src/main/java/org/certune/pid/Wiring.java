package org.certune.pid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.loop.Plant;
import org.certune.core.plant.Signals;

/** Connects loops to a plant and to each other, and refuses what does not fit. */
final class Wiring {
    private static final String SETPOINT = ".setpoint";

    /** A loop, and how the keys of its options begin. */
    private record Named(String prefix, Loop loop) {}

    private final Plant plant;
    private final Signals signals;
    private final List<Named> loops = new ArrayList<>();
    private final Map<String, Named> drivers = new HashMap<>();
    private final Set<String> connected = new HashSet<>();

    private Wiring(Pid.Options options, Plant plant) {
        this.plant = plant;
        signals = plant.signals();
        options.loop().ifPresent(loop -> loops.add(new Named("", loop)));
        options.loops().forEach((name, loop) -> loops.add(new Named("loops." + name + ".", loop)));
        for (Named named : loops) {
            String drive = named.loop.drive();
            if (drivers.put(drive, named) != null) {
                throw new InputException(
                        named.prefix + "drive", "another loop already drives '" + drive + "'; give each loop its own");
            }
        }
    }

    /** The loops that move inputs; the others are their masters. */
    static List<Block> connect(Pid.Options options, Plant plant) {
        return new Wiring(options, plant).connect();
    }

    private List<Block> connect() {
        List<Block> blocks = new ArrayList<>();
        for (Named named : loops) {
            if (!isSetpoint(named.loop.drive())) {
                int input = signals.input(named.loop.drive(), named.prefix + "drive");
                blocks.add(block(named, input, plant.limits().get(input)));
            }
        }
        for (Named named : loops) {
            InputException.require(
                    connected.contains(named.prefix),
                    named.prefix + "drive",
                    "no loop takes this set point to an input; under loops, add one that measures '"
                            + owner(named.loop.drive()) + "' and drives an input");
        }
        return blocks;
    }

    private Block block(Named named, int input, Interval limits) {
        Loop loop = named.loop;
        String prefix = named.prefix;
        if (!connected.add(prefix)) {
            throw new InputException(
                    prefix + "drive",
                    "several loops measure '" + owner(loop.drive()) + "'; a cascade has one inner loop");
        }
        Optional<Named> master = Optional.ofNullable(drivers.get(loop.measure() + SETPOINT))
                .filter(driver -> isSetpoint(driver.loop.drive()));
        InputException.require(
                master.isPresent() || loop.setpointLimits().isEmpty(),
                prefix + "setpointLimits",
                "only the inner loop of a cascade has them; no loop drives " + loop.measure() + SETPOINT);
        int output = master.isPresent() ? innerOutput(named) : plant.trackedOutput(loop.measure(), prefix + "measure");
        InputException.require(
                !loop.decoupling().containsKey(loop.drive()),
                prefix + "decoupling." + loop.drive(),
                "this is the loop's own input; name the inputs of the other loops");
        Optional<String> followed = loop.schedule().map(Schedule::signal);
        return new Block(
                loop,
                master.map(
                        outer -> block(outer, Block.NONE, loop.setpointLimits().orElse(Interval.UNBOUNDED))),
                output,
                input,
                limits,
                loop.inSettingsUnit(plant.period()),
                byPlace(
                        loop.feedforward(),
                        signals.disturbances(),
                        name -> signals.disturbance(name, prefix + "feedforward." + name)),
                byPlace(
                        loop.decoupling(),
                        signals.inputs(),
                        name -> signals.input(name, prefix + "decoupling." + name)),
                GainTable.of(loop),
                followed.map(name -> followed(name, prefix + "schedule.signal")).orElse(Block.NONE),
                followed.filter(this::isSetpoint).isPresent());
    }

    private int innerOutput(Named inner) {
        String name = inner.loop.measure();
        int output = signals.output(name, inner.prefix + "measure");
        InputException.require(
                !plant.tracked().contains(output),
                inner.prefix + "measure",
                "the outer loop gives '" + name + "' its set point; remove it from scenario.setpoints");
        return output;
    }

    private int followed(String name, String key) {
        return isSetpoint(name) ? plant.trackedOutput(owner(name), key) : signals.signal(name, key);
    }

    private boolean isSetpoint(String name) {
        return name.endsWith(SETPOINT) && !signals.all().contains(name);
    }

    private static String owner(String setpoint) {
        return setpoint.endsWith(SETPOINT) ? setpoint.substring(0, setpoint.length() - SETPOINT.length()) : setpoint;
    }

    private static double[] byPlace(Map<String, Double> gains, List<String> names, Function<String, Integer> place) {
        double[] placed = new double[names.size()];
        gains.forEach((name, gain) -> placed[place.apply(name)] = gain);
        return placed;
    }
}
