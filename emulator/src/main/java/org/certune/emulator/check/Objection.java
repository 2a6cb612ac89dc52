package org.certune.emulator.check;

/**
 * A reason to refuse a certificate, with the experiment that would mend it.
 *
 * @param input the input that must be driven for it to apply, by its place among the inputs, or {@link #ALWAYS}
 */
public record Objection(int input, String text) {
    public static final int ALWAYS = -1;
}
