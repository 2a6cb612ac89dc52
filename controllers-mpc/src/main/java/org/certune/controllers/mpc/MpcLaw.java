package org.certune.controllers.mpc;

import java.util.ArrayList;
import java.util.List;
import org.certune.core.Numbers;
import org.certune.core.loop.BatchControlLaw;
import org.certune.core.loop.BatchController;
import org.certune.core.loop.Plant;

/** An MPC with its settings fixed. */
record MpcLaw(MpcOptions options) implements BatchControlLaw {
    @Override
    public BatchController start(Plant plant, int lanes) {
        return new MpcController(
                new Formulation(options, plant), plant.dynamics().mean(), lanes);
    }

    @Override
    public int preview() {
        return options.preview() ? options.horizon() : 0;
    }

    @Override
    public List<String> describe(Plant plant) {
        Formulation formulation = new Formulation(options, plant);
        List<String> lines = new ArrayList<>();
        lines.add(
                "Nonlinear MPC on the emulator's mean: every %s units of time it predicts %s steps, plans %s moves and applies the first."
                        .formatted(Numbers.exact(plant.period()), options.horizon(), options.moves()));
        lines.add(
                "Cost: the sum over the horizon of weight * (output - set point)^2, times %s at the last step, of weight * %s^2 and of move weight * (change of input)^2."
                        .formatted(
                                Numbers.exact(options.terminalFactor()),
                                options.offsetFree() ? "(input - input last applied)" : "input"));
        for (Formulation.Goal goal : formulation.goals) {
            lines.add("Output %s: weight %s; soft limits after back-off %s to %s."
                    .formatted(
                            plant.signals().outputs().get(goal.output()),
                            Numbers.exact(goal.weight()),
                            Numbers.exact(goal.low()),
                            Numbers.exact(goal.high())));
        }
        for (Formulation.Drive drive : formulation.drives) {
            lines.add("Input %s: weight %s; move weight %s; limits %s to %s; largest change in a step %s."
                    .formatted(
                            plant.signals().all().get(drive.signal()),
                            Numbers.exact(drive.weight()),
                            Numbers.exact(drive.moveWeight()),
                            Numbers.exact(drive.limits().low()),
                            Numbers.exact(drive.limits().high()),
                            Numbers.exact(drive.largestMove())));
        }
        lines.add(
                options.preview()
                        ? "It sees the set points over its horizon, and holds measured disturbances at their present values."
                        : "It holds set points and measured disturbances at their present values over its horizon.");
        if (options.offsetFree()) {
            lines.add(
                    "Offset-free: each predicted step is corrected by the one-step prediction error, smoothed with the gain %s."
                            .formatted(Numbers.exact(options.offsetGain())));
        }
        return lines;
    }
}
