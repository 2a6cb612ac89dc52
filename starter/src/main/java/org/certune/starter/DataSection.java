package org.certune.starter;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.Numbers;
import org.certune.host.plugin.Catalog;
import org.certune.host.study.Binder;
import org.certune.host.study.Node;
import org.certune.host.study.Yaml;
import org.certune.logs.ColumnProfile;
import org.certune.logs.Mode;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.problem.LogSource;

/** A starter study's {@code data} section. The log is read by binding that very text. */
final class DataSection {
    private final LogStructure structure;
    private final Roles roles;
    private final Optional<String> sheet;
    private final Map<ColumnProfile, String> names = new LinkedHashMap<>();

    DataSection(LogStructure structure, Roles roles, Optional<String> sheet) {
        this.structure = structure;
        this.roles = roles;
        this.sheet = sheet;
        roles.outputs().forEach(column -> name(column, "y"));
        roles.inputs().forEach(column -> name(column, "u"));
        roles.disturbances().forEach(column -> name(column, "d"));
    }

    /** A short name that a formula can use: the heading without its unit, or else y, u2 and so on. */
    private void name(ColumnProfile column, String letter) {
        String word = Normalizer.normalize(Vocabulary.withoutUnit(column), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("\\W+", "_")
                .replaceAll("^_+|_+$", "");
        String stem = word.matches("(?i)(?!(null|true|false|run)$)[a-z]\\w*") ? word : letter;
        String name = stem;
        for (int number = 2; names.containsValue(name); number++) {
            name = stem + number;
        }
        names.put(column, name);
    }

    /** Rows that a historian stored on change are put on a round period just above their usual step. */
    Optional<Double> unevenPeriod() {
        return structure.time().stream()
                .skip(Math.max(0, structure.time().size() - 1))
                .filter(clock -> structure.tags().isEmpty() && Behaviour.regularity(clock) < 0.7)
                .map(clock -> Statistics.steps(clock.values())
                        .map(Math::abs)
                        .filter(step -> step > 0)
                        .toArray())
                .filter(steps -> steps.length >= 10)
                .map(steps -> Double.valueOf(YamlText.digits(Quantiles.of(steps).at(0.75), 1)))
                .findFirst();
    }

    /** The log as the study's text will have it read. */
    LogSource source(Path file, Optional<Double> period) {
        return bind(section(file, period));
    }

    /** The rows in automatic, with the set point as their only disturbance. */
    LogSource inAutomatic(Path file, Optional<Double> period, ColumnProfile setpoint) {
        Map<String, Node> section = section(file, period);
        section.remove("setpoints");
        section.put("disturbances", Node.of(Map.of("the set point", Node.of(setpoint.reference()))));
        section.put("sameRow", Node.of("false"));
        roles.mode()
                .ifPresent(mode -> section.put("modes", Node.of(Map.of(input(), Yaml.value(spelt(mode, List.of()))))));
        return bind(section);
    }

    private Map<String, Node> section(Path file, Optional<Double> period) {
        Map<String, Node> section = new LinkedHashMap<>(
                Yaml.value(text(file.toString())).child("data").children());
        period.ifPresent(time -> section.put("period", Node.of(Numbers.exact(time))));
        return section;
    }

    private static LogSource bind(Map<String, Node> section) {
        return LogSource.of(Node.of(section), new Binder(new Catalog(List.of())), Path.of(""));
    }

    private String output() {
        return names.getOrDefault(roles.outputs().get(0), "");
    }

    private String input() {
        return names.getOrDefault(roles.inputs().get(0), "");
    }

    String text(String pathInStudy) {
        List<String> lines = new ArrayList<>(List.of("files: [" + YamlText.scalar(pathInStudy) + "]"));
        sheet.ifPresent(name -> lines.add("sheet: " + YamlText.scalar(name)));
        List<String> clock =
                structure.time().stream().map(DataSection::reference).toList();
        lines.add(
                !clock.isEmpty()
                        ? "time: " + (clock.size() == 1 ? clock.get(0) : YamlText.list(clock.stream()))
                        : structure
                                .sampleTime()
                                .map(time -> "sampleTime: " + Numbers.exact(time))
                                .orElse("sampleTime: 1 # EDIT: the time from row to row, for no clock was found"));
        structure
                .tags()
                .ifPresent(tags -> lines.add("tags: {name: " + YamlText.scalar(tags.name()) + ", value: "
                        + YamlText.scalar(tags.value()) + "}"));
        structure.run().ifPresent(run -> lines.add("run: " + reference(run) + " # a change starts a new experiment"));
        lines.add("outputs: " + signals(roles.outputs(), ColumnProfile::reference) + " # what is measured");
        lines.add("inputs: " + signals(roles.inputs(), ColumnProfile::reference) + " # what a controller may move");
        if (!roles.disturbances().isEmpty()) {
            lines.add("disturbances: " + signals(roles.disturbances(), ColumnProfile::reference)
                    + " # measured, and not moved by the loop");
        }
        roles.setpoint().ifPresent(column -> lines.add("setpoints: {" + output() + ": " + reference(column) + "}"));
        roles.mode().ifPresent(mode -> lines.add("modes: {" + input() + ": " + mode(mode) + "}"));
        if (!unused().isEmpty()) {
            lines.add("# Not used: " + RoleHints.listed(unused())
                    + ". What upsets the plant and is measured can be listed under disturbances.");
        }
        if (structure.heldOut().keySet().containsAll(roles.signals())) {
            Function<ColumnProfile, String> test =
                    signal -> structure.heldOut().getOrDefault(signal, signal).reference();
            lines.add("validation: # a record that is not learnt from, on which fit reports");
            lines.add("  outputs: " + signals(roles.outputs(), test));
            lines.add("  inputs: " + signals(roles.inputs(), test));
        }
        return lines.stream().collect(Collectors.joining("\n  ", "data:\n  ", "\n"));
    }

    private List<ColumnProfile> unused() {
        return structure.columns().stream()
                .filter(column -> column.kind() == ColumnProfile.CellKind.NUMBERS
                        && !names.containsKey(column)
                        && !roles.mode().map(Mode::column).equals(Optional.of(column.reference()))
                        && !roles.setpoint().equals(Optional.of(column)))
                .toList();
    }

    /** The roles, for the user to check. */
    String summary() {
        List<ColumnProfile> others = Stream.concat(
                        roles.outputs().stream().skip(1),
                        roles.inputs().stream().skip(1))
                .toList();
        return "the study controls " + RoleHints.listed(roles.outputs().subList(0, 1)) + " by moving "
                + RoleHints.listed(roles.inputs().subList(0, 1))
                + (roles.disturbances().isEmpty() ? "" : "; disturbed by " + RoleHints.listed(roles.disturbances()))
                + (others.isEmpty() ? "" : "; also modelled: " + RoleHints.listed(others))
                + (unused().isEmpty() ? "" : "; not used: " + RoleHints.listed(unused()))
                + ". --output and --input choose otherwise";
    }

    private static String mode(Mode mode) {
        boolean usual = Stream.concat(mode.automatic().stream(), mode.manual().stream())
                .allMatch(word -> word.matches("(?i)auto|automatic|cas|man|manual"));
        return usual ? YamlText.scalar(mode.column()) : spelt(mode, mode.manual());
    }

    private static String spelt(Mode mode, List<String> manual) {
        return "{column: " + YamlText.scalar(mode.column()) + ", automatic: "
                + YamlText.list(mode.automatic().stream().map(YamlText::scalar)) + ", manual: "
                + YamlText.list(manual.stream().map(YamlText::scalar)) + "}";
    }

    private static String reference(ColumnProfile column) {
        return YamlText.scalar(column.reference());
    }

    private String signals(List<ColumnProfile> signals, Function<ColumnProfile, String> reference) {
        Map<String, String> columns = new LinkedHashMap<>();
        signals.forEach(signal -> columns.put(names.get(signal), reference.apply(signal)));
        return columns.entrySet().stream().allMatch(column -> column.getKey().equals(column.getValue()))
                ? YamlText.list(columns.keySet().stream())
                : YamlText.map(columns.entrySet().stream()
                        .map(column -> column.getKey() + ": " + YamlText.scalar(column.getValue())));
    }
}
