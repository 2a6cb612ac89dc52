package org.certune.starter;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.numerics.Tabulate;

/**
 * First settings on a rough model, about which the starter study searches. They have the most integral gain, which is
 * the least integrated error after a load, within limits on the sensitivities and on the valve's noise (Åström and
 * Hägglund's MIGO design). Times are in the controller's periods, and gains are times the plant's.
 */
final class LoopShaping {
    /** Below the study's 1.6, which must hold for every plant that the log allows. */
    private static final double MAX_SENSITIVITY = 1.5;

    private static final double MAX_COMPLEMENTARY = 1.35;
    /** Derivative action pays if it gives this many times the integral gain. */
    private static final double WORTHWHILE = 1.2;

    private static final int FREQUENCIES = 100;

    record FirstTuning(double kp, double ti, double td, double filter) {
        double integralGain() {
            return kp / ti;
        }
    }

    /** A frequency response at one frequency. */
    private record Polar(double size, double angle) {
        static Polar of(double real, double imaginary) {
            return new Polar(Math.hypot(real, imaginary), Math.atan2(imaginary, real));
        }

        Polar times(Polar other) {
            return new Polar(size * other.size, angle + other.angle);
        }

        Polar inverse() {
            return new Polar(1 / size, -angle);
        }
    }

    private final double lag;
    private final double delay;
    private final double noiseGainLimit;
    private final double[] frequencies;
    private final Polar[] plant;

    /** The valve's mean move in a period may be {@code noiseGainLimit} times the noise over the plant's gain. */
    LoopShaping(RoughModel model, int rowsPerPeriod, double noiseGainLimit) {
        this.noiseGainLimit = noiseGainLimit;
        lag = model.lag() / rowsPerPeriod;
        double secondLag = model.secondLag() / rowsPerPeriod;
        // A rough model that shows no dead time has merely missed it.
        double deadTime = Math.max(1, (double) model.deadTime() / rowsPerPeriod) + 0.5;
        delay = deadTime + secondLag / 2;
        double lowest = 0.002 / delay;
        frequencies = Tabulate.values(FREQUENCIES, i -> lowest * Math.pow(Math.PI / lowest, (i + 1.0) / FREQUENCIES));
        plant = DoubleStream.of(frequencies)
                .mapToObj(w -> Polar.of(1, w * lag)
                        .times(Polar.of(1, w * secondLag))
                        .inverse()
                        .times(new Polar(1, -w * deadTime)))
                .toArray(Polar[]::new);
    }

    FirstTuning best() {
        FirstTuning pi = best(0).orElse(new FirstTuning(0.2, Math.max(1, Math.min(lag, 8 * delay)), 0, 0));
        return Stream.of(0.2, 0.35, 0.5, 0.8)
                .flatMap(share -> best(share * delay).stream())
                .max(Comparator.comparingDouble(FirstTuning::integralGain))
                .filter(pid -> delay >= 2 && pid.integralGain() > WORTHWHILE * pi.integralGain())
                .orElse(pi);
    }

    /** A filter delays the loop, so it is only chosen where noise would otherwise hold the gain down. */
    private Optional<FirstTuning> best(double td) {
        return DoubleStream.iterate(Math.max(Math.max(1, delay / 3), 2.3 * td), ti -> ti < 60 * delay, ti -> 1.2 * ti)
                .boxed()
                .flatMap(ti ->
                        Stream.of(0.0, 0.1, 0.2, 0.4, 0.8).flatMap(share -> strongest(ti, td, share * delay).stream()))
                .max(Comparator.comparingDouble(FirstTuning::integralGain));
    }

    private Optional<FirstTuning> strongest(double ti, double td, double filter) {
        Polar[] loop = new Polar[FREQUENCIES];
        double noise = 0;
        for (int i = 0; i < FREQUENCIES; i++) {
            double w = frequencies[i];
            Polar controller = controller(w, 1, ti, td).times(lagOf(w, filter).inverse());
            loop[i] = plant[i].times(controller);
            noise += Math.pow(2 * Math.sin(w / 2) * controller.size, 2)
                    * (w - (i == 0 ? 0 : frequencies[i - 1]))
                    / Math.PI;
        }
        // The mean size of a normal variable is 0.8 of its standard deviation.
        double highest = Math.min(1 + lag / delay, noiseGainLimit / (0.8 * Math.sqrt(noise)));
        return DoubleStream.iterate(highest, kp -> 0.93 * kp)
                .limit(50)
                .filter(kp -> Stream.of(loop).allMatch(point -> isRobust(kp * point.size, point.angle)))
                .mapToObj(kp -> new FirstTuning(kp, ti, td, filter))
                .findFirst();
    }

    private static boolean isRobust(double size, double angle) {
        double distance = distanceFromMinusOne(size, angle);
        return (size < 1 || angle > -Math.PI)
                && distance * MAX_SENSITIVITY >= 1
                && distance * MAX_COMPLEMENTARY >= size;
    }

    private static double distanceFromMinusOne(double size, double angle) {
        return Math.sqrt(1 + size * size + 2 * size * Math.cos(angle));
    }

    /** The largest of the usual weights at which the response to the set point has no resonance, and so little overshoot. */
    double setpointWeight(FirstTuning settings) {
        return DoubleStream.of(1, 0.5)
                .filter(weight -> IntStream.range(0, FREQUENCIES).allMatch(i -> {
                    double w = frequencies[i];
                    Polar loop = plant[i].times(controller(w, 1, settings.ti, settings.td))
                            .times(lagOf(w, settings.filter).inverse());
                    return settings.kp * plant[i].size * controller(w, weight, settings.ti, 0).size
                            <= 1.03 * distanceFromMinusOne(settings.kp * loop.size, loop.angle);
                }))
                .findFirst()
                .orElse(0);
    }

    /** b + 1/(ti·s) + td·s/(1 + td·s/10), with the backward difference s = 1 − z⁻¹. */
    private static Polar controller(double w, double weight, double ti, double td) {
        Polar s = Polar.of(1 - Math.cos(w), Math.sin(w));
        Polar integral = s.inverse().times(new Polar(1 / ti, 0));
        Polar derivative = s.times(new Polar(td, 0)).times(lagOf(w, td / 10).inverse());
        return Polar.of(
                weight + integral.size * Math.cos(integral.angle) + derivative.size * Math.cos(derivative.angle),
                integral.size * Math.sin(integral.angle) + derivative.size * Math.sin(derivative.angle));
    }

    private static Polar lagOf(double w, double timeConstant) {
        return Polar.of(1 + timeConstant * (1 - Math.cos(w)), timeConstant * Math.sin(w));
    }
}
