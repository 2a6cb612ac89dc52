package org.certune.engine.control;

import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.certune.core.InputException;
import org.certune.core.loop.ControllerProvider;
import org.certune.core.loop.Plant;
import org.certune.core.loop.SignalGuard;
import org.certune.core.plant.Dynamics;
import org.certune.engine.emulator.StoredEmulator;
import org.certune.host.plugin.Catalog;
import org.certune.host.plugin.Extension;
import org.certune.host.study.Binder;
import org.certune.host.study.Node;
import org.certune.host.study.Study;
import org.certune.host.study.Yaml;
import org.certune.results.Json;
import org.certune.results.ResultFolder;
import org.certune.results.StoredResult;
import org.certune.runtime.Guards;
import org.certune.runtime.LiveController;
import tools.jackson.databind.JsonNode;

/** Opens the certified controller in a result folder. */
public record Deployments(Catalog catalog) {

    @Inject
    public Deployments {}

    /** Refuses a folder that has no certificate, has been damaged, or lacks its plugins. */
    public LiveController open(Path folder) {
        return open(folder, OptionalInt.empty());
    }

    /** The same for one point of a trade-off's front, counted from 1; with none, the one that is recommended. */
    public LiveController open(Path folder, OptionalInt point) {
        StoredResult stored = StoredResult.open(folder);
        if (!stored.fields().path("certified").asBoolean(false)) {
            throw new InputException(folder + " holds no certificate, so it has no controller to run; "
                    + ResultFolder.latestEarlier(folder, Deployment.FILE)
                            .map(earlier -> "the last certified result is in " + earlier)
                            .orElse("tune or certify one first"));
        }
        int points = stored.fields().path("front").size();
        point.ifPresent(number -> InputException.require(
                number >= 1 && number <= points,
                points == 0
                        ? folder + " holds one controller and no trade-off; leave --point out"
                        : "--point must be from 1 to " + points + ", the points of the front in " + folder));
        String name = point.isPresent() ? Deployment.fileOf(point.getAsInt()) : Deployment.FILE;
        Path file = folder.resolve(name);
        Study document = new Study(
                file, withFormerDefaults(Yaml.document(stored.file(name), file.toString())), new Binder(catalog));
        Deployment deployment =
                document.locating(() -> document.sections(Deployment.class).value());
        requireCertifiedPlugins(stored, document.origins());
        Dynamics emulator = NoModel.restore(
                StoredEmulator.parse(stored.file(Deployment.EMULATOR_FILE)),
                deployment.emulator().learner());
        Plant plant = new Plant(emulator, deployment.limits(), Set.copyOf(deployment.tracked()));
        return new LiveController(
                deployment.controller(),
                plant,
                deployment.guard().isEmpty() ? guardsOfFormatOne(plant, stored) : deployment.guard(),
                deployment.restingInputs(),
                deployment.typical());
    }

    /** The tables may be gone or edited, which the controller does not mind. */
    private static Map<String, SignalGuard> guardsOfFormatOne(Plant plant, StoredResult stored) {
        JsonNode range =
                Json.MAPPER.readTree(stored.file(Deployment.EMULATOR_FILE)).path("range");
        List<String> tables;
        try {
            tables = stored.fields().path("files").propertyNames().stream()
                    .filter(file -> file.matches("log-sample\\.csv|closed-loop(-\\d+)?\\.csv"))
                    .map(stored::file)
                    .toList();
        } catch (InputException damaged) {
            tables = List.of();
        }
        return Guards.ofFormatOne(
                plant,
                Json.MAPPER.treeToValue(range.path("low"), double[].class),
                Json.MAPPER.treeToValue(range.path("high"), double[].class),
                tables);
    }

    /** A stored controller lacks the options that came after it, and must not take up their present defaults. */
    private Node withFormerDefaults(Node deployment) {
        Node controller = deployment.child("controller");
        for (Extension extension : catalog.of(ControllerProvider.class)) {
            if (extension.provider() instanceof ControllerProvider<?> provider
                    && provider.id().equals(controller.child("type").plain())) {
                for (Map.Entry<String, String> option :
                        provider.formerDefaults().entrySet()) {
                    if (!controller.children().containsKey(option.getKey())) {
                        controller = controller.with(List.of(option.getKey()), Yaml.value(option.getValue()));
                    }
                }
            }
        }
        return deployment.with(List.of("controller"), controller);
    }

    /** Refuses to write an export or a check over a certified result. */
    public static void requireNoCertificateIn(Path out) {
        InputException.require(
                !Files.exists(out.resolve(Deployment.FILE)),
                out + " holds a certified result; name another folder with --out");
    }

    /** Built-ins are exempt: a later release must still open the folder. */
    public void requireCertifiedPlugins(StoredResult stored, List<String> used) {
        List<String> certified = stored.fields()
                .at("/provenance/plugins")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
        for (Extension extension : catalog.extensions()) {
            boolean changed =
                    extension.jar().isPresent() && used.contains(extension.origin()) && !extension.isAmong(certified);
            InputException.require(
                    !changed,
                    extension.place()
                            + " or a library beside it is not the jar that was certified; restore that one, or certify again with this one");
        }
    }
}
