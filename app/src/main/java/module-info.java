import org.jspecify.annotations.NullMarked;

/** The command line. */
@NullMarked
module org.certune.app {
    requires static org.jspecify;
    requires org.certune.engine;
}
