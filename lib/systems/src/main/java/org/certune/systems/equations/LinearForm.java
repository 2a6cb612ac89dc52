package org.certune.systems.equations;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.loop.Equations;
import org.certune.core.loop.LinearLaw;
import org.certune.core.loop.Plant;
import org.certune.core.plant.Signals;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.expression.Graph;
import org.certune.systems.expression.Program;
import org.certune.systems.expression.Term;

/**
 * The Jacobian of a controller's equations where the outputs rest at their set points. Margins are certified on it, so
 * there is none where it would mislead: where the feedback passes through a switch, has a corner at the point, depends
 * on the time or on a state (whose value there is not known), or vanishes, as in a dead band.
 */
final class LinearForm {
    /** Slopes are compared this share of a signal's size to either side of the point. */
    private static final double NUDGE = 1e-9;

    /** They may differ by this share of the largest. */
    private static final double CORNER = 1e-4;

    private final Signals signals;
    private final int rows;
    private final int columns;
    private final int[] fedBack;
    private final Optional<Program> jacobian;

    /** The one answer of a law whose slopes are the same everywhere. */
    private final Optional<LinearLaw> everywhere;

    LinearForm(Equations equations, Plant plant) {
        signals = plant.signals();
        StepTerms terms = StepTerms.of(equations, plant, true);
        Graph graph = terms.graph();
        List<Term> outputs = terms.loop().signals().subList(0, signals.outputs().size());
        // The inputs as last applied are states too.
        List<Term> moving = Program.join(List.of(terms.variables(), terms.loop().previous(), outputs));
        List<Term> results = Program.join(List.of(terms.results(), terms.asked()));
        rows = results.size();
        columns = moving.size();
        fedBack = Tabulate.indices(
                signals.inputs().size(), input -> reads(terms, terms.asked().get(input), outputs));

        List<Term> byColumn = new ArrayList<>();
        moving.forEach(variable -> byColumn.addAll(graph.derivatives(results, variable)));
        List<Term> slopes = graph.substitute(byColumn, terms.held());
        List<Term> unknown = Program.join(List.of(
                terms.variables(), terms.overridden(), List.of(terms.loop().time())));
        List<Term> switches =
                graph.reachable(results).stream().filter(Term::isDiscontinuous).toList();
        jacobian = dependsOn(graph, switches, moving) || dependsOn(graph, slopes, unknown)
                ? Optional.empty()
                : Optional.of(Program.of(terms.loop().readings(), List.of(), slopes));
        everywhere = slopes.stream().allMatch(Term::isConstant)
                ? jacobian.flatMap(program -> law(slopes(program, new double[signals.count()], 0, 0)))
                : Optional.empty();
    }

    private static boolean dependsOn(Graph graph, List<Term> targets, List<Term> variables) {
        return !Collections.disjoint(graph.reachable(targets), variables);
    }

    private static boolean reads(StepTerms terms, Term input, List<Term> outputs) {
        List<Term> targets = new ArrayList<>(List.of(input));
        StepTerms.needed(terms.graph(), terms.states(), targets).forEach(state -> targets.add(state.next()));
        return dependsOn(terms.graph(), targets, outputs);
    }

    Optional<LinearLaw> at(double[] point) {
        return everywhere.or(() -> jacobian.filter(program -> isSmooth(program, point))
                .flatMap(program -> law(slopes(program, point, 0, 0))));
    }

    private boolean isSmooth(Program program, double[] point) {
        return IntStream.range(0, signals.ofDisturbance(0)).allMatch(signal -> {
            double nudge = NUDGE * (1 + Math.abs(point[signal]));
            double[] above = slopes(program, point, signal, nudge);
            double[] below = slopes(program, point, signal, -nudge);
            double largest = Statistics.largestSize(above);
            return IntStream.range(0, above.length).allMatch(i -> Math.abs(above[i] - below[i]) <= CORNER * largest);
        });
    }

    /** Column after column, with one signal nudged from the point. */
    private double[] slopes(Program program, double[] point, int signal, double nudge) {
        double[] nudged = point.clone();
        nudged[signal] += nudge;
        double[][] slopes = new double[rows * columns][1];
        program.evaluator(1)
                .scalars(Arrays.copyOf(nudged, signals.ofInput(0)))
                .scalars(Arrays.copyOfRange(nudged, signals.ofDisturbance(0), signals.count()))
                .scalars(Arrays.copyOf(point, signals.ofInput(0)))
                .scalars(Arrays.copyOfRange(nudged, signals.ofInput(0), signals.ofDisturbance(0)))
                .rows(slopes)
                .run();
        return Tabulate.values(slopes, slope -> slope[0]);
    }

    private Optional<LinearLaw> law(double[] slopes) {
        double[][] matrix = new double[rows][columns];
        for (int i = 0; i < slopes.length; i++) {
            matrix[i % rows][i / rows] = slopes[i];
        }
        return Optional.of(StateReduction.of(matrix, rows - signals.inputs().size()))
                .filter(law -> Arrays.stream(slopes).allMatch(Double::isFinite))
                .filter(law -> IntStream.of(fedBack).allMatch(law::drives));
    }
}
