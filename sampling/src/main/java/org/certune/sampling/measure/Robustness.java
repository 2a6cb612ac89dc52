package org.certune.sampling.measure;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.NoOptions;
import org.certune.core.loop.Meaning;
import org.certune.core.loop.Measure;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Trajectory;
import org.certune.systems.Margins;

/** The measures of each scenario's loop linearised at each of its set points. A loop that is unstable there fails them. */
public abstract class Robustness extends StandardMeasure<NoOptions> implements Measure {

    private final Meaning meaning;
    private final ToDoubleBiFunction<Margins, Plant> figure;

    Robustness(String id, Meaning meaning, ToDoubleBiFunction<Margins, Plant> figure) {
        super(id);
        this.meaning = meaning;
        this.figure = figure;
    }

    private static Meaning unitless(String words) {
        return new Meaning(words, "", Meaning.Unit.OTHER);
    }

    @Override
    public Measure create(NoOptions options) {
        return this;
    }

    @Override
    public ToDoubleFunction<Trajectory> on(Plant plant) {
        return run -> {
            DoubleSummaryStatistics values = run.linear().stream()
                    .map(loop -> Margins.of(loop)
                            .orElseThrow(() -> new InputException("the loop is unstable at its set point")))
                    .mapToDouble(margins -> figure.applyAsDouble(margins, plant))
                    .summaryStatistics();
            return values.getCount() == 0 ? Double.NaN : largerIsBetter() ? values.getMin() : values.getMax();
        };
    }

    @Override
    public Optional<Meaning> meaning() {
        return Optional.of(meaning);
    }

    @Override
    public boolean linearizes() {
        return true;
    }

    @Override
    public boolean largerIsBetter() {
        return true;
    }

    @Override
    public boolean mayBeUnlimited() {
        return largerIsBetter();
    }

    @Help("Ms, the peak of the sensitivity function; 1.2 to 2 is usual.")
    public static final class MaxSensitivity extends Robustness {
        public MaxSensitivity() {
            super("max-sensitivity", unitless("peak sensitivity Ms"), (margins, plant) -> margins.maxSensitivity());
        }

        @Override
        public boolean largerIsBetter() {
            return false;
        }
    }

    @Help("The least factor, up or down, by which the loop's gain may change. Require it with atLeast.")
    public static final class GainMargin extends Robustness {
        public GainMargin() {
            super("gain-margin", unitless("gain margin"), (margins, plant) -> margins.gain());
        }
    }

    @Help("The phase margin in degrees. Require it with atLeast.")
    public static final class PhaseMargin extends Robustness {
        public PhaseMargin() {
            super("phase-margin", unitless("phase margin in degrees"), (margins, plant) -> degrees(margins.phase()));
        }

        /** No shift of phase upsets a loop that bears half a turn. */
        private static double degrees(double phase) {
            return phase < Math.PI ? Math.toDegrees(phase) : Double.POSITIVE_INFINITY;
        }
    }

    @Help("The dead time that may be added, in the log's unit of time. Require it with atLeast.")
    public static final class DelayMargin extends Robustness {
        public DelayMargin() {
            super(
                    "delay-margin",
                    new Meaning("delay margin", "", Meaning.Unit.TIME),
                    (margins, plant) -> margins.delay() * plant.period());
        }
    }

    @Help(
            "How far gain and phase may change in all loops at once, from 0 to 2; 0.67 allows a factor of 2, or 37 degrees. Require it with atLeast.")
    public static final class DiskMargin extends Robustness {
        public DiskMargin() {
            super("disk-margin", unitless("disk margin"), (margins, plant) -> margins.disk());
        }
    }
}
