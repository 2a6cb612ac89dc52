import org.jspecify.annotations.NullMarked;

/** Sample sizes, joint levels and the certificate. */
@NullMarked
module org.certune.bounds {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires org.apache.commons.statistics.distribution;

    exports org.certune.bounds;

    provides org.certune.core.loop.TuningObjectiveProvider with
            org.certune.bounds.CommonScenarios,
            org.certune.bounds.FreshScenarios;
}
