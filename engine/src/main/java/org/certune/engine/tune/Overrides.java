package org.certune.engine.tune;

import java.util.LinkedHashMap;
import java.util.Map;
import org.certune.core.InputException;
import org.certune.host.study.Study;
import org.certune.host.study.Tunables;
import org.certune.host.study.Yaml;

/** Controller options that are set from outside the study, as YAML text by path. */
public record Overrides(Map<String, String> values) {
    public static final Overrides NONE = new Overrides(Map.of());

    Study applyTo(Study study) {
        Study changed = study;
        for (Map.Entry<String, String> entry : values.entrySet()) {
            InputException.require(
                    !entry.getKey().isBlank() && !entry.getValue().isBlank(),
                    "--set needs PATH=VALUE, as in --set kp=0.5");
            changed = changed.with("controller", entry.getKey().strip(), entry.getValue());
        }
        return changed;
    }

    /** Those that give a value rather than a range to search. */
    Map<String, Object> parameters(Tunables tunables) {
        Map<String, Object> parameters = new LinkedHashMap<>();
        values.forEach(
                (path, text) -> parameters.put(path.strip(), Yaml.value(text).plain()));
        tunables.all().forEach(tunable -> parameters.remove(tunable.name()));
        return parameters;
    }
}
