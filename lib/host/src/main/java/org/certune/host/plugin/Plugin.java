package org.certune.host.plugin;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.module.ResolutionException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Provider;

/**
 * One third party's jar, loaded apart from every other.
 *
 * @param libraries the jars beside it that it names, which takes reading its classes
 * @param visible every other jar that its loader can see
 */
public record Plugin(
        Path jar,
        Supplier<List<Path>> libraries,
        List<Path> visible,
        ClassLoader loader,
        List<Provider<?, ?>> providers) {
    /** Under Spark, Certune is not in the boot layer. */
    private static final ModuleLayer HOST =
            Objects.requireNonNullElse(Provider.class.getModule().getLayer(), ModuleLayer.boot());

    /** Loads the providers of {@code services} from {@code jar}, which may use any of the {@code pool}. */
    static Plugin load(Jar jar, List<Jar> pool, List<Class<?>> services, Progress progress) {
        requireKnownApi(jar, services);
        try {
            return jar.module().isPresent() ? inLayer(jar, pool, services, progress) : inLoader(jar, pool, services);
        } catch (RuntimeException | LinkageError | ServiceConfigurationError fault) {
            throw Jar.fault(jar.path(), explain(fault));
        }
    }

    List<Extension> extensions(List<Class<?>> services) {
        // The count sets this digest apart from every one of the first release.
        Supplier<String> origin =
                Suppliers.memoize(() -> origin(Hashing.sha256().newHasher().putInt(visible.size()), visible));
        return providers.stream()
                .flatMap(provider -> services.stream()
                        .filter(service -> service.isInstance(provider))
                        .map(service -> new Extension(service, provider, origin, Optional.of(this))))
                .toList();
    }

    /** Release 0.1.0 digested only the libraries that a plugin names, and its result folders hold that digest. */
    String originInFirstRelease() {
        return origin(Hashing.sha256().newHasher(), libraries.get());
    }

    private String origin(Hasher code, List<Path> others) {
        Stream.concat(Stream.of(jar), others.stream()).forEach(path -> Jar.digest(path, code));
        return jar.getFileName() + " sha256:" + code.hash();
    }

    private static void requireKnownApi(Jar jar, List<Class<?>> services) {
        Optional<String> host =
                Optional.ofNullable(Provider.class.getModule().getDescriptor()).flatMap(core -> core.rawVersion());
        if (jar.api().isPresent() && host.isPresent()) {
            int[] built = numbers(jar.api().get());
            int[] own = numbers(host.get());
            boolean newer = Arrays.compare(built, own) > 0;
            if (newer || built[0] != own[0]) {
                throw Jar.fault(
                        jar.path(),
                        "it was built for " + (newer ? "a newer" : "an older") + " API, "
                                + jar.api().get()
                                + ", and this is Certune " + host.get() + "; " + (newer ? "upgrade Certune, or " : "")
                                + "build it against " + host.get());
            }
        }
        for (String service : jar.services()) {
            if (services.stream().noneMatch(known -> known.getName().equals(service))) {
                throw Jar.fault(
                        jar.path(),
                        "it provides " + service + ", which this Certune does not have; check the"
                                + " name, or upgrade Certune if the plugin is for a newer API");
            }
        }
    }

    /** Major and minor; a patch release adds nothing to the API. */
    private static int[] numbers(String version) {
        int[] all = Stream.of(version.split("\\D+"))
                .filter(part -> part.matches("\\d{1,9}"))
                .mapToInt(Integer::parseInt)
                .toArray();
        return Arrays.copyOf(all, 2);
    }

    private static Plugin inLayer(Jar jar, List<Jar> pool, List<Class<?>> services, Progress progress) {
        Configuration configuration = resolve(jar, pool, progress);
        ModuleLayer.Controller controller =
                ModuleLayer.defineModulesWithOneLoader(configuration, List.of(HOST), Provider.class.getClassLoader());
        ModuleLayer layer = controller.layer();
        // The binder builds options records and Jackson stores snapshots, so authors need neither exports nor opens.
        List<Module> readers = Stream.concat(
                        Stream.of(Plugin.class.getModule()), HOST.findModule("tools.jackson.databind").stream())
                .toList();
        for (Module module : layer.modules()) {
            module.getPackages().forEach(name -> readers.forEach(reader -> controller.addOpens(module, name, reader)));
        }
        Set<Path> resolved = configuration.modules().stream()
                .flatMap(module -> module.reference().location().stream())
                .map(location -> Path.of(location).normalize())
                .collect(Collectors.toSet());
        List<Path> libraries = pool.stream()
                .map(Jar::path)
                .filter(path -> resolved.contains(path.toAbsolutePath().normalize()))
                .toList();
        ClassLoader loader = layer.findLoader(jar.module().orElseThrow().name());
        return new Plugin(
                jar.path(),
                () -> libraries,
                libraries,
                loader,
                providers(services, loader, service -> ServiceLoader.load(layer, service)));
    }

    /** The plugin's own versions of libraries win, unless the module system cannot hold two; then the host's do. */
    private static Configuration resolve(Jar jar, List<Jar> pool, Progress progress) {
        ModuleFinder own = ModuleFinder.of(
                Stream.concat(Stream.of(jar), pool.stream()).map(Jar::path).toArray(Path[]::new));
        Set<String> roots = Set.of(jar.module().orElseThrow().name());
        Configuration host = HOST.configuration();
        try {
            return host.resolveAndBind(own, ModuleFinder.of(), roots);
        } catch (ResolutionException twoOfOneName) {
            Configuration shared = host.resolveAndBind(ModuleFinder.of(), own, roots);
            own.findAll().stream()
                    .map(ModuleReference::descriptor)
                    .filter(module -> host.findModule(module.name()).isPresent())
                    .forEach(module -> progress.note(
                            jar.path() + " runs on Certune's copy of " + module.name() + ", not its own"));
            return shared;
        }
    }

    private static Plugin inLoader(Jar jar, List<Jar> pool, List<Class<?>> services) {
        List<Path> visible =
                Jar.withClassPath(Stream.concat(Stream.of(jar), pool.stream()).toList());
        ClassLoader loader = new PlainLoader(visible);
        return new Plugin(
                jar.path(),
                Suppliers.memoize(() -> namedLibraries(jar, pool)),
                visible.subList(1, visible.size()),
                loader,
                providers(services, loader, service -> ServiceLoader.load(service, loader)));
    }

    private static List<Path> namedLibraries(Jar jar, List<Jar> pool) {
        List<Jar> used = new ArrayList<>(List.of(jar));
        for (int next = 0; next < used.size(); next++) {
            used.addAll(pool.stream()
                    .filter(library -> !used.contains(library))
                    .filter(used.get(next)::refersTo)
                    .toList());
        }
        return used.stream().skip(1).map(Jar::path).toList();
    }

    /** A service loader also finds the host's providers, which are left out. */
    private static List<Provider<?, ?>> providers(
            List<Class<?>> services, ClassLoader loader, Function<Class<?>, ServiceLoader<?>> finder) {
        List<Provider<?, ?>> providers = new ContextLoader(loader)
                .run(() -> services.stream()
                        .flatMap(service -> finder.apply(service).stream())
                        .filter(found -> loader.equals(found.type().getClassLoader()))
                        .<Provider<?, ?>>map(found -> checked((Provider<?, ?>) found.get()))
                        .toList());
        InputException.require(!providers.isEmpty(), "it has no provider; its META-INF/services files name no class");
        return providers;
    }

    private static Provider<?, ?> checked(Provider<?, ?> provider) {
        String name = provider.getClass().getName();
        InputException.require(provider.id() != null && !provider.id().isBlank(), name + " has no id");
        InputException.require(
                provider.options() != null && provider.options().getRecordComponents() != null,
                "the options of " + name + " are not a record");
        return provider;
    }

    private static String explain(Throwable fault) {
        Throwable cause = Throwables.getRootCause(fault);
        if (cause instanceof ClassNotFoundException || cause instanceof NoClassDefFoundError) {
            return "it needs the class " + cause.getMessage() + "; put the jars that it depends on beside it";
        }
        if (fault instanceof FindException || fault instanceof ResolutionException) {
            return fault.getMessage() + "; put the jars that it depends on beside it, and bundle none into it";
        }
        if (fault instanceof InputException || (fault instanceof ServiceConfigurationError && cause.equals(fault))) {
            return String.valueOf(fault.getMessage());
        }
        return "loading it threw " + cause
                + Stream.of(cause.getStackTrace())
                        .limit(1)
                        .map(frame -> " at " + frame)
                        .collect(Collectors.joining());
    }
}
