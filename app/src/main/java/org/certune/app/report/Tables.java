package org.certune.app.report;

import java.util.Optional;
import org.certune.engine.result.Json;
import org.certune.engine.result.Sheet;
import org.certune.engine.result.StoredResult;

/** The files of one result. */
record Tables(StoredResult stored) {
    String command() {
        return stored.fields().path("command").asString();
    }

    Sheet sheet(String name) {
        return Sheet.parse(stored.file(name));
    }

    Optional<Sheet> optionalSheet(String name) {
        return Optional.of(name).filter(stored.fields().path("files")::has).map(this::sheet);
    }

    <T> T json(String name, Class<T> type) {
        return Json.MAPPER.readValue(stored.file(name), type);
    }
}
