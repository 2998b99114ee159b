package dev.temples.convert.alttp;

import dev.temples.convert.python.Script;
import java.nio.file.Path;

/** The tables of one checkout, read once for all its dungeons. */
record Tables(
        DoorTable doors, AreaTable areas, Pairings pairings, SpriteTable sprites, PotTable pots, ChestTable chests) {
    static Tables read(Path checkout) {
        DoorKinds kinds = new DoorKinds(script(checkout, "RoomData.py", "the kinds of doors"));
        return new Tables(
                new DoorTable(script(checkout, "Doors.py", "the doors"), kinds),
                new AreaTable(script(checkout, "Regions.py", "the areas")),
                new Pairings(script(checkout, "DoorShuffle.py", "where doors, stairs, pits and warps lead")),
                new SpriteTable(script(checkout, "source/dungeon/EnemyList.py", "the enemies")),
                new PotTable(script(checkout, "PotShuffle.py", "the pot keys and key drops")),
                new ChestTable(script(checkout, "source/item/FillUtil.py", "what each chest holds")));
    }

    static Script script(Path checkout, String file, String content) {
        return Script.read(checkout.resolve(file), content + ", in a checkout of aerinon/ALttPDoorRandomizer");
    }
}
