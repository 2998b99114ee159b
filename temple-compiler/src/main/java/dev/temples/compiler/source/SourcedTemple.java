package dev.temples.compiler.source;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A finished temple, not yet checked, with the way back to its source file.
 *
 * @param temple the temple
 * @param kind what its file holds
 * @param location where the file names it, for a finding on no room
 * @param origins one for every room; look rooms up in it, for it has no order
 * @param things for an editor's map, where its file has each thing, by {@link dev.temples.model.Thing#id}
 * @param backdrops for an editor's map, what its editor shows of each level, by name
 * @param findings broken rules that only the file shows, such as an {@code entrance} that points elsewhere
 * @param changes what plan edits and dressing did
 * @param casting for a dressed temple, how its beasts cover it
 */
public record SourcedTemple(
        Temple temple,
        Kind kind,
        Location location,
        Map<Position, RoomOrigin> origins,
        Map<String, Location> things,
        Map<String, Backdrop> backdrops,
        List<Diagnostic> findings,
        List<Change> changes,
        Optional<Casting> casting) {

    /** What a temple's file holds. */
    public enum Kind {
        LAYOUT,
        DUNGEON,
        HOUSE,
        MAP
    }

    /** Copies the collections. */
    public SourcedTemple {
        // The hashes of a row of rooms are consecutive, and make Map.copyOf probe through long runs.
        origins = Collections.unmodifiableMap(new HashMap<>(origins));
        things = Collections.unmodifiableMap(new HashMap<>(things));
        backdrops = Map.copyOf(backdrops);
        findings = List.copyOf(findings);
        changes = List.copyOf(changes);
    }

    /** A temple that is no editor's map, and so has no things. */
    public SourcedTemple(
            Temple temple,
            Kind kind,
            Location location,
            Map<Position, RoomOrigin> origins,
            List<Diagnostic> findings,
            List<Change> changes,
            Optional<Casting> casting) {
        this(temple, kind, location, origins, Map.of(), Map.of(), findings, changes, casting);
    }

    /** The same source for a temple with the same rooms. */
    public SourcedTemple with(Temple changed) {
        return new SourcedTemple(changed, kind, location, origins, things, backdrops, findings, changes, casting);
    }

    /** Where the room in this cell came from. */
    public RoomOrigin origin(Position room) {
        return Objects.requireNonNull(origins.get(room));
    }
}
