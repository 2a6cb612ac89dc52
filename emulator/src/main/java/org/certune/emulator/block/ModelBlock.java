package org.certune.emulator.block;

/**
 * A part that a {@link BlockModel} may have. Its price is what it must gain in log likelihood: about the logarithm of
 * the number of distinct forms that its search can tell apart, plus 4, so that chance pays it in one log of fifty.
 */
enum ModelBlock {
    CORE(0),
    NOISE_BY_LEVEL(5),
    CURVE(14),
    PATH(16),
    /** These two are left to the Gaussian process, and are here so that no valve is blamed for them. */
    SHARP_SHAPE(6),
    MORE_LAGS(4),
    TRANSPORT(8),
    MODE(13),
    RATE_LIMIT(7),
    FRICTION(7),
    RESOLUTION(14);

    final double price;

    ModelBlock(double price) {
        this.price = price;
    }

    boolean optional() {
        return this != CORE && this != PATH;
    }

    boolean ofDriver() {
        return compareTo(PATH) >= 0;
    }
}
