package org.certune.prelink;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A step of the build that gives each lambda in Certune's own jars a class, and records' implicit methods plain bodies.
 * Java would otherwise link about a thousand of them in every command, in interpreted code, even where a class-data archive holds them.
 */
public final class Prelink {
    private Prelink() {}

    /** The argument is the folder of jars. */
    public static void main(String[] arguments) throws IOException {
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(Path.of(arguments[0]), "certune-*.jar")) {
            for (Path jar : jars) {
                try (FileSystem zip = FileSystems.newFileSystem(jar)) {
                    rewrite(zip.getPath("/"));
                }
            }
        }
    }

    /** Rewrites the tree of classes under {@code root}. */
    static void rewrite(Path root) throws IOException {
        Map<String, ClassNode> classes = read(root);
        for (ClassNode type : classes.values()) {
            ClassNode host = classes.getOrDefault(Objects.requireNonNullElse(type.nestHostClass, type.name), type);
            int count = 0;
            for (MethodNode method : type.methods) {
                for (AbstractInsnNode instruction : method.instructions.toArray()) {
                    if (!(instruction instanceof InvokeDynamicInsnNode call)) {
                        continue;
                    }
                    RecordMethod.at(call).ifPresent(implicit -> implicit.replaceBodyOf(method));
                    Optional<Lambda> lambda = Lambda.at(call);
                    if (lambda.isPresent()) {
                        String name = type.name + "$$Prelinked" + count++;
                        Files.write(root.resolve(name + ".class"), lambda.get().asClass(name, host.name));
                        host.visitNestMember(name);
                        method.instructions.set(instruction, lambda.get().callOf(name));
                    }
                }
            }
        }
        for (ClassNode type : classes.values()) {
            var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            Files.write(root.resolve(type.name + ".class"), writer.toByteArray());
        }
    }

    private static Map<String, ClassNode> read(Path root) throws IOException {
        Map<String, ClassNode> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root.resolve("org"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                var type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                classes.put(type.name, type);
            }
        }
        return classes;
    }
}
