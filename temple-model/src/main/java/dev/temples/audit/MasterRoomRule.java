package dev.temples.audit;

import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import java.util.List;
import java.util.Optional;

/** There is exactly one Master Room, behind the boss. */
final class MasterRoomRule {
    private MasterRoomRule() {}

    static void check(RoomGraph graph, List<Finding> findings) {
        List<Room> masters = graph.temple.rooms(RoomType.MASTER);
        if (masters.size() != 1) {
            findings.add(Finding.notExactlyOne(Rule.MASTER_ROOM, "Master Room", masters.size(), masters));
        }
        for (Room room : masters) {
            Optional<Passage> way = graph.arrivalWithoutBoss(room);
            if (way.isPresent()) {
                findings.add(new Finding(
                        Rule.MASTER_ROOM,
                        room.label() + " can be reached without passing the boss room, by "
                                + Labels.passage(graph.temple, way.get()),
                        List.of(room.position(), way.get().from())));
            }
        }
    }
}
