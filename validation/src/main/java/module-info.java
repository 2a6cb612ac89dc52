import org.jspecify.annotations.NullMarked;

/** Backtests, forecasts, coverage and the gate, for any plant emulator. */
@NullMarked
@SuppressWarnings("module")
open module org.certune.validation {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires transitive org.certune.systems;
    requires org.certune.numerics;

    exports org.certune.validation to
            org.certune.app,
            org.certune.emulator,
            org.certune.engine,
            org.certune.monitoring,
            org.certune.problem,
            org.certune.results;
}
