package org.certune.core.loop;

/** How a controller's step went. The result counts each. */
public enum Status {
    OK,
    /** A soft limit had to give way. */
    SOFTENED,
    /** A solver stopped at its iteration limit, with a usable answer. */
    UNCONVERGED,
    /** The first solver failed and the second answered. */
    RESCUED,
    /** There was no answer. The inputs hold their last values, and the scenario counts against the certificate. */
    FAILED
}
