package org.certune.inputdesign;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.SignalSpace;

/**
 * Finds good starts for the search. Signal families have many coordinates and rough surfaces, but a glance at a signal
 * is cheap: so it climbs from the best starts of every space by random moves, and drops the worse half after each round.
 */
record Screening(Bench bench, Seed seed, Workers workers) {
    private static final int CLIMBERS = 8;
    private static final int ROUNDS = 3;
    private static final int MOST_MOVES = 2000;
    /** While no signal has a score, the likely cause is a model that no input can identify. */
    private static final int MOST_BLIND_MOVES = 100;

    private static final int MOST_MOVES_PER_COORDINATE = 400;

    /** Every climber at its end, the best first. The work is in rough nanoseconds. */
    List<Candidate> run(List<SignalSpace> spaces, double budget, Progress progress) {
        int each = Math.max(2, CLIMBERS / spaces.size());
        List<Candidate> climbers =
                spaces.stream().flatMap(space -> bestStarts(space, each)).toList();
        double glances = budget / bench.glanceWork(climbers.get(0).values());
        for (int round = 0; round < ROUNDS; round++) {
            boolean blind = climbers.stream().noneMatch(climber -> Double.isFinite(climber.score()));
            if (blind && round > 0) {
                break;
            }
            progress.advance("screening", round, ROUNDS);
            List<Candidate> before = climbers;
            int running = Math.max(2, before.size() >> round);
            int moves = (int) Math.min(blind ? MOST_BLIND_MOVES : MOST_MOVES, glances / ROUNDS / running);
            Seed own = seed.derive(round);
            climbers =
                    workers
                            .map(before.size(), k -> climb(before.get(k), k < running ? moves : 0, own.derive(k)))
                            .stream()
                            .sorted(Candidate.BEST_FIRST)
                            .toList();
        }
        progress.advance("screening", ROUNDS, ROUNDS);
        return climbers;
    }

    private Stream<Candidate> bestStarts(SignalSpace space, int count) {
        Set<List<Double>> seen = new HashSet<>();
        List<double[]> starts = space.starts().stream()
                .filter(start -> seen.add(Arrays.stream(start).boxed().toList()))
                .toList();
        return workers
                .map(starts.size(), k -> {
                    double[][] values = space.signal(starts.get(k));
                    return new Candidate(
                            space,
                            starts.get(k),
                            bench.score(values, Bench.Care.GLANCE),
                            LimitCheck.violation(bench.excesses(values)),
                            List.of());
                })
                .stream()
                .sorted(Candidate.BEST_FIRST)
                .limit(count);
    }

    private Candidate climb(Candidate start, int moves, Seed own) {
        RandomGenerator random = own.generator();
        Candidate best = start;
        double[][] bestValues = start.values();
        for (int move = 0; move < Math.min(moves, MOST_MOVES_PER_COORDINATE * start.point().length); move++) {
            int coordinate = random.nextInt(start.point().length);
            double[] point = moved(best.point(), coordinate, random);
            double[][] values = start.space().signal(point);
            if (Arrays.deepEquals(values, bestValues)) {
                // Drifting along a plateau is free, and changes where the next move leads.
                best = new Candidate(best.space(), point, best.score(), best.violation(), best.moved());
                continue;
            }
            double score = bench.score(values, Bench.Care.GLANCE);
            if (score > best.score() || best.violation() > 0 || !Double.isFinite(best.score())) {
                Candidate next = new Candidate(
                        best.space(),
                        point,
                        score,
                        LimitCheck.violation(bench.excesses(values)),
                        Stream.concat(Stream.of(coordinate), best.moved().stream())
                                .distinct()
                                .toList());
                if (Candidate.BEST_FIRST.compare(next, best) <= 0) {
                    best = next;
                    bestValues = values;
                }
            }
        }
        return best;
    }

    /** Changes the coordinate, and often a few more: to an end, to anywhere, or by a step of any size. */
    private static double[] moved(double[] from, int first, RandomGenerator random) {
        double[] point = from.clone();
        int coordinate = first;
        do {
            double kind = random.nextDouble();
            double step = Math.pow(10, -2 + 1.5 * random.nextDouble()) * random.nextGaussian();
            double value =
                    kind < 0.3 ? random.nextInt(2) : kind < 0.45 ? random.nextDouble() : point[coordinate] + step;
            point[coordinate] = Math.max(0, Math.min(1, value));
            coordinate = random.nextInt(point.length);
        } while (random.nextDouble() < 0.4);
        return point;
    }
}
