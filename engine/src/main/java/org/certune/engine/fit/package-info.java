/** What an emulator can do by itself: say how well it predicts, and predict. */
package org.certune.engine.fit;
