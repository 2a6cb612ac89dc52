package org.certune.host.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Required;
import org.certune.core.Shorthand;
import org.certune.host.plugin.Catalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class BinderTest {
    enum Form {
        SERIES_FORM,
        PARALLEL
    }

    record Level(@Shorthand double value, @Default("0") double sd) {}

    record Options(
            double gain,
            @Default("4") int horizon,
            @Default("series-form") Form form,
            Map<String, Interval> limits,
            Optional<Level> level,
            Map<String, String> columns) {}

    private static final Catalog EMPTY = new Catalog(List.of());

    private static Study study(String text) {
        return new Study(Path.of("s.yaml"), Yaml.document(text, "s.yaml"), new Binder(EMPTY));
    }

    @Test
    void fillsInDefaultsAndItsSettingsBindToTheSame() {
        Bound<Options> bound = study("a: {gain: 1e-4, limits: {u: [-.inf, 2]}, level: 3, columns: [x, y]}")
                .section("a", Options.class);

        assertThat(bound.value())
                .isEqualTo(new Options(
                        1e-4,
                        4,
                        Form.SERIES_FORM,
                        Map.of("u", new Interval(Double.NEGATIVE_INFINITY, 2)),
                        Optional.of(new Level(3, 0)),
                        Map.of("x", "x", "y", "y")));
        assertThat(JsonMapper.shared().writeValueAsString(bound.settings())).contains("\"horizon\":4");
        assertThat(study("a: " + JsonMapper.shared().writeValueAsString(bound.settings()))
                        .section("a", Options.class)
                        .value())
                .isEqualTo(bound.value());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            horizn: 3                  | s.yaml:3: a.horizn: there is no such key; did you mean 'horizon'?
            horizon: {}                | a.horizon: expected a whole number, but found nothing
            horizon: 2.5               | s.yaml:3: a.horizon: expected a whole number, but found '2.5'
            horizon: 1e99              | expected a whole number
            form: paralel              | did you mean 'parallel'?
            level: 0,5                 | s.yaml:3: a.level: expected a number, but found '0,5'; use a decimal point
            level: .nan                | expected a number
            limits: {T.1: [2, 1]}      | s.yaml:3: a.limits.T.1: the low end 2.0 is above
            limits: {u: 5}             | a.limits.u: expected [low, high], but found '5'
            horizon: {tune: [1, 2]}    | only a controller's options can be searched
            horizon:                   | s.yaml:3: 'horizon' has no value
            limits: {u: ~}             | s.yaml:3: 'u' has no value
            columns: [a, null]         | an item of 'columns' has no value
            gain: 2                    | s.yaml:3: 'gain' is already given on line 2
            limits: {u: [1, 2}         | s.yaml:3: this is not valid YAML
            limits: &a {u: *a}         | nested past the limit
            """)
    void aFaultNamesFileLineKeyAndFix(String line, String message) {
        assertThatThrownBy(() -> {
                    Study study = study("a:\n  gain: 1\n  " + line);
                    study.locating(() -> study.section("a", Options.class));
                })
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anEmojiIsReadWhereverItFalls() {
        for (int before = 1000; before < 1040; before++) {
            String text = "#" + "x".repeat(before) + "\uD83D\uDE00\na: {gain: 3}";
            assertThat(study(text).section("a", Options.class).value().gain()).isEqualTo(3);
        }
    }

    @Property(tries = 400, seed = "1")
    void aDamagedStudyBindsOrIsRefusedButNeverCrashes(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        StringBuilder text = new StringBuilder(
                "a:\n  gain: 1\n  limits: {u: [0, 2]}\n  level: {value: 1, sd: 2}\n  columns: [x, y]\n");
        String marks = "{}[]:,-&*!|>'\"#%@?< \n\t0e.";
        for (int edit = 0; edit < 3; edit++) {
            text.setCharAt(random.nextInt(text.length()), marks.charAt(random.nextInt(marks.length())));
        }
        try {
            Study study = study(text.toString());
            assertThat(study.locating(() -> study.section("a", Options.class)).value())
                    .isNotNull();
        } catch (InputException refusal) {
            assertThat(refusal).hasMessageStartingWith("s.yaml");
        }
    }

    record Weights(@Required @Help("One for each output.") List<Double> weights, List<Double> offsets) {}

    @Test
    void aListMayBeLeftOutUnlessItIsRequired() {
        assertThat(study("a: {weights: 2}").section("a", Weights.class).value())
                .isEqualTo(new Weights(List.of(2.0), List.of()));
        assertThatThrownBy(() -> study("a: {offsets: 2}").section("a", Weights.class))
                .hasMessage("this key is missing; add it. One for each output.");
    }
}
