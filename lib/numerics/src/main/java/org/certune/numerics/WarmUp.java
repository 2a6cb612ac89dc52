package org.certune.numerics;

import java.util.List;

/**
 * Until the optimising compiler reaches them, the vector kernels run a hundred times slower. Its queue is long by the time
 * that a fit needs them, and short while a command reads its files, so that is when a spare core should run this.
 */
public final class WarmUp {
    private static final int SIZE = 16 * Vectors.WIDTH;
    /** A little more than the compiler waits for. More would only take the core from it. */
    private static final int CALLS = 200;

    private WarmUp() {}

    /** Calls each kernel of a fit, in the order of their first use. A case that is left out would have it compiled twice. */
    public static void kernels() {
        double[] values = Tabulate.values(SIZE, i -> i / (double) SIZE);
        double[] point = {0.5};
        double[] gradient = new double[1];
        double[][] rows = {values};
        double[][] square = Tabulate.rows(SIZE, row -> values);
        double[][] product = new double[1][SIZE];
        KernelSum sum = new KernelSum(RadialKernel.MATERN52, new Centres(rows, SIZE, point));
        CosineSum waves = new CosineSum(values, rows, values);
        KernelSum none = new KernelSum(RadialKernel.MATERN52, new Centres(rows, 0, point));
        PackedFactor factor =
                new PackedFactor(Cholesky.inPlace(identity(2 * Products.TILE_ROWS), 2 * Products.TILE_ROWS)
                        .orElseThrow());
        Span tile = Span.upTo(2 * Vectors.WIDTH);
        List<Runnable> kernels = List.of(
                () -> Vectors.squares(values),
                () -> {
                    sum.moveTo(point);
                    none.moveTo(point);
                },
                () -> Products.add(1, rows, square, product, Span.upTo(1), tile, tile),
                () -> sum.sum(point, values, gradient),
                () -> waves.at(point),
                () -> factor.forward(product));
        for (Runnable kernel : kernels) {
            for (int call = 0; call < CALLS; call++) {
                kernel.run();
            }
        }
    }

    private static double[][] identity(int size) {
        return Tabulate.rows(size, row -> Tabulate.values(size, column -> row == column ? 1 : 0));
    }
}
