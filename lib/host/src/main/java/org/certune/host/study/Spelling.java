package org.certune.host.study;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.certune.core.InputException;

/** Finds what a misspelt name was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** The end of a message about the unknown {@code word}: the likely name or, failing that, all of them. */
    public static String suggest(String word, Collection<String> known) {
        return nearest(word, known)
                .map(near -> "did you mean '" + near + "'?")
                .orElse(known.isEmpty() ? "there are none here" : "choose from " + String.join(", ", known));
    }

    static Optional<String> nearest(String word, Collection<String> known) {
        String lower = word.toLowerCase(Locale.ROOT);
        Function<String, Integer> distance = name -> distance(lower, name.toLowerCase(Locale.ROOT));
        return known.stream()
                .filter(name -> distance.apply(name) <= name.length() / 3)
                .min(Comparator.comparing(distance));
    }

    /** Levenshtein's distance. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= b.length(); j++) {
                int substituted = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(substituted, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }

    /** Refuses the option {@code key} for its {@code fault}, with a suggestion, unless the word is known. */
    public static void requireAmong(String word, Collection<String> known, String key, String fault) {
        if (!known.contains(word)) {
            throw new InputException(key, fault + "; " + suggest(word, known));
        }
    }
}
