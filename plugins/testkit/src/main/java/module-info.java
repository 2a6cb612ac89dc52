import org.jspecify.annotations.NullMarked;

/** JUnit 5 contract suites for every extension point. Start at {@link org.certune.testkit.Contracts}. */
@NullMarked
module org.certune.testkit {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires transitive org.junit.jupiter.api;

    exports org.certune.testkit;
}
