package org.certune.controllers.mpc.qp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.logging.Handler;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.certune.core.NoOptions;
import org.certune.core.qp.QpMethod;
import org.certune.core.qp.QpSolver;
import org.certune.core.qp.QuadraticProgram;
import org.junit.jupiter.api.Test;

class QpSolversTest {
    private static final QpMethod OURS = new ActiveSet().create(new NoOptions());
    private static final QpMethod JOPTIMIZER = new InteriorPoint().create(new NoOptions());

    /** The origin is strictly feasible. */
    private static QuadraticProgram random(RandomGenerator random, int variables, int rows) {
        QuadraticProgram program = QuadraticProgram.allocate(variables, rows);
        for (int term = 0; term < variables; term++) {
            double[] root = gaussians(random, variables);
            for (int i = 0; i < variables; i++) {
                for (int j = i; j < variables; j++) {
                    program.hessian()[i][j] += root[i] * root[j];
                }
            }
            program.hessian()[term][term] += 0.1;
            program.gradient()[term] = 8 * random.nextGaussian();
            program.lower()[term] = term % 3 == 2 ? Double.NEGATIVE_INFINITY : -random.nextDouble(0.1, 2);
            program.upper()[term] = term % 4 == 3 ? Double.POSITIVE_INFINITY : random.nextDouble(0.1, 2);
        }
        for (int row = 0; row < rows; row++) {
            program.rows()[row] = gaussians(random, variables);
            program.limits()[row] = random.nextDouble(0.1, 2);
        }
        return program;
    }

    private static double[] gaussians(RandomGenerator random, int count) {
        return DoubleStream.generate(random::nextGaussian).limit(count).toArray();
    }

    private static double[] solved(QpMethod method, QuadraticProgram program) {
        double[] solution = new double[program.variables()];
        assertThat(method.solverFor(program).solve(solution)).isTrue();
        return solution;
    }

    private static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }

    @Property(tries = 60, seed = "1")
    void agreeOnRandomPrograms(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 9) int variables,
            @ForAll @IntRange(max = 20) int rows) {
        QuadraticProgram program = random(new SplittableRandom(seed), variables, rows);
        assertThat(solved(OURS, program)).containsExactly(solved(JOPTIMIZER, program), within(1e-5));
    }

    @Property(tries = 30, seed = "2")
    void agreeWhereRowsAreRepeatedSummedOrEmpty(@ForAll long seed) {
        QuadraticProgram program = random(new SplittableRandom(seed), 5, 16);
        double[][] rows = program.rows();
        double[] limits = program.limits();
        for (int row = 5; row < 15; row++) {
            int first = row % 5;
            int second = row < 10 ? first : (row + 1) % 5;
            Arrays.setAll(rows[row], i -> rows[first][i] + rows[second][i]);
            limits[row] = limits[first] + limits[second];
        }
        Arrays.fill(rows[15], 0);
        assertThat(solved(OURS, program)).containsExactly(solved(JOPTIMIZER, program), within(1e-5));
    }

    /** The gradient is built from a chosen optimum and multipliers, so the answer is known. */
    @Property(tries = 200, seed = "3")
    void findsACornerWhereMoreRowsMeetThanThereAreVariables(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int variables) {
        RandomGenerator random = new SplittableRandom(seed);
        QuadraticProgram program = random(random, variables, 3 * variables);
        double[] corner = random.doubles(variables, -0.1, 0.1).toArray();
        double[] gradient = program.gradient();
        Arrays.setAll(
                gradient,
                i -> -IntStream.range(0, variables)
                        .mapToDouble(j -> program.hessian()[Math.min(i, j)][Math.max(i, j)] * corner[j])
                        .sum());
        for (int row = 0; row < program.limits().length; row++) {
            double[] normal = program.rows()[row];
            double multiplier = random.nextInt(4) == 0 ? random.nextDouble(5) : 0;
            program.limits()[row] = dot(normal, corner);
            Arrays.setAll(gradient, i -> gradient[i] - multiplier * normal[i]);
        }
        assertThat(solved(OURS, program)).containsExactly(corner, within(1e-7));
    }

    @Property(tries = 15, seed = "4")
    void bothRefuseAnInfeasibleProgramInSilence(@ForAll long seed) {
        QuadraticProgram program = random(new SplittableRandom(seed), 4, 6);
        double[][] rows = program.rows();
        Arrays.setAll(rows[2], i -> -rows[0][i] - rows[1][i]);
        program.limits()[2] = -program.limits()[0] - program.limits()[1] - 0.1;
        ByteArrayOutputStream logged = new ByteArrayOutputStream();
        Handler handler = new StreamHandler(logged, new SimpleFormatter());
        Logger.getLogger("").addHandler(handler);
        assertThat(OURS.solverFor(program).solve(new double[4])).isFalse();
        assertThat(JOPTIMIZER.solverFor(program).solve(new double[4])).isFalse();
        Logger.getLogger("").removeHandler(handler);
        handler.flush();
        assertThat(logged.size()).isZero();
    }

    @Test
    void refusesWhatIsNotAConvexProgramAndForgetsIt() {
        QuadraticProgram program = random(new SplittableRandom(5), 6, 12);
        double[] expected = solved(OURS, program);
        QpSolver solver = OURS.solverFor(program);
        double[] solution = new double[6];
        for (double[] numbers : List.of(program.hessian()[0], program.gradient())) {
            double sound = numbers[0];
            numbers[0] = Double.NaN;
            assertThat(solver.solve(solution)).isFalse();
            numbers[0] = sound;
            assertThat(solver.solve(solution)).isTrue();
            assertThat(solution).containsExactly(expected);
        }
    }
}
