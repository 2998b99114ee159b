package dev.temples.audit;

import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.List;

/** A sealed room holds one quest, so that a win never leads straight into another fight. */
final class SealedQuestListRule {
    private SealedQuestListRule() {}

    static void check(Temple temple, List<Finding> findings) {
        for (Room room : temple.rooms()) {
            if (room.sealed() && room.quests().size() > 1) {
                findings.add(new Finding(
                        Rule.SEALED_QUEST_LIST,
                        room.label() + " seals and holds " + room.quests().size()
                                + " quests: keep one, and move the rest to an open room",
                        List.of(room.position())));
            }
        }
    }
}
