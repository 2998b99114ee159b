package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Picture;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.report.draw.Spots;
import dev.temples.compiler.report.draw.SvgFile;
import dev.temples.compiler.report.logic.LogicPicture;
import dev.temples.compiler.write.LayoutWriter;
import dev.temples.explain.Reach;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.solve.Verdict;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A temple's pictures, drawn once for both the page and their own files. */
final class Pictures {
    final TempleReport report;
    final Temple temple;
    final Badges badges;
    final Spots spots;
    final List<Play> plays;
    final Atlas.Maps maps;

    /** The places that are greyed when the first play is over, or from the start if nothing wins. */
    final BitSet outOfReach;

    /** The whole temple's and then each dungeon's; none for a temple without one entrance. */
    final List<Picture> logic;

    /** The bytes of each file that is about this temple alone, by its path. */
    final Map<String, byte[]> files = new LinkedHashMap<>();

    Pictures(TempleReport report) {
        this.report = report;
        temple = report.temple();
        badges = new Badges(temple);
        spots = new Spots(temple, report.atlas());
        plays = Play.of(report.checked());
        maps = report.atlas().draw(plays, badges, spots);
        Play losing = Play.losing(report.checked()).orElse(null);
        if (report.verdict() == Verdict.UNWINNABLE) {
            outOfReach = outOfReach(Hero.entering(temple));
        } else {
            outOfReach = losing == null
                    ? new BitSet()
                    : outOfReach(losing.start(temple).after(losing.moves()));
        }
        if (report.layoutFile().isPresent()) {
            addFile(report.layoutFile().get(), LayoutWriter.write(temple));
        }
        for (int floor = 0; floor < maps.floors().size(); floor++) {
            addFile(
                    report.mapFiles().get(floor),
                    SvgFile.of(temple, maps.floors().get(floor)));
        }
        if (report.graphFile().isPresent()) {
            logic = LogicPicture.of(report.checked(), report.atlas(), badges, outOfReach);
            addFile(report.graphFile().get(), SvgFile.ofLogic(temple, logic.get(0)));
        } else {
            logic = List.of();
        }
    }

    private void addFile(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    /** The numbers of the places that are certainly out of this hero's reach. */
    static BitSet outOfReach(Hero hero) {
        BitSet places = new BitSet();
        places.set(0, hero.temple().rooms().size());
        for (Position place : Reach.of(hero).rooms()) {
            places.clear(World.of(hero.temple()).number(place));
        }
        return places;
    }

    /** The characters of all its maps. */
    long length() {
        long length = 0;
        for (FloorMap map : maps.floors()) {
            length += map.picture().body().length();
        }
        return length;
    }

    /** The spots of these places, and of the things that are used from no others. */
    List<Integer> spotsWithin(BitSet places) {
        if (places.isEmpty()) {
            return List.of();
        }
        List<Integer> within = new ArrayList<>(places.stream().boxed().toList());
        for (Thing thing : temple.things()) {
            if (thing.rooms().stream()
                    .allMatch(place -> places.get(report.atlas().placeAt(place)))) {
                within.add(spots.of(thing));
            }
        }
        return within;
    }
}
