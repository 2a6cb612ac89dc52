package org.certune.core;

import java.util.Locale;

/** Names as studies and results spell them. */
public final class Words {
    private Words() {}

    /** In kebab case, as in {@code external-reset}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
