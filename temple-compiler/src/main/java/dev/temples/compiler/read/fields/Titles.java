package dev.temples.compiler.read.fields;

import dev.temples.compiler.json.JsonObject;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import java.util.Optional;

/** The texts that describe a temple, at the top of its file or of its plan. */
public record Titles(
        Optional<String> name,
        Optional<String> description,
        Optional<String> region,
        Optional<String> theme,
        Optional<String> element) {
    public static final List<String> KEYS = List.of("name", "description", "region", "theme", "element");
    public static final Titles NONE =
            new Titles(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /** The name is the caller's to read, as only a plan refuses a blank one. */
    public static Titles read(Optional<String> name, JsonObject top) {
        return new Titles(
                name,
                top.get("description").text(),
                top.get("region").text(),
                top.get("theme").text(),
                top.get("element").text());
    }

    /** A builder that has them. */
    public TempleBuilder builder(String id) {
        TempleBuilder builder = Temple.builder(id);
        name.ifPresent(builder::name);
        description.ifPresent(builder::description);
        region.ifPresent(builder::region);
        theme.ifPresent(builder::theme);
        element.ifPresent(builder::element);
        return builder;
    }
}
