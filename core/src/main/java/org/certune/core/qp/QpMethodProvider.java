package org.certune.core.qp;

import org.certune.core.Provider;

/** Supplies a type of QP solver. */
public interface QpMethodProvider<O extends Record> extends Provider<O, QpMethod> {}
