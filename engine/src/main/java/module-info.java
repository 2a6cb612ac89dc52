import org.jspecify.annotations.NullMarked;

/** Studies and logs in, result folders out. */
@NullMarked
module org.certune.engine {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires de.siegmar.fastcsv;

    exports org.certune.engine.log;
}
