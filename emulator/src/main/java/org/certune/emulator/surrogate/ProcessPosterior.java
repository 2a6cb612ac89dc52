package org.certune.emulator.surrogate;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.certune.core.search.JointPosterior;
import org.certune.core.search.Prediction;
import org.certune.emulator.gp.Pointwise;

/** A fitted process as a search sees it, with every covariance multiplied by {@code inflation}. */
final class ProcessPosterior implements JointPosterior {
    /** Variances below this share of the signal's are rounding error. */
    private static final double LEAST_VARIANCE = 1e-14;

    private final WarpedFit.Fitted fitted;
    private final Pointwise pointwise;
    private final double degreesOfFreedom;
    private final double inflation;
    private final double leastVariance;

    ProcessPosterior(WarpedFit.Fitted fitted, double degreesOfFreedom, double inflation) {
        this.fitted = fitted;
        this.pointwise = new Pointwise(fitted.process());
        this.degreesOfFreedom = degreesOfFreedom;
        this.inflation = inflation;
        this.leastVariance =
                LEAST_VARIANCE * Math.pow(fitted.process().hyperparameters().signalSd(), 2);
    }

    @Override
    public Prediction predict(double[] point) {
        pointwise.moveTo(point);
        double variance = inflation * Math.max(leastVariance, pointwise.variance());
        return new Prediction(pointwise.mean(), Math.sqrt(variance), degreesOfFreedom);
    }

    @Override
    public double warp(double value) {
        return fitted.warp().applyAsDouble(value);
    }

    @Override
    public Function<double[], double[]> covarianceWith(List<double[]> others) {
        UnaryOperator<double[]> covariance = pointwise.covarianceWith(others);
        return point -> {
            double[] row = covariance.apply(point);
            Arrays.setAll(row, i -> inflation * row[i]);
            return row;
        };
    }

    @Override
    public double noiseVariance() {
        return inflation * Math.pow(fitted.process().hyperparameters().noiseSd(), 2);
    }
}
