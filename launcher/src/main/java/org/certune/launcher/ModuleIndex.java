package org.certune.launcher;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The modules of a folder, as one file describes them. Finding them afresh opens every jar and goes through its entries,
 * which takes a quarter of a second; with an index, a jar is opened only when something is read from it.
 */
final class ModuleIndex implements ModuleFinder {
    private final Map<String, ModuleReference> modules = new HashMap<>();

    private ModuleIndex() {}

    /** The folder's modules. An index that is missing, damaged or older than a jar is written anew, where that can be done. */
    static ModuleFinder finder(Path folder, Path index) {
        String stamp = stamp(folder);
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(index.toFile())))) {
            if (in.readUTF().equals(stamp)) {
                return read(in);
            }
        } catch (IOException | RuntimeException missingOrDamaged) {
            // The jars themselves are read below.
        }
        ModuleFinder scanned = ModuleFinder.of(folder);
        try {
            Path part = Files.createFile(
                    index.resolveSibling(ProcessHandle.current().pid() + ".part"));
            Files.move(Files.write(part, describe(scanned.findAll(), stamp)), index, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException readOnly) {
            // The next start scans too.
        }
        return scanned;
    }

    private static byte[] describe(Set<ModuleReference> found, String stamp) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF(stamp);
        out.writeInt(found.size());
        for (ModuleReference module : found) {
            out.writeUTF(module.location().orElseThrow().toString());
            try (ModuleReader reader = module.open()) {
                writeDescriptor(module.descriptor(), reader, out);
                writeNames(reader.list().filter(IndexedJar::isResource).toList(), out);
            }
        }
        return bytes.toByteArray();
    }

    private static ModuleIndex read(DataInputStream in) throws IOException {
        ModuleIndex found = new ModuleIndex();
        for (int left = in.readInt(); left > 0; left--) {
            URI jar = URI.create(in.readUTF());
            ModuleDescriptor descriptor = readDescriptor(in);
            found.modules.put(descriptor.name(), new IndexedJar(descriptor, jar, readNames(in)));
        }
        return found;
    }

    private static String stamp(Path folder) {
        File[] jars = Objects.requireNonNull(folder.toFile().listFiles());
        Arrays.sort(jars);
        StringBuilder stamp = new StringBuilder(folder.toString());
        for (File jar : jars) {
            stamp.append('/').append(jar.getName()).append(' ').append(jar.length());
            stamp.append(' ').append(jar.lastModified());
        }
        return stamp.toString();
    }

    /** An automatic module has no {@code module-info.class}, so what the JDK derived for it is written out. */
    private static void writeDescriptor(ModuleDescriptor descriptor, ModuleReader reader, DataOutputStream out)
            throws IOException {
        writeNames(descriptor.packages(), out);
        out.writeBoolean(descriptor.isAutomatic());
        if (descriptor.isAutomatic()) {
            out.writeUTF(descriptor.name());
            out.writeUTF(descriptor.rawVersion().orElse(""));
            out.writeInt(descriptor.provides().size());
            for (ModuleDescriptor.Provides service : descriptor.provides()) {
                out.writeUTF(service.service());
                writeNames(service.providers(), out);
            }
            return;
        }
        try (InputStream declaration = reader.open("module-info.class").orElseThrow()) {
            byte[] bytes = declaration.readAllBytes();
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }

    private static ModuleDescriptor readDescriptor(DataInputStream in) throws IOException {
        Set<String> packages = new HashSet<>(readNames(in));
        if (!in.readBoolean()) {
            return ModuleDescriptor.read(ByteBuffer.wrap(in.readNBytes(in.readInt())), () -> packages);
        }
        ModuleDescriptor.Builder automatic =
                ModuleDescriptor.newAutomaticModule(in.readUTF()).packages(packages);
        String version = in.readUTF();
        if (!version.isEmpty()) {
            automatic.version(version);
        }
        for (int left = in.readInt(); left > 0; left--) {
            automatic.provides(in.readUTF(), readNames(in));
        }
        return automatic.build();
    }

    private static void writeNames(Collection<String> names, DataOutputStream out) throws IOException {
        out.writeUTF(String.join("\n", names));
    }

    private static List<String> readNames(DataInputStream in) throws IOException {
        String names = in.readUTF();
        return names.isEmpty() ? List.of() : List.of(names.split("\n", -1));
    }

    @Override
    public Optional<ModuleReference> find(String name) {
        return Optional.ofNullable(modules.get(name));
    }

    @Override
    public Set<ModuleReference> findAll() {
        return Set.copyOf(modules.values());
    }
}
