package org.certune.validation;

/**
 * How large a misfit must be to matter, since a long log shows any slight one beyond chance.
 *
 * @param answer the share of the answer to an input that a change or a curve must make up
 * @param play the same for play: far less, since a loop at its set point moves by much less than its test did
 * @param noise the factor on the replicas' errors, which is beyond the spread of a drawn noise
 * @param noiseInPart the same in one octave or one spell, which is a part of what a loop meets, and where real rigs reach 1.4
 * @param largestError the same for the largest error alone
 * @param spike the share of the output's standard deviation that it must also reach; {@code jump} if the output stays there
 */
record MisfitPolicy(
        double answer, double play, double noise, double noiseInPart, double largestError, double spike, double jump) {
    static final MisfitPolicy DEFAULT = new MisfitPolicy(0.15, 0.02, 1.2, 1.75, 2, 0.05, 0.25);
}
