/**
 * Reads tables as people save them ({@link org.certune.engine.log.Table}), and turns a study's {@code data} section
 * into a plant's record at the controller's period ({@link org.certune.engine.log.LogReader}).
 */
package org.certune.engine.log;
