package org.certune.core;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as messages show them. */
public final class Numbers {
    private Numbers() {}

    /** Four significant digits, in any locale. */
    public static String brief(double value) {
        return rounded(value, new MathContext(4));
    }

    /** The shortest text that reads back as the same number. */
    public static String exact(double value) {
        return rounded(value, MathContext.UNLIMITED);
    }

    private static String rounded(double value, MathContext digits) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal decimal = BigDecimal.valueOf(value).round(digits).stripTrailingZeros();
        return Math.abs(value) < 1e15 && Math.abs(value) > 1e-7 ? decimal.toPlainString() : decimal.toString();
    }
}
