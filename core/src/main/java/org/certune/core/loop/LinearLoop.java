package org.certune.core.loop;

import org.certune.core.plant.LocalModel;

/** One scenario's plant and the controller, both linearised where the loop rests at a set point. */
public record LinearLoop(LocalModel plant, LinearLaw controller) {}
