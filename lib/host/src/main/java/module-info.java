import org.jspecify.annotations.NullMarked;

/** Plugin discovery, and the binding of studies to options. Each service that it uses is an extension point. */
@NullMarked
@SuppressWarnings("module")
open module org.certune.host {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires com.github.albfernandez.juniversalchardet;
    requires com.google.common;
    requires org.snakeyaml.engine;

    exports org.certune.host to
            org.certune.engine;
    exports org.certune.host.plugin to
            org.certune.app,
            org.certune.engine,
            org.certune.runtime,
            org.certune.starter;
    exports org.certune.host.study;

    uses org.certune.core.connection.PlantConnectionProvider;
    uses org.certune.core.design.DesignCriterionProvider;
    uses org.certune.core.design.SignalFamilyProvider;
    uses org.certune.core.design.StateSpaceModelProvider;
    uses org.certune.core.export.ExporterProvider;
    uses org.certune.core.loop.ControllerProvider;
    uses org.certune.core.loop.MeasureProvider;
    uses org.certune.core.loop.ScenarioRunnerProvider;
    uses org.certune.core.loop.TuningObjectiveProvider;
    uses org.certune.core.plant.EmulatorProvider;
    uses org.certune.core.plant.PriorPlantProvider;
    uses org.certune.core.qp.QpMethodProvider;
    uses org.certune.core.search.AcquisitionProvider;
    uses org.certune.core.search.SearchStrategyProvider;
    uses org.certune.core.search.SurrogateProvider;
}
