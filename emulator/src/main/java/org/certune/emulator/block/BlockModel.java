package org.certune.emulator.block;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.certune.emulator.trait.Resonance;
import org.certune.emulator.trait.Valve;

/**
 * A small model of one output, in which each trait is a block with a few parameters. It is immutable.
 *
 * <pre>
 * path    = lead-lag(delay(mode(shape(valve(signal)))))      for each driving signal
 * x'      = x − leak·x + quadratic·x² + offset + Σ (gain − bilinear·x)·path + load + process noise
 * reading = curve(x + waves) + sensor noise
 * </pre>
 *
 * @param drivers the signals that have a path
 * @param values of the output's terms and then of each driver's
 * @param present which of those are in the model
 */
@SuppressWarnings("EnumOrdinal") // The values are laid out in the order of the terms, and are never stored.
record BlockModel(List<Integer> drivers, double[] values, BitSet present, Waves waves) {
    private static final BlockTerm[] TERMS = BlockTerm.values();
    private static final BlockTerm[] FIRST_TERMS = Stream.of(ModelBlock.values())
            .flatMap(block ->
                    Stream.of(TERMS).filter(term -> term.block == block).limit(1))
            .toArray(BlockTerm[]::new);
    private static final int SHARED = BlockTerm.DELAY.ordinal();
    private static final int PER_DRIVER = TERMS.length - SHARED;

    /** Noise alone. */
    static BlockModel blank() {
        return new BlockModel(List.of(), new double[SHARED], new BitSet(), Waves.NONE)
                .with(ModelBlock.CORE, 0)
                .with(BlockTerm.LEAK, 0, 0.05)
                .withUsualNoise();
    }

    BlockModel withUsualNoise() {
        return with(BlockTerm.PROCESS, 0, -1)
                .with(BlockTerm.KICK, 0, -3)
                .with(BlockTerm.LOAD_LAG, 0, 3)
                .with(BlockTerm.QUADRATIC, 0, 0);
    }

    /** With a path of no gain from one more signal. */
    BlockModel withDriver(int signal) {
        List<Integer> more = Stream.concat(drivers.stream(), Stream.of(signal)).toList();
        return new BlockModel(more, Arrays.copyOf(values, values.length + PER_DRIVER), present, waves)
                .with(ModelBlock.PATH, drivers.size());
    }

    BlockModel with(ModelBlock block, int driver) {
        return switched(block, driver, true);
    }

    BlockModel without(ModelBlock block, int driver) {
        return switched(block, driver, false);
    }

    private BlockModel switched(ModelBlock block, int driver, boolean on) {
        BitSet flags = (BitSet) present.clone();
        double[] kept = values.clone();
        for (BlockTerm term : TERMS) {
            if (term.block == block) {
                flags.set(place(term, driver), on);
                kept[place(term, driver)] *= on ? 1 : 0;
            }
        }
        return new BlockModel(drivers, kept, flags, waves);
    }

    BlockModel with(BlockTerm term, int driver, double value) {
        double[] changed = values.clone();
        changed[place(term, driver)] = value;
        return with(changed).with(term.block, driver);
    }

    BlockModel with(double[] changed) {
        return new BlockModel(drivers, changed, present, waves);
    }

    BlockModel with(Waves changed) {
        return new BlockModel(drivers, values, present, changed);
    }

    BlockModel with(int driver, Resonance mode) {
        return with(BlockTerm.PERIOD, driver, Math.log(mode.period()))
                .with(BlockTerm.DAMPING, driver, Math.log(mode.damping()))
                .with(BlockTerm.REAL, driver, mode.real())
                .with(BlockTerm.IMAGINARY, driver, mode.imaginary());
    }

    BlockModel withFriction(int driver, double band, double slip, boolean slides) {
        return with(BlockTerm.BAND, driver, band)
                .with(BlockTerm.SLIP, driver, slip)
                .with(BlockTerm.SLIDES, driver, slides ? 1 : 0);
    }

    /** The same values, of which a fit may move only those of optional blocks. */
    BlockModel withDynamicsHeld() {
        BitSet optional = new BitSet();
        present.stream().filter(place -> term(place).block.optional()).forEach(optional::set);
        return new BlockModel(drivers, values, optional, waves);
    }

    /** The same values, of which a fit may not move those that bend a driver's response. */
    BlockModel withCurvatureHeld(int driver) {
        BitSet free = (BitSet) present.clone();
        Stream.of(BlockTerm.SHAPE_2, BlockTerm.SHAPE_3, BlockTerm.BILINEAR)
                .forEach(term -> free.clear(place(term, driver)));
        free.clear(place(BlockTerm.QUADRATIC, 0));
        return new BlockModel(drivers, values, free, waves);
    }

    boolean has(ModelBlock block, int driver) {
        return present.get(place(FIRST_TERMS[block.ordinal()], driver));
    }

    double get(BlockTerm term, int driver) {
        return values[place(term, driver)];
    }

    /** The values of the terms from the first to the last. */
    double[] get(BlockTerm first, BlockTerm last, int driver) {
        return Arrays.copyOfRange(values, place(first, driver), place(last, driver) + 1);
    }

    Valve valve(int driver) {
        return new Valve(
                get(BlockTerm.BAND, driver),
                get(BlockTerm.SLIP, driver),
                get(BlockTerm.SLIDES, driver) > 0,
                get(BlockTerm.STEP, driver),
                has(ModelBlock.RATE_LIMIT, driver) ? Math.exp(get(BlockTerm.RATE, driver)) : 0);
    }

    Resonance mode(int driver) {
        return has(ModelBlock.MODE, driver)
                ? new Resonance(
                        Math.exp(get(BlockTerm.PERIOD, driver)),
                        Math.exp(get(BlockTerm.DAMPING, driver)),
                        get(BlockTerm.REAL, driver),
                        get(BlockTerm.IMAGINARY, driver))
                : Resonance.NONE;
    }

    /** Whether the other has the same path from this driver, whatever its weights. */
    boolean hasSamePath(BlockModel other, int driver) {
        if (driver >= other.drivers.size() || !drivers.get(driver).equals(other.drivers.get(driver))) {
            return false;
        }
        for (int term = SHARED; term < TERMS.length; term++) {
            int place = place(TERMS[term], driver);
            boolean weight = TERMS[term] == BlockTerm.GAIN || TERMS[term] == BlockTerm.BILINEAR;
            if (!weight && (values[place] != other.values[place] || present.get(place) != other.present.get(place))) {
                return false;
            }
        }
        return true;
    }

    /** The places of the values that a fit may move. */
    int[] free() {
        return present.stream().filter(place -> term(place).smooth()).toArray();
    }

    /** Minus the log prior of the values. */
    double penalty() {
        return present.stream()
                .mapToDouble(place -> term(place).precision * values[place] * values[place] / 2)
                .sum();
    }

    /** That of all its blocks. */
    double price() {
        double price = waves.price();
        for (ModelBlock block : ModelBlock.values()) {
            for (int driver = 0; driver < (block.ofDriver() ? drivers.size() : 1); driver++) {
                price += has(block, driver) ? block.price : 0;
            }
        }
        return price;
    }

    static BlockTerm term(int place) {
        return TERMS[place < SHARED ? place : SHARED + (place - SHARED) % PER_DRIVER];
    }

    private static int place(BlockTerm term, int driver) {
        return term.ordinal() + (term.ordinal() < SHARED ? 0 : driver * PER_DRIVER);
    }
}
