import org.jspecify.annotations.NullMarked;

/** PID controllers. */
@NullMarked
module org.certune.pid {
    requires static org.jspecify;
    requires transitive org.certune.core;

    exports org.certune.pid;

    provides org.certune.core.loop.ControllerProvider with
            org.certune.pid.Pid;
}
