package org.certune.engine.tune;

import jakarta.inject.Inject;
import java.util.OptionalInt;
import org.certune.bounds.CertificatePlan;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Workers;
import org.certune.engine.Settings;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.result.Published;
import org.certune.host.study.Study;
import org.certune.host.study.Tunable;
import org.certune.numerics.Tabulate;
import org.certune.problem.LoopJob;

/** {@code certify}: puts one given design to the certifying scenarios. */
public record Certifier(
        Settings settings, Emulators emulators, Publisher publisher, Workers workers, Progress progress) {

    @Inject
    public Certifier {}

    /** An option that is still marked for tuning takes its {@code start}. */
    public Published<LoopResult> certify(Study original, Overrides overrides, OptionalInt scenarios) {
        Study study = overrides.applyTo(original);
        return study.locating(() -> {
            LoopJob job = LoopJob.of(study);
            double[] point = Tabulate.values(job.tunables().all(), Certifier::startOf);
            CertificatePlan plan = job.plan(1, scenarios);
            LoopSimulator simulator = LoopSimulator.prepare(job, emulators, workers);
            ChosenDesign chosen =
                    ChosenDesign.given(Certification.alone(simulator, point, plan, settings.rootSeed(), progress));
            return publisher.publish(
                    "certify", simulator, DesignAnalysis.of(simulator, chosen, settings.rootSeed()), overrides);
        });
    }

    private static double startOf(Tunable tunable) {
        return tunable.start()
                .orElseThrow(() -> new InputException(
                        "controller." + tunable.name(),
                        "certify needs a value here; give --set " + tunable.name() + "=VALUE, or run tune"));
    }
}
