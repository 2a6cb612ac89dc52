package org.certune.app;

import java.nio.file.Path;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.engine.result.Published;
import org.certune.engine.tune.LoopResult;
import org.certune.engine.tune.Overrides;
import org.certune.engine.tune.Tuner;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import org.certune.starter.RoleHints;
import org.certune.starter.Starter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "tune",
        description = "Fits the emulator, searches the values marked `tune`, and certifies the best design."
                + " Given a log in place of a study, it first writes a starter study into the result folder.",
        footer = "%nExample: certune tune examples/double-integrator/study.yaml")
final class TuneCommand extends LoopCommand {
    @Mixin
    private RoleOptions roles = new RoleOptions();

    /** For a log, the starter study is written into the result folder, where it stays. */
    @Override
    Path studyFile(Engine engine, Path given) {
        if (!given.toString().matches("(?is).*\\.(csv|tsv|txt|dat|log|prn|xls[xm]?)")) {
            InputException.require(
                    roles.hints().equals(RoleHints.NONE),
                    "the flags for a log's columns do not go with a study; edit its data section");
            return given;
        }
        Path study = settings().out().resolve("study.yaml");
        Progress progress = engine.get(Progress.class);
        Starter.keep(given, study, roles.hints(), progress);
        progress.note(
                "the study is " + study + "; check its lines marked EDIT, and run certune tune on it after any change");
        return study;
    }

    @Override
    Published<LoopResult> examine(Engine engine, Study study, Overrides overrides) {
        return engine.get(Tuner.class).tune(study, overrides);
    }
}
