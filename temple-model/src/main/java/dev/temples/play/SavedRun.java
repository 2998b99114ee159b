package dev.temples.play;

import java.util.List;

/**
 * A hero's progress in one temple. Keys, Bombs, items and gold follow from what was taken and opened.
 *
 * @param temple the temple's id
 * @param fingerprint the {@link Fingerprint} of the layout that was played
 * @param room where the hero stands, such as {@code 1F:0,2}; on a map, the tile
 * @param visited the rooms entered, in the order of first entry
 * @param taken the loot that is gone: a room, with {@code :drop} after it for a beast's drop; on a map, the ids of
 *     such loot and of the switches that have opened doors
 * @param opened the open locks and cracked walls, such as {@code 1F:0,2:north} or {@code 1F:0,2:stairs}; on a map,
 *     the ids of unlocked things
 * @param beaten the rooms in which the hero has won a fight
 * @param justWon whether the hero has won a fight since entering this room
 */
public record SavedRun(
        String temple,
        String fingerprint,
        String room,
        List<String> visited,
        List<String> taken,
        List<String> opened,
        List<String> beaten,
        Boolean justWon) {

    /**
     * Copies the lists.
     *
     * @throws SaveException if a value is missing
     */
    public SavedRun {
        temple = Fields.present(temple, "temple");
        fingerprint = Fields.present(fingerprint, "fingerprint");
        if (!Digest.isHex(fingerprint)) {
            throw SaveException.damaged("\"" + fingerprint + "\" is not a fingerprint");
        }
        room = Fields.present(room, "room");
        visited = Fields.whole(visited, "visited");
        taken = Fields.whole(taken, "taken");
        opened = Fields.whole(opened, "opened");
        beaten = Fields.whole(beaten, "beaten");
        // It is boxed because a JSON library would pass false for a missing primitive.
        justWon = Fields.present(justWon, "justWon");
    }

    SavedRun in(String templeId) {
        return new SavedRun(templeId, fingerprint, room, visited, taken, opened, beaten, justWon);
    }
}
