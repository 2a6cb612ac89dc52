import org.jspecify.annotations.NullMarked;

/** Nonlinear model predictive control on the emulator's mean. */
@NullMarked
module org.certune.controllers.mpc {
    requires static org.jspecify;
    requires transitive org.certune.core;
}
