package org.certune.app.report;

/** The colours of the style sheet, by what they mean. */
enum Tone {
    INK,
    MAIN,
    OTHER,
    QUIET,
    GOOD,
    BAD
}
