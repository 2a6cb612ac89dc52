package org.certune.core;

import java.util.function.Supplier;

/** A fault in what the user gave. The message names the cause and, where there is one, the likely fix. */
public final class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String key;

    public InputException(String message) {
        this("", message);
    }

    /** Names the option at fault, as a dotted path below the thrower's own options; the host adds file and line. */
    public InputException(String key, String message) {
        super(message);
        this.key = key;
    }

    /** The option at fault, or empty where it is the whole. */
    public String key() {
        return key;
    }

    /** The same fault, keyed from the options that hold {@code section}. */
    public InputException below(String section) {
        return new InputException(key.isEmpty() ? section : section + "." + key, String.valueOf(getMessage()));
    }

    /** Refuses the option {@code key} unless {@code holds}. */
    public static void require(boolean holds, String key, String message) {
        if (!holds) {
            throw new InputException(key, message);
        }
    }

    /** Refuses the whole unless {@code holds}. */
    public static void require(boolean holds, String message) {
        require(holds, "", message);
    }

    /** Runs {@code work}, and places any fault that it finds below {@code section}. */
    public static <T> T within(String section, Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException fault) {
            throw fault instanceof InputException input
                    ? input.below(section)
                    : new InputException(section, String.valueOf(fault.getMessage()));
        }
    }
}
