package dev.temples.compiler.read.fields;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;

/**
 * What every reader starts from.
 *
 * @param id the temple's id
 * @param location where the file gives it
 * @param problems takes the file's faults
 * @param errorsBefore how many it held before this file
 */
public record Heading(String id, Location location, Diagnostics problems, int errorsBefore) {
    /** Whether a fault has been found in the file so far. */
    public boolean fileHasFaults() {
        return problems.errorCount() > errorsBefore;
    }
}
