import org.jspecify.annotations.NullMarked;

/** Tables, clocks and cleaning: from a file to a log. */
@NullMarked
@SuppressWarnings("module")
open module org.certune.logs {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires com.github.albfernandez.juniversalchardet;
    requires de.siegmar.fastcsv;
    requires org.certune.numerics;
    requires org.dhatim.fastexcel.reader;

    exports org.certune.logs to
            org.certune.app,
            org.certune.engine,
            org.certune.problem,
            org.certune.results,
            org.certune.runtime,
            org.certune.starter;
}
