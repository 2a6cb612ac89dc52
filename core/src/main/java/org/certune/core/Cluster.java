package org.certune.core;

import java.util.List;

/** Other processes. A scenario runner that implements this is also given the simulated data sets of input design. */
public interface Cluster {
    /** Cuts pieces {@code first} to {@code first + count - 1} into parts, and returns each part's result, in order. */
    <T> List<T> run(Recipe<T> recipe, int first, int count);
}
