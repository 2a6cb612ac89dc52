import org.jspecify.annotations.NullMarked;

/** Sample sizes, joint levels and the certificate. */
@NullMarked
module org.certune.bounds {
    requires static org.jspecify;
    requires transitive org.certune.core;
}
