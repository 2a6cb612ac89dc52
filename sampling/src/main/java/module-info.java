import org.jspecify.annotations.NullMarked;

/** Scenarios, closed-loop rollouts and the standard measures. */
@NullMarked
@SuppressWarnings("module")
open module org.certune.sampling {
    requires static org.jspecify;
    requires transitive org.certune.core;
    requires org.certune.systems;
    requires org.certune.numerics;

    exports org.certune.sampling to
            org.certune.app,
            org.certune.engine,
            org.certune.monitoring,
            org.certune.problem;
    exports org.certune.sampling.scenario to
            org.certune.engine,
            org.certune.monitoring,
            org.certune.problem;

    provides org.certune.core.loop.ScenarioRunnerProvider with
            org.certune.sampling.LocalRunner;
    provides org.certune.core.loop.MeasureProvider with
            org.certune.sampling.measure.InputEffort,
            org.certune.sampling.measure.SignalMeasure.MeanAbsoluteError,
            org.certune.sampling.measure.SignalMeasure.MeanSquaredError,
            org.certune.sampling.measure.Outside,
            org.certune.sampling.measure.SignalMeasure.Overshoot,
            org.certune.sampling.measure.SignalMeasure.Peak,
            org.certune.sampling.measure.Robustness.DelayMargin,
            org.certune.sampling.measure.Robustness.DiskMargin,
            org.certune.sampling.measure.Robustness.GainMargin,
            org.certune.sampling.measure.Robustness.MaxSensitivity,
            org.certune.sampling.measure.Robustness.PhaseMargin,
            org.certune.sampling.measure.SettlingTime,
            org.certune.sampling.measure.SignalMeasure.TimeWeightedError,
            org.certune.sampling.measure.SignalMeasure.TotalVariation;
}
