package org.certune.runtime;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a stream that may never end one, in bounded memory. */
public final class LineReader {
    /** In characters. The exported C has the same limit in bytes. */
    static final int LONGEST = 65_535;

    private final Reader in;
    private int previous;

    public LineReader(Reader in) {
        this.in = in;
    }

    /** Null at the end. A line that is too long is cut to one character past the limit. It never waits for more input than the line. */
    public @Nullable String next() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next; (next = in.read()) >= 0; ) {
            boolean endsCrLf = previous == '\r' && next == '\n';
            previous = next;
            if (next == '\r' || (next == '\n' && !endsCrLf)) {
                return line.toString();
            } else if (!endsCrLf && line.length() <= LONGEST) {
                line.append((char) next);
            }
        }
        return line.isEmpty() ? null : line.toString();
    }
}
