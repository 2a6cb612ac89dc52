import org.jspecify.annotations.NullMarked;

/** Writes a first study for a log. */
@NullMarked
@SuppressWarnings("module")
open module org.certune.starter {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires org.certune.host;
    requires org.certune.logs;
    requires org.certune.numerics;
    requires org.certune.problem;
    requires tools.jackson.databind;

    exports org.certune.starter to
            org.certune.app;
}
