package org.certune.engine.plugin;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.TreeSet;
import org.certune.core.InputException;
import org.certune.core.Provider;

/** Every extension that a study may name. */
public record Catalog(List<Extension> extensions) {
    public Catalog {
        extensions = extensions.stream()
                .sorted(Comparator.comparing(extension -> extension.provider().id()))
                .toList();
        Map<List<Object>, Extension> seen = new HashMap<>();
        for (Extension extension : extensions) {
            String id = extension.provider().id();
            Extension earlier = seen.put(List.of(extension.service(), id), extension);
            if (earlier != null) {
                throw new InputException(
                        earlier.origin() + " and " + extension.origin() + " both supply '" + id + "'; remove one");
            }
        }
    }

    /** Finds the providers of every service that this module {@code uses}. */
    public static Catalog discover() {
        Module engine = Catalog.class.getModule();
        List<Extension> found = new ArrayList<>();
        for (String name : new TreeSet<>(engine.getDescriptor().uses())) {
            Class<?> service = Objects.requireNonNull(Class.forName(Provider.class.getModule(), name));
            for (Object provider : ServiceLoader.load(engine.getLayer(), service)) {
                found.add(new Extension(
                        service,
                        (Provider<?, ?>) provider,
                        provider.getClass().getModule().getDescriptor().toNameAndVersion()));
            }
        }
        return new Catalog(found);
    }

    /** The providers of one service, by id. */
    public List<Extension> of(Class<?> service) {
        return extensions.stream()
                .filter(extension -> extension.service() == service)
                .toList();
    }
}
