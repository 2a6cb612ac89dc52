package org.certune.emulator;

import java.util.IntSummaryStatistics;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Numbers;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.OutputFit;
import org.certune.systems.identify.IdentificationPolicy;

/** A fitted emulator in the engineer's words. */
final class GpDescription {
    private GpDescription() {}

    static String of(GpSnapshot emulator) {
        Stream<String> outputs =
                IntStream.range(0, emulator.outputs().size()).mapToObj(output -> ofOutput(emulator, output));
        Stream<String> traits = Stream.ofNullable(emulator.traits())
                .flatMap(found -> new TraitDescription(emulator, found).sentences());
        return "Fitted to " + emulator.transitions() + " transitions. "
                + Stream.concat(outputs, traits).collect(Collectors.joining(" "));
    }

    private static String ofOutput(GpSnapshot emulator, int output) {
        int members = emulator.outputs().get(output).size();
        OutputFit fit = emulator.outputs().get(output).get(0);

        Noise noise = fit.noise();
        String noises = fit.exact() != null
                ? "exact, noise " + Numbers.brief(noise.processSd())
                : "sensor noise " + Numbers.brief(noise.sensorSd());
        return emulator.signals().outputs().get(output)
                + (members > 1 ? " (" + members + " models, the best of order " : " (order ")
                + fit.structure().order() + ", " + noises + ")."
                + IntStream.range(0, emulator.signals().inputs().size())
                        .mapToObj(input -> openDeadTime(emulator, output, input))
                        .collect(Collectors.joining());
    }

    private static String openDeadTime(GpSnapshot emulator, int output, int input) {
        IntSummaryStatistics delays = emulator.outputs().get(output).stream()
                .mapToInt(fit -> fit.structure()
                        .taps()
                        .get(emulator.signals().ofInput(input))
                        .delay())
                .summaryStatistics();
        String name = emulator.signals().inputs().get(input);
        return delays.getMax() - delays.getMin() <= IdentificationPolicy.NEAR_DELAYS
                ? ""
                : " The log leaves its dead time from " + name + " open, up to "
                        + Numbers.brief(delays.getMax() * emulator.period()) + "; larger steps in " + name
                        + " would show it.";
    }
}
