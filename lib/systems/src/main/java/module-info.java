import org.jspecify.annotations.NullMarked;

/** Linear systems, filters and expressions. */
@NullMarked
@SuppressWarnings("module")
open module org.certune.systems {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires org.certune.numerics;

    exports org.certune.systems to
            org.certune.emulator,
            org.certune.engine,
            org.certune.inputdesign,
            org.certune.monitoring,
            org.certune.sampling,
            org.certune.validation;
    exports org.certune.systems.equations to
            org.certune.engine,
            org.certune.runtime;
    exports org.certune.systems.expression;
    exports org.certune.systems.filter to
            org.certune.controllers.mpc,
            org.certune.emulator,
            org.certune.inputdesign;
    exports org.certune.systems.identify;
    exports org.certune.systems.local to
            org.certune.app,
            org.certune.engine,
            org.certune.monitoring,
            org.certune.validation;
    exports org.certune.systems.series;

    provides org.certune.core.loop.EquationLaw.Compiler with
            org.certune.systems.equations.EquationCompiler;
}
