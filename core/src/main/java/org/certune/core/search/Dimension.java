package org.certune.core.search;

import org.certune.core.Interval;

/** One parameter of a search. A point holds its value in the user's units, or the index of a choice. */
public sealed interface Dimension {
    String name();

    /** A number in a range, searched on a logarithmic scale if {@code log}, and over whole numbers if {@code whole}. */
    record Range(String name, Interval bounds, boolean log, boolean whole) implements Dimension {
        /** The value that lies this share of the way along it, on its own scale. */
        public double at(double share) {
            return log
                    ? bounds.low() * Math.pow(bounds.high() / bounds.low(), share)
                    : bounds.low() + share * bounds.width();
        }
    }

    /** One of {@code count} alternatives that have no order. */
    record Choice(String name, int count) implements Dimension {}
}
