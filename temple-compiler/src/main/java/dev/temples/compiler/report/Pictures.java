package dev.temples.compiler.report;

import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Picture;
import dev.temples.compiler.report.draw.Spots;
import dev.temples.compiler.report.logic.LogicPicture;
import dev.temples.compiler.report.rooms.RoomAtlas;
import dev.temples.compiler.report.tiles.TileAtlas;
import dev.temples.compiler.source.CheckedTemple;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A temple's pictures, drawn once for both the page and their own files.
 *
 * @param logic empty for a temple without one entrance, which has no logic
 * @param outOfReach the numbers of the rooms that are greyed when the play is over
 */
record Pictures(
        Badges badges, Atlas atlas, Spots spots, List<FloorMap> floors, Optional<Picture> logic, BitSet outOfReach) {
    /** The one place that asks which geometry a temple has. */
    static Atlas atlasOf(CheckedTemple checked) {
        return checked.temple().map().isPresent() ? new TileAtlas(checked) : new RoomAtlas(checked);
    }

    static Pictures of(TempleReport report) {
        CheckedTemple checked = report.checked();
        Badges badges = new Badges(checked.temple());
        Atlas atlas = atlasOf(checked);
        Spots spots = new Spots(checked.temple(), atlas);
        List<FloorMap> floors = atlas.draw(Replay.moves(checked), badges, spots);
        BitSet outOfReach = Replay.outOfReach(checked);
        Optional<Picture> logic = report.graphFile().isPresent()
                ? Optional.of(LogicPicture.of(checked, atlas, badges, outOfReach))
                : Optional.empty();
        return new Pictures(badges, atlas, spots, floors, logic, outOfReach);
    }

    /** The characters of all its maps. */
    long length() {
        long length = 0;
        for (FloorMap map : floors) {
            length += map.picture().body().length();
        }
        return length;
    }
}
