package dev.temples.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The rest of a {@link SavedRun}. It is public so that a JSON library can store it; a game need not read it.
 *
 * @param temple the temple's id
 * @param check a hash of the progress as it was written, or empty text for a run of format 1
 * @param unplayed whether a patch made this run out of the newest kept one, and the hero has not acted since
 * @param switches the state of each switch
 * @param brought the items of {@code mayBring} with which the hero started
 * @param places every room of the temple that was played, or every thing of its map, and then notes on the run, whose
 *     types start with {@code run:}; none for a run of format 1
 * @param locks where each open lock stood
 * @param removedLoot in format 2, the identities of places whose loot the hero took, and which a patch has since emptied or removed
 */
public record RunDetails(
        String temple,
        String check,
        Boolean unplayed,
        Map<String, String> switches,
        List<String> brought,
        List<Place> places,
        List<OpenLock> locks,
        List<String> removedLoot) {

    /**
     * A room, or a map's thing, start or level, as the next patch needs to know it.
     *
     * @param cell where it stood, such as {@code 1F:0,2}
     * @param identity its id, else its name, else its token, else its type; on a map, the thing's id
     * @param type what it was for
     * @param holds a hash of what it handed out, or empty text for nothing; for a level, its size
     */
    public record Place(String cell, String identity, String type, String holds) {
        /** Throws {@link SaveException} if a value is missing. */
        public Place {
            cell = Fields.present(cell, "cell");
            identity = Fields.present(identity, "identity");
            type = Fields.present(type, "type");
            holds = Fields.present(holds, "holds");
        }
    }

    /**
     * A lock that the hero has opened.
     *
     * @param from the cell of one end
     * @param to the cell of the other
     * @param way the side by which it leaves {@code from}, or the kind of link
     * @param cost the item that it took, or empty text for a shortcut
     */
    public record OpenLock(String from, String to, String way, String cost) {
        /** Throws {@link SaveException} if a value is missing. */
        public OpenLock {
            from = Fields.present(from, "from");
            to = Fields.present(to, "to");
            way = Fields.present(way, "way");
            cost = Fields.present(cost, "cost");
        }
    }

    /**
     * Copies the collections.
     *
     * @throws SaveException if a value is missing
     */
    public RunDetails {
        temple = Fields.present(temple, "temple");
        check = Fields.present(check, "check");
        unplayed = Fields.present(unplayed, "unplayed");
        switches = Fields.whole(switches, "switches");
        brought = Fields.whole(brought, "brought");
        places = Fields.whole(places, "places");
        locks = Fields.whole(locks, "locks");
        removedLoot = Fields.whole(removedLoot, "removedLoot");
    }

    static List<RunDetails> ofFormatOne(List<SavedRun> runs) {
        List<RunDetails> details = new ArrayList<>();
        for (SavedRun run : runs) {
            details.add(new RunDetails(run.temple(), "", false, Map.of(), List.of(), List.of(), List.of(), List.of()));
        }
        return details;
    }

    RunDetails in(String templeId) {
        return new RunDetails(templeId, check, unplayed, switches, brought, places, locks, removedLoot);
    }
}
