/** The {@code design} and {@code information} commands: a model in, an input and its Fisher information out. */
package org.certune.engine.design;
