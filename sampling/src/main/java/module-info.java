import org.jspecify.annotations.NullMarked;

/** Scenarios, closed-loop rollouts and the standard measures. */
@NullMarked
module org.certune.sampling {
    requires static org.jspecify;
    requires transitive org.certune.core;
}
