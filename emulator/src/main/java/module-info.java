import org.jspecify.annotations.NullMarked;

/** Gaussian-process regression, and the plant emulator built on it. */
@NullMarked
module org.certune.emulator {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires org.certune.numerics;
}
