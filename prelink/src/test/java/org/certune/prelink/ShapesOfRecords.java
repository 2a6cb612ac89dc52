package org.certune.prelink;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Notes what the implicit methods of records give, for each kind of component. */
public final class ShapesOfRecords implements Supplier<List<String>> {
    private record Empty() {}

    private record Numbers(
            boolean flag, byte tiny, char letter, short small, int count, long wide, float rough, double fine) {}

    private record Nested(String name, Numbers numbers, List<Integer> list) {}

    @Override
    public List<String> get() {
        record Local(double value) {}
        List<Object> records = new ArrayList<>(List.of(new Empty(), new Empty(), new Nested(null, null, List.of())));
        for (double value : new double[] {0.0, -0.0, Double.NaN, Double.NaN, 1.5, 1.5}) {
            var numbers = new Numbers(value > 0, (byte) -3, 'x', (short) 9, -7, 1L << 40, (float) value, value);
            records.addAll(List.of(numbers, new Local(value), new Nested("a", numbers, List.of(1, 2))));
        }
        List<String> notes = new ArrayList<>();
        for (Object record : records) {
            notes.add(record + " " + record.hashCode() + " "
                    + records.stream().map(record::equals).toList());
        }
        return notes;
    }
}
