package org.certune.pid;

/** How the integral is kept from winding up. A single loop behaves the same in all three until it meets a limit. */
public enum Algorithm {
    /** The integral moves only as far as brings the output to its limit, and is otherwise held. */
    POSITIONAL("the integral moves only as far as brings the output to its limit"),
    /** Each step adds a change to the last output, so whatever a limit cuts off is lost. */
    VELOCITY("velocity form, in which the integral takes up whatever a limit cuts off"),
    /** The integral is a lag of time ti on the limited output or, in an outer loop, on the inner measurement. */
    EXTERNAL_RESET("external reset, in which the integral lags behind the limited output, or the inner measurement");

    final String antiWindup;

    Algorithm(String antiWindup) {
        this.antiWindup = antiWindup;
    }
}
