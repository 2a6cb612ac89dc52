package org.certune.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.certune.core.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A result folder opened for reading. Whatever it hands out is as it was written. */
public record StoredResult(Path folder, JsonNode fields) {
    public static StoredResult open(Path folder) {
        InputException.require(
                Files.isRegularFile(folder.resolve(ResultFolder.RESULT)),
                folder + " holds no " + ResultFolder.RESULT + "; give the folder that --out named");
        String json = read(folder, ResultFolder.RESULT);
        try {
            JsonNode fields = Json.MAPPER.readTree(json);
            int version = fields.path("formatVersion").asInt(0);
            InputException.require(
                    version <= ResultFolder.FORMAT_VERSION,
                    folder + " was written by a later release, in format " + version + "; upgrade Certune");
            // Another program may have saved it again, with its own spelling of the numbers.
            String stated = fields.path(ResultFolder.CHECKSUM).asString("");
            if (stated.equals(ResultFolder.checksum(json))
                    || stated.equals(ResultFolder.checksum(Json.compact(fields)))) {
                return new StoredResult(folder, fields);
            }
        } catch (JacksonException e) {
            throw damaged(folder, ResultFolder.RESULT);
        }
        throw damaged(folder, ResultFolder.RESULT);
    }

    /** The text of one of the result's files. */
    public String file(String name) {
        String text = read(folder, name);
        if (!fields.path(ResultFolder.FILES).path(name).asString("").equals(Digest.ofText(text))) {
            throw damaged(folder, name);
        }
        return text;
    }

    /** Version control may have changed the line ends, which is no damage. */
    static String text(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }

    private static String read(Path folder, String name) {
        try {
            return text(folder.resolve(name));
        } catch (IOException e) {
            throw damaged(folder, name);
        }
    }

    private static InputException damaged(Path folder, String name) {
        return new InputException(
                folder.resolve(name) + " is missing, damaged or has been edited; restore it, or run the study again");
    }
}
