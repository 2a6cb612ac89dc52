package org.certune.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.ejml.simple.SimpleMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CholeskyTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 9, 31, 32, 33, 37, 70, 101})
    void agreesWithEjml(int size) {
        Random random = new Random(size);
        SimpleMatrix matrix = positiveDefinite(size, random);
        SimpleMatrix right = SimpleMatrix.random_DDRM(size, 13, -1, 1, random);
        Cholesky factor = Cholesky.inPlace(matrix.toArray2(), size).orElseThrow();

        double[][] many = right.toArray2();
        factor.forward(many, 13);
        for (int column = 0; column < 13; column++) {
            double[] halfSolved = Columns.get(many, column);
            factor.backward(halfSolved);
            Columns.set(many, column, halfSolved);
        }
        double[] one = right.getColumn(0).getDDRM().getData();
        factor.solve(one);

        assertThat(new SimpleMatrix(many).minus(matrix.solve(right)).normF()).isLessThan(1e-10);
        assertThat(new SimpleMatrix(one).minus(matrix.solve(right.getColumn(0))).normF())
                .isLessThan(1e-10);
        assertThat(new SimpleMatrix(factor.inverse())
                        .cols(0, size)
                        .minus(matrix.invert())
                        .normF())
                .isLessThan(1e-10);
        assertThat(factor.logDeterminant()).isCloseTo(Math.log(matrix.determinant()), within(1e-9));
    }

    @Test
    void aColumnDoesNotDependOnItsNeighbours() {
        Random random = new Random(1);
        Cholesky factor =
                Cholesky.inPlace(positiveDefinite(50, random).toArray2(), 50).orElseThrow();
        SimpleMatrix right = SimpleMatrix.random_DDRM(50, 21, -1, 1, random);
        double[][] together = right.toArray2();
        factor.forward(together, 21);
        for (int column = 0; column < 21; column++) {
            double[][] alone = right.getColumn(column).toArray2();
            factor.forward(alone, 1);
            assertThat(alone)
                    .isDeepEqualTo(new SimpleMatrix(together).getColumn(column).toArray2());
        }
    }

    @Test
    void aPackedFactorUndoesTheFactorWhateverTheBatch() {
        Random random = new Random(2);
        for (int size : new int[] {1, 5, 8, 9, 16, 17, 50}) {
            Cholesky factor = Cholesky.inPlace(positiveDefinite(size, random).toArray2(), size)
                    .orElseThrow();
            SimpleMatrix lower = new SimpleMatrix(size, size)
                    .elementOp((int row, int column, double zero) -> factor.lower(row, column));
            SimpleMatrix truth = SimpleMatrix.random_DDRM(21, size, -1, 1, random);
            PackedFactor packed = new PackedFactor(factor);
            double[][] products = truth.mult(lower.transpose()).toArray2();
            double[][] together = Tabulate.rows(21, v -> Arrays.copyOf(products[v], packed.paddedSize()));
            double[][] alone = {together[20].clone()};
            together[0][0] = Double.NaN;

            packed.forward(together);
            packed.forward(alone);

            assertThat(new SimpleMatrix(together)
                            .cols(0, size)
                            .minus(truth)
                            .rows(1, 21)
                            .normF())
                    .isLessThan(1e-11);
            assertThat(alone[0]).isEqualTo(together[20]);
        }
    }

    @Test
    void refusesWhatIsNotPositiveDefinite() {
        assertThat(Cholesky.inPlace(new double[][] {{1, 2}, {2, 1}}, 2)).isEmpty();
        assertThat(Cholesky.inPlace(new double[][] {{Double.NaN}}, 1)).isEmpty();
    }

    private static SimpleMatrix positiveDefinite(int size, Random random) {
        SimpleMatrix root = SimpleMatrix.random_DDRM(size, size, -1, 1, random);
        return root.mult(root.transpose()).plus(SimpleMatrix.identity(size));
    }
}
