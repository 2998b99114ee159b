package dev.temples.compiler.read.fields;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonObject;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;

/**
 * What every reader starts from.
 *
 * @param id the temple's id
 * @param location where the file gives it
 * @param problems takes the file's faults
 * @param errorsBefore how many it held before this file
 */
public record Heading(String id, Location location, Diagnostics problems, int errorsBefore) {
    /** The keys of the texts that describe a temple. */
    public static final List<String> TEXTS = List.of("name", "description", "region", "theme", "element");

    /** A builder with the id, and the name and other texts at the top of the file. */
    public TempleBuilder builder(JsonObject top) {
        TempleBuilder builder = Temple.builder(id);
        top.get("name").text().ifPresent(builder::name);
        top.get("description").text().ifPresent(builder::description);
        top.get("region").text().ifPresent(builder::region);
        top.get("theme").text().ifPresent(builder::theme);
        top.get("element").text().ifPresent(builder::element);
        return builder;
    }

    /** Whether a fault has been found in the file so far. */
    public boolean fileHasFaults() {
        return problems.errorCount() > errorsBefore;
    }
}
