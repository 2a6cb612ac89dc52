package org.certune.controllers.mpc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.certune.core.Numbers;
import org.certune.core.loop.BatchControlLaw;
import org.certune.core.loop.BatchController;
import org.certune.core.loop.LinearLaw;
import org.certune.core.loop.Plant;
import org.certune.core.plant.NoiseModel;
import org.certune.core.plant.Signals;

/** An MPC with its settings fixed. */
record MpcLaw(MpcOptions options) implements BatchControlLaw {
    @Override
    public BatchController start(Plant plant, int lanes) {
        return new MpcController(
                new Formulation(options, plant), plant.dynamics().mean(), lanes);
    }

    @Override
    public boolean usesMeanOnly() {
        return true;
    }

    @Override
    public int preview() {
        return options.preview() ? options.horizon() : 0;
    }

    @Override
    public boolean ridesThrough() {
        return options.filters();
    }

    /** Empty where an output rests on or beyond a limit, since the limit and not the cost then sets the inputs. */
    @Override
    public Optional<LinearLaw> linear(Plant plant, double[] point) {
        Formulation formulation = new Formulation(options, plant);
        boolean free = Arrays.stream(formulation.limited).allMatch(goal -> goal.leavesFree(point[goal.output()]));
        return free ? new UnconstrainedLaw(formulation, plant.dynamics(), point).law() : Optional.empty();
    }

    @Override
    public List<String> describe(Plant plant) {
        Formulation formulation = new Formulation(options, plant);
        List<String> lines = new ArrayList<>();
        lines.add(
                "Nonlinear MPC on the emulator's mean: with a period of %s, it predicts %s steps, plans %s moves and applies the first."
                        .formatted(Numbers.exact(plant.period()), options.horizon(), options.moves()));
        lines.add(
                "Cost: the sum over the horizon of weight * (output - set point)^2, times %s at the last step, of weight * %s^2 and of move weight * (change of input)^2."
                        .formatted(
                                Numbers.exact(options.terminalFactor()),
                                options.offsetFree() ? "(input - input last applied)" : "input"));
        Arrays.stream(formulation.goals)
                .map(goal -> describe(goal, plant.signals()))
                .forEach(lines::add);
        Arrays.stream(formulation.drives)
                .map(drive -> describe(drive, plant.signals()))
                .forEach(lines::add);
        lines.add(
                options.preview()
                        ? "It sees the set points over its horizon, and holds measured disturbances at their present values."
                        : "It holds set points and measured disturbances at their present values over its horizon.");
        if (options.filters()) {
            lines.add(
                    "A Kalman filter for each output estimates its true value and its load, which %s; the gain on loads is %s. It bridges up to %s missing readings."
                            .formatted(
                                    options.offsetFree() ? "lasts, so that no offset is left" : "fades",
                                    Numbers.exact(options.offsetGain()),
                                    options.horizon()));
            Arrays.stream(formulation.estimated)
                    .mapToObj(output -> describe(
                            formulation.noise[output], plant.signals().outputs().get(output)))
                    .forEach(lines::add);
        } else if (options.offsetFree()) {
            lines.add(
                    "Offset-free: each predicted step is corrected by the one-step prediction error, smoothed with the gain %s."
                            .formatted(Numbers.exact(options.offsetGain())));
        }
        return lines;
    }

    private static String describe(Formulation.Goal goal, Signals signals) {
        return "Output " + signals.outputs().get(goal.output()) + ": weight " + Numbers.exact(goal.weight())
                + ifFinite("; soft lower limit after back-off ", goal.low())
                + ifFinite("; soft upper limit after back-off ", goal.high()) + ".";
    }

    private static String describe(Formulation.Drive drive, Signals signals) {
        return "Input " + signals.all().get(drive.signal()) + ": weight " + Numbers.exact(drive.weight())
                + "; move weight " + Numbers.exact(drive.moveWeight()) + "; limits "
                + Numbers.exact(drive.limits().low()) + " to "
                + Numbers.exact(drive.limits().high()) + ifFinite("; largest change in a step ", drive.largestMove())
                + ".";
    }

    private static String describe(NoiseModel noise, String output) {
        return "Noise of %s, as standard deviations: sensor %s; process %s a step; change of load %s a step."
                .formatted(
                        output,
                        Numbers.brief(noise.sensorSd()),
                        Numbers.brief(noise.processSd()),
                        Numbers.brief(noise.loadSd()));
    }

    private static String ifFinite(String words, double value) {
        return Double.isFinite(value) ? words + Numbers.exact(value) : "";
    }
}
