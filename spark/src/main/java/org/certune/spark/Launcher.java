package org.certune.spark;

/** The main class for {@code spark-submit}. It takes the arguments of {@code certune}. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Layer.load("org.certune.app.Certune").getMethod("main", String[].class).invoke(null, (Object) arguments);
    }
}
