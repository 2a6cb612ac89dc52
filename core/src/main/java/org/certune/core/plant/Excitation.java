package org.certune.core.plant;

/** What a log's set-point and mode columns say of an input that a controller may have moved. */
public enum Excitation {
    /** They are absent or settle nothing, so the signals alone must show it. */
    UNKNOWN,
    /** The set points were moved, and the outputs followed them. */
    SETPOINT_MOVES,
    /** No set point moved in automatic, and the input never moved in manual. */
    NONE
}
