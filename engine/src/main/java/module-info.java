import org.jspecify.annotations.NullMarked;

/** Studies and logs in, result folders out. Each service that it {@code uses} is an extension point. */
@NullMarked
module org.certune.engine {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires transitive tools.jackson.databind;
    requires org.certune.bounds;
    requires org.certune.emulator;
    requires org.certune.inputdesign;
    requires org.certune.sampling;
    requires com.google.common;
    requires com.google.guice;
    requires de.siegmar.fastcsv;
    requires jakarta.inject;
    requires org.snakeyaml.engine;

    exports org.certune.engine;
    exports org.certune.engine.control;
    exports org.certune.engine.design;
    exports org.certune.engine.emulator;
    exports org.certune.engine.fit;
    exports org.certune.engine.log;
    exports org.certune.engine.plugin;
    exports org.certune.engine.remote;
    exports org.certune.engine.result;
    exports org.certune.engine.schema;
    exports org.certune.engine.search;
    exports org.certune.engine.starter;
    exports org.certune.engine.study;
    exports org.certune.engine.suggest;
    exports org.certune.engine.tune;
    exports org.certune.engine.wiring;

    uses org.certune.core.design.DesignCriterionProvider;
    uses org.certune.core.design.SignalFamilyProvider;
    uses org.certune.core.design.StateSpaceModelProvider;
    uses org.certune.core.loop.ControllerProvider;
    uses org.certune.core.loop.MeasureProvider;
    uses org.certune.core.loop.ScenarioRunnerProvider;
    uses org.certune.core.loop.TuningObjectiveProvider;
    uses org.certune.core.plant.PriorPlantProvider;
    uses org.certune.core.qp.QpMethodProvider;
    uses org.certune.core.search.AcquisitionProvider;
    uses org.certune.core.search.SearchStrategyProvider;
    uses org.certune.core.search.SurrogateProvider;
}
