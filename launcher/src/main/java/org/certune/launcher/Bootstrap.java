package org.certune.launcher;

import java.io.File;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.module.ResolvedModule;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The main class. It loads the jars beside its own as modules, and runs the command line among them. */
public final class Bootstrap {
    private static final String VECTORS = "jdk.incubator.vector";
    /** The exit statuses of a command that did its work, with a certificate or without. */
    private static final List<Integer> FINISHED = List.of(0, 3);

    private Bootstrap() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        if (Arrays.asList(arguments).equals(List.of("--version"))) {
            System.out.println("certune " + Bootstrap.class.getPackage().getImplementationVersion());
            return;
        }
        URL jar = Bootstrap.class.getProtectionDomain().getCodeSource().getLocation();
        Path folder = Objects.requireNonNull(Path.of(URI.create(jar.toString())).getParent());
        String index = System.getProperty("certune.moduleIndex");
        define(index == null ? ModuleFinder.of(folder) : ModuleIndex.finder(folder, Path.of(index)), withVectors());
        int status = (int) Class.forName("org.certune.app.Certune")
                .getMethod("onConsole", String[].class)
                .invoke(null, (Object) arguments);
        handOverClassList(status);
        System.exit(status);
    }

    /**
     * The launcher has the JVM list the classes of a command in COMMAND.PID.part, and archives a COMMAND.new. A run that
     * ended in a fault has loaded too few of them.
     */
    private static void handOverClassList(int status) {
        String name = System.getProperty("certune.classList");
        if (name != null) {
            File list = new File(name);
            if (!FINISHED.contains(status) || !list.renameTo(new File(name.replaceFirst("\\d+\\.part$", "new")))) {
                list.delete();
            }
        }
    }

    /**
     * Gives the modules to the JVM's application loader, since only for that loader does a class-data archive hold classes
     * ready to run, with their lambdas. The manifest opens that door.
     */
    private static void define(ModuleFinder finder, ModuleLayer parent) throws ReflectiveOperationException {
        List<String> names = finder.findAll().stream()
                .map(module -> module.descriptor().name())
                .filter(name -> !name.equals(Bootstrap.class.getPackageName()))
                .toList();
        Configuration modules = parent.configuration().resolve(finder, ModuleFinder.of(), names);
        ClassLoader loader = Bootstrap.class.getClassLoader();
        parent.defineModules(modules, name -> loader);
        Method load = loader.getClass().getMethod("loadModule", ModuleReference.class);
        for (ResolvedModule module : modules.modules()) {
            load.invoke(loader, module.reference());
        }
    }

    /**
     * The JVM warns at every start about an incubating module in its boot layer, and has no switch for that. So the Vector
     * API is added afterwards, as the JDK adds modules for an agent. The module still goes to the boot loader, without
     * which the compiler would not turn its calls into vector instructions.
     */
    private static ModuleLayer withVectors() throws ReflectiveOperationException {
        Object module = Class.forName("jdk.internal.module.Modules")
                .getMethod("loadModule", String.class)
                .invoke(null, VECTORS);
        return ((Module) module).getLayer();
    }
}
