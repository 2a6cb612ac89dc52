package org.certune.optimizer.acquisition;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.certune.core.Help;
import org.certune.core.NoOptions;
import org.certune.core.search.Acquisition;
import org.certune.core.search.AcquisitionProvider;
import org.certune.core.search.Prediction;

/**
 * The expected fall, from one more trial, in the least posterior mean over the feasible trials and the new one (Scott,
 * Frazier and Powell, 2011). Only a tried point can be recommended, so without noise it equals expected improvement.
 */
@Help("The expected gain in the recommended trial, counting what a new trial teaches about the old ones.")
public final class KnowledgeGradient implements AcquisitionProvider<NoOptions> {
    /** A posterior mean after the trial, as a function of the trial's standardised outcome z: mean + slope·z. */
    private record Line(double mean, double slope) {
        double crossing(Line other) {
            return (other.mean - mean) / (slope - other.slope);
        }
    }

    @Override
    public String id() {
        return "knowledge-gradient";
    }

    @Override
    public Acquisition create(NoOptions options) {
        return (JointAcquisition) (posterior, belief, seed) -> {
            Function<double[], double[]> covariance = posterior.covarianceWith(belief.feasible());
            double[] means = belief.feasible().stream()
                    .mapToDouble(point -> posterior.predict(point).mean())
                    .toArray();
            return point ->
                    logFall(means, covariance.apply(point), posterior.predict(point), posterior.noiseVariance());
        };
    }

    private static double logFall(double[] means, double[] covariances, Prediction law, double noiseVariance) {
        double variance = law.scale() * law.scale();
        double outcomeScale = Math.sqrt(variance + noiseVariance);
        List<Line> lines = new ArrayList<>(List.of(new Line(law.mean(), variance / outcomeScale)));
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < means.length; i++) {
            lines.add(new Line(means[i], covariances[i] / outcomeScale));
            least = Math.min(least, means[i]);
        }
        // The fall at z = 0, and then one hinge for each corner of the envelope.
        double logFall = Math.log(Math.max(0, least - law.mean()));
        List<Line> envelope = lowerEnvelope(lines);
        for (int i = 1; i < envelope.size(); i++) {
            double slopeChange = envelope.get(i - 1).slope() - envelope.get(i).slope();
            double gap = Math.abs(envelope.get(i - 1).mean() - envelope.get(i).mean());
            double hinge = Tails.logExpectedShortfall(new Prediction(gap, slopeChange, law.degreesOfFreedom()), 0);
            logFall = Tails.logSum(logFall, hinge);
        }
        return logFall;
    }

    /** The lines that are least for some z, from left to right. */
    private static List<Line> lowerEnvelope(List<Line> lines) {
        lines.sort(Comparator.comparingDouble(Line::slope).reversed().thenComparingDouble(Line::mean));
        List<Line> envelope = new ArrayList<>();
        for (Line line : lines) {
            int last = envelope.size() - 1;
            if (last >= 0 && envelope.get(last).slope() - line.slope() < 1e-100) {
                continue;
            }
            while (last > 0
                    && envelope.get(last).crossing(line)
                            <= envelope.get(last - 1).crossing(envelope.get(last))) {
                envelope.remove(last--);
            }
            envelope.add(line);
        }
        return envelope;
    }
}
