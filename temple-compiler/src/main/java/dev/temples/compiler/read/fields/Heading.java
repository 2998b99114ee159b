package dev.temples.compiler.read.fields;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonObject;
import dev.temples.model.TempleBuilder;

/**
 * What every reader starts from.
 *
 * @param id the temple's id
 * @param location where the file gives it
 * @param problems takes the file's faults
 * @param errorsBefore how many it held before this file
 */
public record Heading(String id, Location location, Diagnostics problems, int errorsBefore) {
    /** A builder with the id, and the name and other texts at the top of the file. */
    public TempleBuilder builder(JsonObject top) {
        return Titles.read(top.get("name").text(), top).builder(id);
    }

    /** Whether a fault has been found in the file so far. */
    public boolean fileHasFaults() {
        return problems.errorCount() > errorsBefore;
    }
}
