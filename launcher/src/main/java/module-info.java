import org.jspecify.annotations.NullMarked;

/** Starts the command line from a folder of jars. It runs on the class path, with the JDK alone. */
@NullMarked
module org.certune.launcher {
    requires static org.jspecify;
}
