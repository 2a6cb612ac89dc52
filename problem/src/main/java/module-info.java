import org.jspecify.annotations.NullMarked;

/** A study's sections, checked and bound to the problems that the algorithms solve. */
@NullMarked
@SuppressWarnings("module")
open module org.certune.problem {
    requires static org.jspecify;
    requires org.certune.bounds;
    requires org.certune.core;
    requires org.certune.host;
    requires org.certune.logs;
    requires org.certune.results;
    requires org.certune.sampling;
    requires org.certune.validation;
    requires com.google.common;

    exports org.certune.problem to
            org.certune.app,
            org.certune.engine,
            org.certune.starter;
}
