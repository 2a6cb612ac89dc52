package org.certune.app.report;

import static j2html.TagCreator.body;
import static j2html.TagCreator.div;
import static j2html.TagCreator.document;
import static j2html.TagCreator.each;
import static j2html.TagCreator.footer;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.head;
import static j2html.TagCreator.li;
import static j2html.TagCreator.link;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.style;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.title;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import j2html.TagCreator;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.certune.core.Words;
import org.certune.engine.result.Provenance;

/** A report in one file that needs no network, built from the top down. All that is added is escaped; only our own styles and scripts go in raw. */
public final class Page {
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";
    private static final String POLICY =
            "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

    /** More charts than this in one section would only be scrolled past. */
    private static final int MOST_CHARTS = 24;

    private final String heading;
    private final Provenance provenance;
    private final List<DomContent> content = new ArrayList<>();

    Page(String heading, Provenance provenance) {
        this.heading = heading;
        this.provenance = provenance;
    }

    /** The answer, in a box. */
    void verdict(Tone tone, String headline, List<String> sentences) {
        content.add(
                div(strong(headline), each(sentences, sentence -> p(sentence))).withClasses("verdict", Words.of(tone)));
    }

    /** A list under a small heading, unless it is empty. */
    void list(String title, List<String> items) {
        if (!items.isEmpty()) {
            content.add(each(h3(title), ul(each(items, item -> li(item)))));
        }
    }

    /** Tables side by side, where there is room. */
    void tables(DomContent... tables) {
        content.add(div(tables).withClass("columns"));
    }

    /** A table under a small heading, unless it has no rows. */
    static DomContent table(String title, List<String> header, List<List<String>> rows) {
        return rows.isEmpty()
                ? each()
                : div(
                        h3(title),
                        div(TagCreator.table(
                                        tr(each(header, cell -> th(cell))),
                                        each(rows, row -> tr(each(row, cell -> td(cell))))))
                                .withClass("table"));
    }

    /** A section of charts, unless it has none. */
    void charts(String title, String explanation, List<Chart> charts) {
        if (charts.isEmpty()) {
            return;
        }
        String cut = charts.size() > MOST_CHARTS
                ? " These are the first " + MOST_CHARTS + " of " + charts.size() + " charts."
                : "";
        content.add(h2(title));
        content.add(p(explanation + cut).withClass("note"));
        content.add(
                div(each(charts.stream().limit(MOST_CHARTS).map(Chart::figure))).withClass("charts"));
    }

    void section(String title, List<String> paragraphs) {
        if (!paragraphs.isEmpty()) {
            content.add(each(h2(title), each(paragraphs, paragraph -> p(paragraph))));
        }
    }

    public String html(String command, String study) {
        return document(TagCreator.html(
                        head(
                                meta().withCharset("utf-8"),
                                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                                meta().attr("http-equiv", "Content-Security-Policy")
                                        .withContent(POLICY),
                                title(heading + ": " + study),
                                link().withRel("icon").withHref("data:,"),
                                style(resource(UPLOT + "dist/uPlot.min.css"), resource("report.css"))),
                        body(
                                div("certune " + command + " " + study).withClass("kicker"),
                                h1(heading),
                                each(content.stream()),
                                footer(origin()),
                                script(
                                        rawHtml("/* "),
                                        resource(UPLOT + "LICENSE"),
                                        rawHtml("*/\n"),
                                        resource(UPLOT + "dist/uPlot.iife.min.js")),
                                script(resource("report.js"))))
                .withLang("en"));
    }

    private String origin() {
        return "Certune " + provenance.version() + ", seed " + provenance.seed()
                + ". The numbers are in result.json and the"
                + " tables beside this page. Drag across a chart to zoom, and double-click to go back.";
    }

    private static DomContent resource(String name) {
        try (InputStream stream = name.startsWith("/")
                ? Page.class.getClassLoader().getResourceAsStream(name.substring(1))
                : Page.class.getResourceAsStream(name)) {
            return rawHtml(new String(Objects.requireNonNull(stream, name).readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
