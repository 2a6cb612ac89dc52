import org.jspecify.annotations.NullMarked;

/** Whether a certificate still holds, given later logs of its plant. */
@NullMarked
@SuppressWarnings("module")
open module org.certune.monitoring {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires transitive org.certune.sampling;
    requires org.certune.numerics;
    requires org.certune.systems;
    requires org.certune.validation;

    exports org.certune.monitoring to
            org.certune.app,
            org.certune.engine;
}
