import org.jspecify.annotations.NullMarked;

/** Ask/tell constrained Bayesian optimization. */
@NullMarked
module org.certune.optimizer {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires org.certune.numerics;
}
