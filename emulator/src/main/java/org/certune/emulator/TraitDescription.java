package org.certune.emulator;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Numbers;
import org.certune.emulator.model.ProcessBursts;
import org.certune.emulator.trait.InputTraits;
import org.certune.emulator.trait.OutputTraits;
import org.certune.emulator.trait.StaticCurve;
import org.certune.emulator.trait.Traits;
import org.certune.emulator.trait.Transport;
import org.certune.emulator.trait.Valve;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.systems.series.Sensor;

/** What was found of a plant's valves and sensors, in the engineer's words. */
record TraitDescription(GpSnapshot emulator, Traits traits) {
    /** Friction that moves an output by more than this many times its noise costs more than tuning can win back. */
    private static final double NEEDS_REPAIR = 3;

    /** The share of its band by which a stem must surely slip, for its friction to be called stiction. */
    private static final double LEAST_SLIP = 0.3;

    /** The share of drawn plants from which a fault that the log cannot rule out is worth a sentence. */
    private static final double WORTH_SAYING = 0.025;

    /** A sentence for each trait. */
    Stream<String> sentences() {
        return Stream.concat(
                IntStream.range(0, traits.inputs().size()).boxed().flatMap(this::ofInput),
                IntStream.range(0, traits.outputs().size()).boxed().flatMap(this::ofOutput));
    }

    private Stream<String> ofInput(int input) {
        String name = emulator.signals().inputs().get(input);
        InputTraits found = traits.inputs().get(input);
        Valve valve = found.valve();
        Stream.Builder<String> sentences = Stream.builder();
        if (valve.band() > 0) {
            sentences.add(friction(name, found));
        } else {
            unseen(found, drawn -> drawn.slip() > 0, name + " sticks").ifPresent(sentences);
            unseen(found, drawn -> drawn.band() > drawn.slip(), name + " has a dead band")
                    .ifPresent(sentences);
        }
        if (valve.resolution() > 0) {
            sentences.add(
                    name + " has a resolution of about " + rough(valve.resolution()) + ": it moves in such steps.");
        }
        if (valve.rate() > 0) {
            sentences.add(name + " has a rate limit of about " + rough(valve.rate() / emulator.period())
                    + " per unit of time.");
        }
        if (found.mode().rings()) {
            sentences.add(name + " excites a resonance of period "
                    + rough(found.mode().period() * emulator.period()) + " and damping "
                    + rough(found.mode().damping()) + ".");
        }
        Optional.ofNullable(found.transport()).ifPresent(transport -> sentences.add(transport(name, transport)));
        return sentences.build();
    }

    private static Optional<String> unseen(InputTraits found, Predicate<Valve> kind, String fault) {
        var sizes = found.valves().stream()
                .filter(kind)
                .mapToDouble(Valve::reversal)
                .summaryStatistics();
        double share = (double) sizes.getCount() / found.valves().size();
        return share <= WORTH_SAYING
                ? Optional.empty()
                : Optional.of("The log cannot rule out that " + fault + ", so " + rough(100 * share)
                        + "% of drawn plants do, with a size of up to " + rough(sizes.getMax()) + ".");
    }

    private String transport(String name, Transport found) {
        DoubleFunction<String> at =
                level -> rough(found.deadTime(level) * emulator.period()) + " at " + Numbers.brief(level);
        return "The dead time of " + name + " follows "
                + emulator.signals().all().get(found.flow()) + ", from " + at.apply(found.low()) + " to "
                + at.apply(found.high()) + ".";
    }

    /** Large steps show how far the stem ends from the demand, and not whether it slips on the way. */
    private static String friction(String name, InputTraits found) {
        Quantiles reversals = sizes(found, Valve::reversal);
        Quantiles slips = sizes(found, Valve::slip);
        Quantiles shortfalls = sizes(found, valve -> 2 * Math.max(0, valve.band() - valve.slip()));
        boolean sticks = sizes(found, valve -> valve.slip() / valve.band()).at(0.1) > LEAST_SLIP;
        Quantiles size = sticks ? reversals : shortfalls;
        String range = rough(size.at(0.05)) + " to " + rough(size.at(0.95));
        return name
                + (sticks ? " has stiction of about " : " has a dead band (backlash) of about ")
                + rough(size.median())
                + (size.at(0.95) > 1.1 * size.at(0.05) ? " (" + range + ")" : "")
                + (sticks
                        ? ", with a slip of " + rough(slips.median())
                        : ", and may have stiction with a slip of up to " + rough(slips.at(0.95)))
                + (size.median() * found.leverage() > NEEDS_REPAIR
                        ? ": the valve needs repair more than the loop needs tuning."
                        : ".");
    }

    private static Quantiles sizes(InputTraits found, ToDoubleFunction<Valve> size) {
        return Quantiles.of(found.valves().stream().mapToDouble(size).toArray());
    }

    private Stream<String> ofOutput(int output) {
        String name = emulator.signals().outputs().get(output);
        OutputTraits found = traits.outputs().get(output);
        Stream.Builder<String> sentences = Stream.builder();
        found.curve()
                .ifPresent(curve ->
                        sentences.add(name + " follows a static curve after its lags, along which its gain changes "
                                + rough(curve.gainRatio()) + " times."));
        noiseByLevel(output, found)
                .ifPresent(sizes -> sentences.add("The noise on " + name + " changes with its level, " + sizes + "."));
        found.loads()
                .forEach(load -> sentences.add(name + " carries a periodic load of amplitude " + rough(load.amplitude())
                        + " and period " + rough(load.period() * emulator.period()) + "."));
        int spikes = found.spikes().size();
        found.spikes().stream()
                .flatMapToDouble(Arrays::stream)
                .map(Math::abs)
                .max()
                .ifPresent(largest ->
                        sentences.add(name + " has " + (spikes == 1 ? "a spike of " : spikes + " spikes of up to ")
                                + rough(largest) + " in " + found.readings()
                                + " readings; spikes are left out of the fit and drawn in scenarios."));
        Arrays.stream(found.bursts())
                .max()
                .ifPresent(largest -> sentences.add(
                        "The noise on " + name + " comes in bursts, which add up to " + rough(largest) + "."));
        ProcessBursts bursts = found.processBursts();
        if (bursts != null) {
            sentences.add("The upsets on " + name + " come in bursts, of up to "
                    + rough(Statistics.largestSize(bursts.factors())) + " times their usual size.");
        }
        if (found.storedScatter() > 0) {
            sentences.add(name + " is learnt from " + found.readings()
                    + " stored readings, which leave its noise unknown up to about " + rough(found.storedScatter())
                    + ".");
        }
        return sentences.build();
    }

    private Optional<String> noiseByLevel(int output, OutputTraits found) {
        Sensor sensor = emulator.range().sensors().get(output);
        Optional<StaticCurve> curve = found.curve();
        double usual = emulator.outputs().get(output).get(0).noise().sensorSd();
        DoubleUnaryOperator noise = level -> usual
                * curve.map(along -> sensor.noiseFactor(along.latent(level)) / along.slope(level))
                        .orElse(sensor.noiseFactor(level));
        double low = noise.applyAsDouble(found.low());
        double high = noise.applyAsDouble(found.high());
        return Math.max(low, high) <= 1.25 * Math.min(low, high)
                ? Optional.empty()
                : Optional.of("from " + rough(low) + " at " + Numbers.brief(found.low()) + " to " + rough(high) + " at "
                        + Numbers.brief(found.high()));
    }

    private static String rough(double value) {
        return Numbers.brief(Numbers.rounded(value, 2));
    }
}
