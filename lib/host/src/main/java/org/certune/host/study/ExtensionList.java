package org.certune.host.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.certune.core.Interval;
import org.certune.core.Provider;
import org.certune.host.plugin.Catalog;
import org.certune.host.plugin.Extension;

/** Every extension point, with each provider's options as the binder would read them. */
public record ExtensionList(List<Point> extensionPoints) {
    /** One extension point. */
    public record Point(String name, String service, List<Entry> providers) {}

    /** One provider; {@code jar} is absent for a built-in one. */
    public record Entry(String id, String help, String origin, Optional<String> jar, List<Setting> options) {}

    /**
     * One key of a study.
     *
     * @param name its dotted path, in which NAME stands for a name of the user's
     * @param kind what it takes, in words
     */
    public record Setting(String name, String kind, boolean required, Optional<String> defaultValue, String help) {}

    public static ExtensionList of(Catalog catalog) {
        return new ExtensionList(Catalog.services().stream()
                .map(service -> new Point(
                        Catalog.point(service).name(),
                        service.getName(),
                        catalog.of(service).stream().map(ExtensionList::entry).toList()))
                .sorted(Comparator.comparing(Point::name, String.CASE_INSENSITIVE_ORDER))
                .toList());
    }

    private static Entry entry(Extension extension) {
        Provider<?, ?> provider = extension.provider();
        return new Entry(
                provider.id(),
                Option.helpOf(provider.getClass()),
                extension.origin(),
                extension.jar().map(Path::toString),
                settings(new OptionType(provider.options()), "", new HashSet<>()));
    }

    /** A record that has been {@code listed} is not spelt out again, which also ends one that holds itself. */
    private static List<Setting> settings(OptionType type, String prefix, Set<OptionType> listed) {
        List<Setting> settings = new ArrayList<>();
        for (Option option : type.raw() == Interval.class || !listed.add(type) ? List.<Option>of() : type.options()) {
            String name = prefix
                    + (!option.inline() ? option.key() : option.type().form() == OptionType.Form.MAP ? "NAME" : "type");
            OptionType inner = option.type().innermost();
            if (!option.inline() || inner.form() != OptionType.Form.RECORD) {
                settings.add(new Setting(
                        name,
                        (option.inline() ? option.type().element() : option.type()).describe(),
                        option.required(),
                        option.defaultText(),
                        option.help()));
            }
            String below = name + (option.type().form() == OptionType.Form.MAP ? ".NAME." : ".");
            settings.addAll(settings(inner, option.inline() ? prefix : below, listed));
        }
        return settings;
    }
}
