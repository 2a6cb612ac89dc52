package org.certune.engine.remote;

/** The far end of a {@link org.certune.core.Recipe}: its shared text, made ready to run. Any thread may call. */
@FunctionalInterface
public interface Workshop {
    /** Runs pieces {@code first} to {@code first + count - 1} on the caller's thread, and answers in text. */
    String perform(String task, int first, int count);
}
