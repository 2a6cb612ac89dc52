import org.jspecify.annotations.NullMarked;

/** Rewrites the jars of the command line so that it starts sooner. */
@NullMarked
module org.certune.prelink {
    requires static org.jspecify;
    requires org.objectweb.asm.commons;
}
