package org.certune.engine.wiring;

import com.google.common.base.Suppliers;
import com.google.inject.Guice;
import com.google.inject.Injector;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.certune.core.Progress;
import org.certune.core.Workers;
import org.certune.engine.Settings;
import org.certune.engine.emulator.Wording;
import org.certune.engine.schema.StudySchema;
import org.certune.host.Threads;
import org.certune.host.plugin.Catalog;
import org.certune.host.study.Study;
import org.certune.results.ResultFolder;

/**
 * The way in for a command or a program: {@code engine.get(Tuner.class).tune(engine.study(file), overrides)}. A service
 * is any public class with a public {@code @Inject} constructor, which may ask for the {@link Settings}, the {@link
 * Progress}, the {@link Workers}, the {@link Catalog} or another service.
 */
public final class Engine implements AutoCloseable {
    static {
        // Guice's generated classes cannot reach into named modules. It reads this once, when it is first touched.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        // Otherwise it records where each binding was made, which only slows the start.
        System.setProperty("guice_include_stack_traces", "OFF");
    }

    private final Catalog catalog;
    private final Threads threads;
    /** Built on first use, so that a study that cannot be read is refused without it. */
    private final Supplier<Injector> injector;

    public Engine(Settings settings, Progress progress) {
        this(settings, progress, Catalog.discover(settings.plugins(), progress));
    }

    public Engine(Settings settings, Progress progress, Catalog catalog) {
        this.catalog = catalog;
        Threads workers = new Threads(settings.threads());
        this.threads = workers;
        this.injector = Suppliers.memoize(() -> Guice.createInjector(binder -> {
            binder.requireAtInjectOnConstructors();
            binder.bind(Settings.class).toInstance(settings);
            binder.bind(Progress.class).toInstance(progress);
            binder.bind(ResultFolder.class).toInstance(new ResultFolder(settings.out(), progress));
            binder.bind(Workers.class).toInstance(workers);
            binder.bind(Catalog.class).toInstance(catalog);
            binder.bind(Wording.class).toInstance(Wording.discover());
        }));
    }

    public Study study(Path file) {
        Study study = Study.read(file, catalog).requireSectionsOf(StudySchema.SECTIONS);
        // Its plugins are digested now, so that a jar which is rebuilt during the run is not taken for the one that
        // ran.
        study.origins();
        return study;
    }

    public <T> T get(Class<T> service) {
        return injector.get().getInstance(service);
    }

    @Override
    public void close() {
        threads.close();
    }
}
