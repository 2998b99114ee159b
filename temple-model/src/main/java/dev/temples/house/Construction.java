package dev.temples.house;

import dev.temples.model.Chore;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.model.RoomBuilder;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.play.Quest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes placed rooms down as a temple. */
final class Construction {
    private Construction() {}

    static Temple build(String id, Map<Wish, Position> cells, Guard guard) {
        TempleBuilder temple = Temple.builder(id)
                .name("The Old House")
                .description("Pack up room by room, load the van and take a last look: the key to the van is in the"
                        + " junk drawer behind the " + guard.title.toLowerCase(Locale.ROOT) + ".")
                .theme("moving house")
                .element("home")
                .generated(true);
        Map<Position, Wish> placed = new HashMap<>();
        for (Map.Entry<Wish, Position> entry : cells.entrySet()) {
            Wish wish = entry.getKey();
            Position cell = entry.getValue();
            RoomBuilder room =
                    temple.room(cell, wish.type).id(wish.id).name(wish.name).contents(wish.loot);
            addQuests(room, wish.quests);
            if (wish.door != Side.DOOR) {
                lockTheWayIn(temple, cell, wish.door, placed);
            }
            placed.put(cell, wish);
        }
        return temple.build();
    }

    /** The headline quest doubles as the room's template, which gives the house its size without a quest board. */
    private static void addQuests(RoomBuilder room, List<Quest> quests) {
        if (quests.isEmpty()) {
            return;
        }
        List<String> ids = new ArrayList<>();
        for (Quest quest : quests) {
            ids.add(quest.id());
        }
        Quest headline = Quest.biggest(quests);
        room.questIds(ids).chore(Chore.of(headline.difficulty()).titled(headline.title()));
    }

    /** A locked room touches just one of the rooms placed before it. */
    private static void lockTheWayIn(TempleBuilder temple, Position cell, Side door, Map<Position, Wish> placed) {
        for (Direction direction : Direction.values()) {
            if (placed.containsKey(cell.step(direction))) {
                temple.edit(cell).side(direction, door);
                temple.edit(cell.step(direction)).side(direction.opposite(), door);
            }
        }
    }
}
