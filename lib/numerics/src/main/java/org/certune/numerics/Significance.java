package org.certune.numerics;

/** What counts as beyond chance. Both bars are high, since the tests assume white errors and a plant's seldom are. */
public final class Significance {
    /** Chance takes a normal statistic this far to one side three times in 100,000. */
    public static final double STANDARD_ERRORS = 4;

    /** For n·ln(squared error without some terms / that with them), to which chance gives about 1 for each term. */
    public static final double LIKELIHOOD_RATIO = 40;

    private Significance() {}
}
