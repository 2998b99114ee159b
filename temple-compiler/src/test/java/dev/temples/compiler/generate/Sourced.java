package dev.temples.compiler.generate;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives built temples the origins that a layout file would. */
public final class Sourced {
    private Sourced() {}

    public static SourcedTemple of(TempleBuilder builder) {
        return of(builder, Map.of());
    }

    /** A room with no origin given has the token {@code T<row>_<col>}. */
    public static SourcedTemple of(TempleBuilder builder, Map<Position, RoomOrigin> given) {
        Temple temple = builder.build();
        Location location =
                Location.startOf(Path.of("my temples", "temple.json").toAbsolutePath());
        Map<Position, RoomOrigin> origins = new HashMap<>(given);
        for (Room room : temple.rooms()) {
            Position cell = room.position();
            origins.putIfAbsent(
                    cell, new RoomOrigin(location, "T" + cell.row() + "_" + cell.col(), cell, Optional.empty()));
        }
        return new SourcedTemple(
                temple, SourcedTemple.Kind.LAYOUT, location, origins, List.of(), List.of(), Optional.empty());
    }

    /** A row of empty rooms with these names. */
    public static TempleBuilder row(String id, String... names) {
        TempleBuilder temple = Temple.builder(id);
        for (int col = 0; col < names.length; col++) {
            temple.room("1F", 0, col, RoomType.EMPTY).name(names[col]);
        }
        return temple;
    }
}
