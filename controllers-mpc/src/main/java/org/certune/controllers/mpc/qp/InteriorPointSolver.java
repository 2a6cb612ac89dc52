package org.certune.controllers.mpc.qp;

import com.joptimizer.functions.ConvexMultivariateRealFunction;
import com.joptimizer.functions.LinearMultivariateRealFunction;
import com.joptimizer.functions.PDQuadraticMultivariateRealFunction;
import com.joptimizer.optimizers.JOptimizer;
import com.joptimizer.optimizers.OptimizationRequest;
import com.joptimizer.optimizers.OptimizationResponse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.certune.core.qp.QuadraticProgram;
import org.certune.numerics.Vectors;

/** Hands a program to JOptimizer. */
final class InteriorPointSolver {
    /** At the library's default, about one answer in a thousand is silently off. */
    private static final double TOLERANCE = 1e-9;

    private static final int ITERATIONS = 200;

    /** Kept, because a logger that is collected forgets its level. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.joptimizer");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    private InteriorPointSolver() {}

    static boolean solve(QuadraticProgram program, double[] solution) {
        OptimizationRequest request = new OptimizationRequest();
        request.setF0(objective(program));
        request.setFi(constraints(program));
        request.setTolerance(TOLERANCE);
        request.setToleranceFeas(TOLERANCE);
        request.setMaxIteration(ITERATIONS);
        JOptimizer optimizer = new JOptimizer();
        optimizer.setOptimizationRequest(request);
        try {
            if (optimizer.optimize() != OptimizationResponse.SUCCESS) {
                return false;
            }
        } catch (Exception infeasibleOrSingular) {
            return false;
        }
        System.arraycopy(optimizer.getOptimizationResponse().getSolution(), 0, solution, 0, solution.length);
        return Arrays.stream(solution).allMatch(Double::isFinite);
    }

    /** Divided by its largest curvature, since the library's tolerances are absolute. */
    private static ConvexMultivariateRealFunction objective(QuadraticProgram program) {
        int size = program.variables();
        double scale = IntStream.range(0, size)
                .mapToDouble(i -> program.hessian()[i][i])
                .max()
                .orElseThrow();
        double[][] hessian = new double[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = i; j < size; j++) {
                hessian[i][j] = program.hessian()[i][j] / scale;
                hessian[j][i] = hessian[i][j];
            }
        }
        double[] gradient = program.gradient().clone();
        Vectors.scale(1 / scale, gradient, 0, size);
        return new PDQuadraticMultivariateRealFunction(hessian, gradient, 0);
    }

    private static ConvexMultivariateRealFunction[] constraints(QuadraticProgram program) {
        List<ConvexMultivariateRealFunction> constraints = new ArrayList<>();
        for (int i = 0; i < program.variables(); i++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                double[] row = new double[program.variables()];
                row[i] = sign;
                addIfFinite(row, sign < 0 ? -program.lower()[i] : program.upper()[i], constraints);
            }
        }
        for (int i = 0; i < program.limits().length; i++) {
            addIfFinite(program.rows()[i], program.limits()[i], constraints);
        }
        return constraints.toArray(ConvexMultivariateRealFunction[]::new);
    }

    private static void addIfFinite(double[] row, double limit, List<ConvexMultivariateRealFunction> constraints) {
        if (limit != Double.POSITIVE_INFINITY) {
            constraints.add(new LinearMultivariateRealFunction(row, -limit));
        }
    }
}
