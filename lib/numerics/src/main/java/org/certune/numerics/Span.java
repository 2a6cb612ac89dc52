package org.certune.numerics;

import java.util.List;

/** A half-open range of indices. */
public record Span(int from, int to) {
    public static Span upTo(int to) {
        return new Span(0, to);
    }

    public int length() {
        return to - from;
    }

    /** The fewest pieces of at most this length, as equal as they can be; none of an empty span. */
    public List<Span> pieces(int longest) {
        long length = length();
        int count = (int) ((length + longest - 1) / longest);
        return Tabulate.list(
                count, i -> new Span(from + (int) (length * i / count), from + (int) (length * (i + 1) / count)));
    }
}
