package org.certune.app.report;

import java.util.Locale;

/** The colours of the style sheet, by what they mean. */
enum Tone {
    INK,
    MAIN,
    OTHER,
    QUIET,
    GOOD,
    BAD;

    String css() {
        return name().toLowerCase(Locale.ROOT);
    }
}
