package org.certune.core.loop;

/** One running controller, on one thread. */
@FunctionalInterface
public interface Controller {
    /**
     * Takes one step.
     *
     * @param inputs holds what was last applied (at first, the resting inputs) and receives what to apply next; an
     *     input that is left alone stays where it is
     */
    Status step(Reading reading, double[] inputs);
}
