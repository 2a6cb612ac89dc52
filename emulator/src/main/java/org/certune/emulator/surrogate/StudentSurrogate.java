package org.certune.emulator.surrogate;

import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.search.JointSurrogate;
import org.certune.core.search.SurrogateProvider;
import org.certune.numerics.Statistics;

/**
 * A Student-t process (Shah, Wilson and Ghahramani, 2014): a Gaussian process whose overall variance has an inverse
 * gamma prior with ν degrees of freedom. After n values with β = yᵀK⁻¹y, it is Student-t with ν + n degrees of freedom,
 * and its squared scales are the Gaussian ones times (ν + β) / (ν + n). The kernel is fitted as for the Gaussian.
 */
@Help("A Student-t process: heavier tails than the Gaussian process while there are few trials.")
public final class StudentSurrogate implements SurrogateProvider<StudentSurrogate.Options> {
    public record Options(
            @Help("How smooth the responses are taken to be.") @Default("matern52")
            Smoothness kernel,

            @Help("Degrees of freedom before any trial; fewer give heavier tails.") @Default("3")
            double degreesOfFreedom) {
        public Options {
            InputException.require(
                    degreesOfFreedom > 2 && degreesOfFreedom <= 1000,
                    "degreesOfFreedom",
                    "must be above 2, and at most 1000; for more, use gaussian-process");
        }
    }

    @Override
    public String id() {
        return "student-t-process";
    }

    @Override
    public JointSurrogate create(Options options) {
        return (points, values, noisy) -> {
            WarpedFit.Fitted fitted = new WarpedFit(options.kernel().kernel, points, values, noisy).fit();
            double[] slopes = fitted.process().likelihoodGradientByTargets();
            double beta = Statistics.sum(
                    values.length, i -> -slopes[i] * fitted.warp().applyAsDouble(values[i]));
            double freedom = options.degreesOfFreedom() + values.length;
            return new ProcessPosterior(fitted, freedom, (options.degreesOfFreedom() + beta) / freedom);
        };
    }
}
