package org.certune.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.expression.Evaluator;
import org.certune.systems.expression.Graph;
import org.certune.systems.expression.Program;
import org.certune.systems.expression.Term;

/**
 * A compiled {@link Motion}. Its results are the next states, then their derivatives along each direction in turn.
 * Every lane integrates with its own step lengths, so none depends on another. A lane uses each scheme in turn until
 * its steps grow too short, and the last one to the end.
 */
final class Stepper {
    static final List<Substep.Scheme> IMPLICIT = List.of(Rosenbrock::step);
    /** Several times as fast where the model is not stiff. */
    static final List<Substep.Scheme> EXPLICIT_FIRST = List.of(CashKarp::step, Rosenbrock::step);

    /** A lane that needs a shorter step than this fraction of the period goes on to the next scheme. */
    private static final double STIFF = 0.125;

    private static final double TOLERANCE = 1e-6;
    /** A state is held to the tolerance down to this fraction of the largest. */
    private static final double FLOOR = 1e-6;
    /** A lane that needs a shorter step than this fraction of the period, or more steps than this, is undefined. */
    private static final double SHORTEST = 1e-13;

    private static final int MOST_STEPS = 5000;

    /** Moves the states that have a next value, and copies the others. */
    private final Program jump;
    /** By scheme, one step of the rows {@link #moved}; then the errors. */
    private final List<Program> substeps;

    private final int[] moved;
    private final int flowing;
    private final double period;

    Stepper(
            Graph graph,
            Motion motion,
            List<Term> scalars,
            List<Term> rows,
            List<Map<Term, Term>> directions,
            List<Substep.Scheme> schemes) {
        List<Term> states = motion.states();
        List<Term> jumped = Tabulate.list(states, state -> motion.next().getOrDefault(state, state));
        List<Term> results = new ArrayList<>(jumped);
        directions.forEach(direction -> results.addAll(graph.derivatives(jumped, direction)));
        this.jump = Program.of(scalars, rows, results);
        this.flowing = motion.flowing().size();
        this.period = motion.period();
        this.moved =
                Tabulate.indices(results.size(), row -> motion.rates().containsKey(states.get(row % states.size())));
        this.substeps =
                Tabulate.list(schemes, scheme -> compileSubstep(scheme, graph, motion, scalars, rows, directions));
    }

    private static Program compileSubstep(
            Substep.Scheme scheme,
            Graph graph,
            Motion motion,
            List<Term> scalars,
            List<Term> rows,
            List<Map<Term, Term>> directions) {
        List<Term> flowing = motion.flowing();
        List<Term> current = graph.variables(flowing.size());
        List<Term> rates =
                graph.substitute(flowing.stream().map(motion.rates()::get).toList(), Graph.pairs(flowing, current));
        Term length = graph.variable();
        Substep step = scheme.step(graph, current, rates, length);
        List<Term> arguments = new ArrayList<>(Program.join(List.of(rows, List.of(length), current)));
        List<Term> results = new ArrayList<>(step.next());
        for (Map<Term, Term> direction : directions) {
            List<Term> slopes = graph.variables(flowing.size());
            Map<Term, Term> extended = Graph.pairs(current, slopes);
            extended.putAll(direction);
            arguments.addAll(slopes);
            results.addAll(graph.derivatives(step.next(), extended));
        }
        results.addAll(step.errors());
        return Program.of(scalars, arguments, results);
    }

    /** Scratch space for one thread. */
    final class Runner {
        private final Evaluator jumper;
        private final List<Evaluator> integrators;
        private final double[][] current = new double[moved.length][];
        private final double[][] tried;
        private final double[] lengths;
        private final double[] remaining;
        /** The largest that any state has been during this sample. */
        private final double[] peaks;

        private final long[] taken = new long[substeps.size()];

        Runner(int capacity) {
            this.jumper = jump.evaluator(capacity);
            this.integrators = Tabulate.list(substeps, substep -> substep.evaluator(capacity));
            this.tried = new double[moved.length + flowing][capacity];
            this.lengths = new double[capacity];
            this.remaining = new double[capacity];
            this.peaks = new double[capacity];
        }

        /** Takes one sample; {@code arguments} gives an evaluator the scalars and rows. */
        void step(UnaryOperator<Evaluator> arguments, double[][] results, int lanes) {
            arguments.apply(jumper).rows(results).run(lanes);
            if (flowing == 0) {
                return;
            }
            Arrays.setAll(current, i -> results[moved[i]]);
            Arrays.fill(remaining, 0, lanes, period);
            Arrays.fill(peaks, Double.MIN_NORMAL);
            for (int scheme = 0; scheme < taken.length; scheme++) {
                System.arraycopy(remaining, 0, lengths, 0, lanes);
                for (int count = 1; isStepping(lanes); count++) {
                    arguments
                            .apply(integrators.get(scheme))
                            .row(lengths)
                            .rows(current)
                            .rows(tried)
                            .run(lanes);
                    taken[scheme]++;
                    for (int lane = 0; lane < lanes; lane++) {
                        if (lengths[lane] > 0) {
                            acceptOrShorten(lane, scheme < taken.length - 1, count == MOST_STEPS);
                        }
                    }
                }
            }
        }

        private boolean isStepping(int lanes) {
            for (int lane = 0; lane < lanes; lane++) {
                if (lengths[lane] > 0) {
                    return true;
                }
            }
            return false;
        }

        /** The work that one lane has taken over {@code samples} samples, per sample. */
        double cost(int samples) {
            return jump.cost()
                    + Statistics.sum(
                            taken.length, scheme -> (substeps.get(scheme).cost() + 30.0) * taken[scheme] / samples);
        }

        private void acceptOrShorten(int lane, boolean canHandOver, boolean last) {
            double error = relativeError(lane);
            if (error <= 1) {
                for (int i = 0; i < current.length; i++) {
                    current[i][lane] = tried[i][lane];
                }
                remaining[lane] -= lengths[lane];
            }
            double growth = Double.isNaN(error) ? 0 : 0.8 / Math.sqrt(Math.sqrt(error));
            double length = lengths[lane] * Math.max(0.1, Math.min(5, growth));
            if (canHandOver && length < Math.min(STIFF * period, remaining[lane])) {
                lengths[lane] = 0;
                return;
            }
            boolean stuck = !(error <= 1) && (length < SHORTEST * period || Double.isNaN(current[0][lane]));
            if (stuck || (last && remaining[lane] > 0)) {
                remaining[lane] = 0;
                for (double[] row : current) {
                    row[lane] = Double.NaN;
                }
            }
            lengths[lane] = Math.min(length, remaining[lane]);
        }

        private double relativeError(int lane) {
            double largest = 0;
            for (int i = 0; i < flowing; i++) {
                peaks[lane] = Math.max(peaks[lane], Math.abs(current[i][lane]));
                largest = Math.max(largest, Math.max(peaks[lane], Math.abs(tried[i][lane])));
            }
            double worst = 0;
            for (int i = 0; i < flowing; i++) {
                double size = Math.abs(current[i][lane]) + Math.abs(tried[i][lane]) + FLOOR * largest;
                worst = Math.max(worst, Math.abs(tried[moved.length + i][lane]) / size);
            }
            return worst / TOLERANCE;
        }
    }
}
