package org.certune.runtime;

import java.util.List;
import org.certune.core.Numbers;
import org.certune.core.loop.SignalGuard;
import org.jspecify.annotations.Nullable;

/** Applies one signal's {@link SignalGuard}, row after row. */
final class SignalWatch {
    final String name;
    private final SignalGuard guard;
    /** Towards which an angle is unwrapped: this watch, or for a set point that of its measurement. */
    private final SignalWatch anchor;

    private double believed = Double.NaN;

    /** For how many rows the signal has stood more than a jump above what was believed; negative for below. */
    private int rowsAway;

    private boolean outside;

    SignalWatch(String name, SignalGuard guard, @Nullable SignalWatch measurement) {
        anchor = measurement == null ? this : measurement;
        this.name = name;
        this.guard = guard;
    }

    /** Whether to use this value; if not, a note says why. NaN is refused in silence, since its source knows why. */
    boolean believes(double sent, List<String> notes) {
        if (Double.isNaN(sent)) {
            return false;
        }
        boolean possible = guard.possibleLow() <= sent && sent <= guard.possibleHigh();
        if (guard.placeholders().contains(sent + 0.0) || !(isNear(sent) || possible)) {
            notes.add(name + " is " + Numbers.exact(sent) + ", which is a placeholder and not a reading");
            return false;
        }
        double value = guard.unwrapped(sent, Double.isNaN(anchor.believed) ? anchor.guard.middle() : anchor.believed);
        if (isNear(value) || Double.isNaN(believed)) {
            rowsAway = 0;
        } else {
            int side = value > believed ? 1 : -1;
            rowsAway = side * Math.min(guard.confirmRows(), Math.max(0, side * rowsAway) + 1);
            if (Math.abs(rowsAway) < guard.confirmRows()) {
                notes.add(name + " jumps from " + Numbers.brief(believed) + " to " + Numbers.brief(value)
                        + ", further than the plant can move in a period; it is believed if it lasts "
                        + guard.confirmRows() + " rows");
                return false;
            }
        }
        believed = value;
        return true;
    }

    /** The value last believed, which for an angle is continuous. */
    double believed() {
        return believed;
    }

    private boolean isNear(double value) {
        return Math.abs(value - believed) <= guard.jump();
    }

    /** Whether the value last believed is outside what was certified. A note marks each crossing. */
    boolean isOutside(List<String> notes) {
        boolean wasOutside = outside;
        outside = believed < guard.certifiedLow() || believed > guard.certifiedHigh();
        if (outside != wasOutside) {
            notes.add(name + " is " + Numbers.brief(believed) + (outside ? ", outside" : ", back within")
                    + " what was certified (" + Numbers.brief(guard.certifiedLow()) + " to "
                    + Numbers.brief(guard.certifiedHigh()) + ")");
        }
        return outside;
    }

    void reset() {
        believed = Double.NaN;
        rowsAway = 0;
        outside = false;
    }
}
