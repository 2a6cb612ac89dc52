package org.certune.prelink;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Uses each shape of lambda, and notes what it gave and whether Java had to link it. */
@SuppressWarnings("UnnecessaryLambda")
public final class Shapes implements Supplier<List<String>> {
    private final List<String> notes = new ArrayList<>();

    private record Pair(long first) {
        private Supplier<Long> twice() {
            return () -> 2 * first;
        }
    }

    private interface Named {
        String name();

        default Supplier<String> greeting() {
            return () -> "dear " + name();
        }
    }

    @Override
    public List<String> get() {
        long wide = notes.size() + 3L;
        double half = wide / 2.0;
        DoubleUnaryOperator capturing = x -> wide * x + half;
        note(capturing, capturing.applyAsDouble(2));
        ToIntFunction<CharSequence> unbound = CharSequence::length;
        note(unbound, unbound.applyAsInt("four"));
        Function<String, String> bound = "a"::concat;
        note(bound, bound.apply("b"));
        IntFunction<String[]> array = String[]::new;
        note(array, array.apply(5).length);
        Function<String, StringBuilder> constructor = StringBuilder::new;
        note(constructor, constructor.apply("made"));
        Supplier<Long> nested = new Pair(wide).twice();
        note(nested, nested.get());
        Named named = () -> "plant";
        note(named.greeting(), named.greeting().get());
        List<String> kept = new ArrayList<>();
        Consumer<String> discarding = kept::add;
        discarding.accept("kept");
        note(discarding, kept);
        LongConsumer discardingWide = this::counted;
        discardingWide.accept(7);
        converting();
        return notes;
    }

    private void converting() {
        Function<String, Integer> boxing = String::length;
        note(boxing, boxing.apply("abc"));
        IntToDoubleFunction widening = Math::sqrt;
        note(widening, widening.applyAsDouble(9));
        DoubleSupplier unboxing = new Pair(4).twice()::get;
        note(unboxing, unboxing.getAsDouble());
        Supplier<String> serializable = (Supplier<String> & Serializable) () -> "sent";
        note(serializable, serializable.get());
    }

    private long counted(long value) {
        notes.add("counted " + value);
        return value;
    }

    private void note(Object lambda, Object value) {
        notes.add(value + (lambda.getClass().isHidden() ? " linked" : ""));
    }
}
