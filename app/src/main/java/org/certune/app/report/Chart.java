package org.certune.app.report;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.i;
import static j2html.TagCreator.span;

import j2html.TagCreator;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.Words;
import org.certune.numerics.Tabulate;
import org.certune.results.Json;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** One chart, as the layers that {@code report.js} paints in order. A layer with no label stays out of the legend. */
final class Chart {
    /** How a layer is painted. */
    enum Kind {
        LINE,
        THIN,
        DASHED,
        BAND,
        DOTS,
        CLOUD,
        RING,
        BARS,
        CELLS,
        LEVEL,
        MARK
    }

    /** A longer series is thinned, since no screen could show more. */
    private static final int MOST_POINTS = 3000;

    private static final double[] NOTHING = {};

    private final String title;
    private final ObjectNode data = Json.MAPPER.createObjectNode();
    private final ArrayNode layers = data.putArray("layers");
    private final List<DomContent> legend = new ArrayList<>();
    private boolean wide;
    private boolean held;

    Chart(String title, String xLabel, String yLabel) {
        this.title = title;
        data.putObject("x").put("label", xLabel);
        data.putObject("y").put("label", yLabel);
    }

    /** Takes the page's whole width. */
    Chart wide(boolean whole) {
        wide = whole;
        return this;
    }

    /** The series that follow hold each value until the next, as an input does. */
    Chart held(boolean holds) {
        held = holds;
        return this;
    }

    /** Fixes the axis {@code x} or {@code y}; an infinite end follows the data. */
    Chart axis(String name, Interval range, boolean log) {
        ObjectNode axis = data.withObjectProperty(name).put("log", log);
        if (Double.isFinite(range.low())) {
            axis.put("low", range.low());
        }
        if (Double.isFinite(range.high())) {
            axis.put("high", range.high());
        }
        return this;
    }

    /** A series over increasing x. Thinning keeps its peaks. */
    Chart series(Kind kind, Tone tone, String label, double[] x, double[] y) {
        int[] kept = extremes(y);
        layer(kind, tone, label, pick(x, kept), pick(y, kept));
        return this;
    }

    Chart band(Tone tone, String label, double[] x, double[] low, double[] high) {
        int[] kept = IntStream.concat(IntStream.of(extremes(low)), IntStream.of(extremes(high)))
                .distinct()
                .sorted()
                .toArray();
        fill(layer(Kind.BAND, tone, label, pick(x, kept), pick(low, kept)).putArray("high"), pick(high, kept));
        return this;
    }

    /** Points, a curve or bars, just as they are given. */
    Chart shape(Kind kind, Tone tone, String label, double[] x, double[] y) {
        layer(kind, tone, label, x, y);
        return this;
    }

    /** A grid between these edges, with each cell's depth of colour from 0 to 1. */
    Chart cells(Tone tone, String label, double[] xEdges, double[] yEdges, double[] shades) {
        fill(layer(Kind.CELLS, tone, label, xEdges, yEdges).putArray("shade"), shades);
        return this;
    }

    /** Horizontal lines. */
    Chart levels(Tone tone, String label, double... values) {
        return shape(Kind.LEVEL, tone, label, NOTHING, values);
    }

    /** Vertical lines. */
    Chart marks(Tone tone, String label, double... values) {
        return shape(Kind.MARK, tone, label, values, NOTHING);
    }

    DomContent figure() {
        return TagCreator.figure(
                        figcaption(title),
                        div(each(legend.stream())).withClass("legend"),
                        div().withClass("plot")
                                .attr("role", "img")
                                .attr("aria-label", title)
                                .withData("chart", Json.compact(data)),
                        div().withClass("readout"))
                .withCondClass(wide, "wide");
    }

    private ObjectNode layer(Kind kind, Tone tone, String label, double[] x, double[] y) {
        ObjectNode layer = layers.addObject()
                .put("kind", Words.of(kind))
                .put("tone", Words.of(tone))
                .put("label", label)
                .put("held", held);
        fill(layer.putArray("x"), x);
        fill(layer.putArray("y"), y);
        if (!label.isEmpty() && Arrays.stream(kind == Kind.MARK ? x : y).anyMatch(Double::isFinite)) {
            legend.add(span(i().withClasses(Words.of(kind), Words.of(tone)), span(label)));
        }
        return layer;
    }

    /** Single precision is more than a picture needs, and halves the page. */
    private static void fill(ArrayNode array, double[] values) {
        for (double value : values) {
            array.add(Float.isFinite((float) value) ? Float.valueOf((float) value) : null);
        }
    }

    /** The places of the lowest and the highest value of each stretch. */
    private static int[] extremes(double[] values) {
        int stretch = 1 + 2 * values.length / MOST_POINTS;
        IntStream.Builder kept = IntStream.builder();
        for (int from = 0; from < values.length; from += stretch) {
            int lowest = from;
            int highest = from;
            for (int i = from; i < Math.min(values.length, from + stretch); i++) {
                lowest = values[i] < values[lowest] ? i : lowest;
                highest = values[i] > values[highest] ? i : highest;
            }
            kept.add(Math.min(lowest, highest)).add(Math.max(lowest, highest));
        }
        return kept.build().distinct().toArray();
    }

    private static double[] pick(double[] values, int[] places) {
        return Tabulate.values(places, place -> values[place]);
    }
}
