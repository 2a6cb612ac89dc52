package org.certune.app;

import java.nio.file.Path;
import org.certune.engine.design.ModelEstimator;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import org.certune.results.ResultFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** A command that reads a study and writes a result folder. */
abstract class StudyCommand extends ResultCommand {
    @Parameters(index = "0", paramLabel = "STUDY", description = "The study, a YAML file.")
    private Path study = Path.of("");

    abstract int run(Engine engine, Study study);

    /** The study that the command line's file stands for. */
    Path studyFile(Engine engine, Path given) {
        return given;
    }

    @Override
    final int run(Engine engine) {
        Study read = engine.study(studyFile(engine, study));
        String command = getClass().getAnnotation(Command.class).name();
        return engine.get(ResultFolder.class).claim(command, () -> read.locating(() -> run(engine, read)));
    }

    /** The study, for a command that fits its emulator. */
    static Study withPrior(Engine engine, Study study) {
        return engine.get(ModelEstimator.class).withEstimatedPrior(study);
    }

    @Override
    String subject() {
        return String.valueOf(study.getFileName());
    }

    @Override
    Path defaultOut() {
        return Path.of(subject().replaceFirst("\\.[^.]*$", "") + "-result");
    }
}
