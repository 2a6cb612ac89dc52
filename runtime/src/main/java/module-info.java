import org.jspecify.annotations.NullMarked;

/** A certified controller at work: its guard, its stream of readings and its scan of a plant's tags. */
@NullMarked
@SuppressWarnings("module")
open module org.certune.runtime {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires transitive org.certune.host;
    requires org.certune.logs;
    requires org.certune.numerics;
    requires org.certune.systems;
    requires com.google.common;
    requires de.siegmar.fastcsv;

    exports org.certune.runtime to
            org.certune.app,
            org.certune.engine;
    exports org.certune.runtime.connect to
            org.certune.app;
}
