package org.certune.pid;

import java.util.List;
import java.util.stream.Stream;

/** A loop's typed gains at each point of its schedule; a loop with no schedule has one point. */
record GainTable(double[] at, double[][] gains) {
    static GainTable of(Loop loop) {
        List<Schedule.Point> points =
                loop.schedule().map(Schedule::points).orElse(List.of(new Schedule.Point(0, loop.gains())));
        return new GainTable(
                points.stream().mapToDouble(Schedule.Point::at).toArray(),
                points.stream().map(point -> point.gains().over(loop.gains())).toArray(double[][]::new));
    }

    /** {@link Gains#values} where the signal has this value. */
    double[] lookUp(double signal) {
        int above = 0;
        while (above < at.length && at[above] < signal) {
            above++;
        }
        if (above == 0 || above == at.length) {
            return gains[Math.min(above, at.length - 1)];
        }
        double share = (signal - at[above - 1]) / (at[above] - at[above - 1]);
        double[] between = gains[above - 1].clone();
        for (int key = 0; key < between.length; key++) {
            if (Double.isFinite(between[key])) {
                between[key] += share * (gains[above][key] - between[key]);
            }
        }
        return between;
    }

    boolean varies(int key) {
        return Stream.of(gains).anyMatch(point -> Double.compare(point[key], gains[0][key]) != 0);
    }
}
