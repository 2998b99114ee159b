package dev.temples.audit;

import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;

/** One door leads into the boss room from the temple's side. */
final class BossDoorsRule {
    private BossDoorsRule() {}

    static void check(RoomGraph graph, List<Finding> findings) {
        Temple temple = graph.temple;
        for (Room boss : temple.rooms(RoomType.BOSS)) {
            List<Room> doors = new ArrayList<>();
            for (Direction direction : Direction.values()) {
                for (Passage passage : temple.exits(boss.position().step(direction))) {
                    Room before = temple.room(passage.from());
                    if (passage.kind() == Passage.Kind.DOOR
                            && passage.to().equals(boss.position())
                            && graph.reachesWithoutBoss(before)) {
                        doors.add(before);
                    }
                }
            }
            if (doors.size() > 1) {
                List<Room> rooms = new ArrayList<>(List.of(boss));
                rooms.addAll(doors);
                findings.add(Finding.onRooms(
                        Rule.BOSS_DOORS,
                        doors.size() + " doors lead into " + boss.label() + ", from " + Labels.rooms(doors)
                                + ": wall off all but one",
                        rooms));
            }
        }
    }
}
