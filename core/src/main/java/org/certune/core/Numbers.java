package org.certune.core;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as messages show them. */
public final class Numbers {
    private Numbers() {}

    /** Four significant digits, in any locale. */
    public static String brief(double value) {
        return text(value, new MathContext(4));
    }

    /** The shortest text that reads back as the same number. */
    public static String exact(double value) {
        if (value == (int) value) {
            return Integer.toString((int) value);
        }
        // Java's own text is plain in this range, and tables have many such numbers.
        return Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7
                ? Double.toString(value)
                : text(value, MathContext.UNLIMITED);
    }

    /** A share, to a whole percent. */
    public static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    /** To so many significant digits; a value that is not finite stays as it is. */
    public static double rounded(double value, int digits) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue()
                : value;
    }

    private static String text(double value, MathContext digits) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal decimal = BigDecimal.valueOf(value).round(digits).stripTrailingZeros();
        return Math.abs(value) < 1e15 && Math.abs(value) > 1e-7 ? decimal.toPlainString() : decimal.toString();
    }
}
