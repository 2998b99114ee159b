package dev.temples.compiler.report;

import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Picture;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.report.draw.Spots;
import dev.temples.compiler.report.logic.LogicPicture;
import dev.temples.compiler.report.rooms.RoomAtlas;
import dev.temples.compiler.report.tiles.TileAtlas;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A temple's pictures, drawn once for both the page and their own files.
 *
 * @param logic the whole temple's and then each dungeon's; none for a temple without one entrance
 * @param outOfReach the places that are greyed when the first play is over, or from the start if nothing wins
 */
record Pictures(
        Badges badges,
        Atlas atlas,
        Spots spots,
        List<Play> plays,
        List<FloorMap> floors,
        List<Picture> logic,
        BitSet outOfReach) {
    /** The one place that asks which geometry a temple has. */
    static Atlas atlasOf(CheckedTemple checked) {
        return checked.temple().map().isPresent() ? new TileAtlas(checked.source()) : new RoomAtlas(checked);
    }

    static Pictures of(TempleReport report) {
        CheckedTemple checked = report.checked();
        Badges badges = new Badges(checked.temple());
        Atlas atlas = atlasOf(checked);
        Spots spots = new Spots(checked.temple(), atlas);
        List<Play> plays = Play.of(checked);
        List<FloorMap> floors = atlas.draw(plays, badges, spots);
        BitSet outOfReach = report.verdict() == Verdict.UNWINNABLE
                ? Replay.outOfReach(Hero.entering(checked.temple()))
                : Play.losing(checked)
                        .map(play ->
                                Replay.outOfReach(play.start(checked.temple()).after(play.moves())))
                        .orElseGet(BitSet::new);
        List<Picture> logic =
                report.graphFile().isPresent() ? LogicPicture.of(checked, atlas, badges, outOfReach) : List.of();
        return new Pictures(badges, atlas, spots, plays, floors, logic, outOfReach);
    }

    /** The characters of all its maps. */
    long length() {
        long length = 0;
        for (FloorMap map : floors) {
            length += map.picture().body().length();
        }
        return length;
    }

    /** The spots of these places, and of the things that are used from no others. */
    List<Integer> spotsWithin(BitSet places, Temple temple) {
        List<Integer> within = new ArrayList<>(places.stream().boxed().toList());
        for (Thing thing : places.isEmpty() ? List.<Thing>of() : temple.things()) {
            if (thing.rooms().stream().allMatch(place -> places.get(atlas.placeAt(place)))) {
                within.add(spots.of(thing));
            }
        }
        return within;
    }
}
