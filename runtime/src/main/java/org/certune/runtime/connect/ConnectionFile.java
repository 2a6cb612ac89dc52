package org.certune.runtime.connect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.connection.PlantConnection;

/** The file that tells {@code control} where the plant's signals are. */
public record ConnectionFile(
        @Help("The protocol and its options, as in {type: opcua, url: ...}.")
        PlantConnection connection,

        @Help("The seconds in one unit of the log's time: 1 for seconds or dates, 60 for minutes.")
        double secondsPerTimeUnit,

        Map<String, String> tags,
        Optional<String> manual,
        Optional<String> heartbeat,
        @Default("5") int staleAfter,
        List<String> steady) {
    public ConnectionFile {
        InputException.require(staleAfter >= 1, "staleAfter", "give a number of periods from 1");
    }
}
