package dev.temples.compiler.report;

import dev.temples.internal.Wording;
import dev.temples.model.Chore;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.solve.Solution;
import java.util.ArrayList;
import java.util.List;

/** The phrases that maps and the page share. */
final class Captions {
    private Captions() {}

    static String type(RoomType type) {
        return type == RoomType.MASTER
                ? "Master Room"
                : Wording.capitalised(type.keyword().replace('-', ' '));
    }

    /** What is said of a losing play's last move. */
    static String loss(Solution solution) {
        return solution.lostEarlier() ? "the temple is lost by here" : "the temple is lost here";
    }

    /** Such as {@code north door, needs a small key and Boss Key}. */
    static String passage(Passage passage) {
        List<String> needs = new ArrayList<>();
        if (passage.lock().isPresent()) {
            needs.add("a " + passage.lock().get().opener().title());
        }
        for (Item item : passage.needs()) {
            needs.add(item.equals(Item.BOSS_KEY) ? "the Boss Key" : item.title());
        }
        return needs.isEmpty() ? passage.title() : passage.title() + ", needs " + String.join(" and ", needs);
    }

    /** All that a room hands out; empty if nothing. */
    static String loot(Room room) {
        return room.type() == RoomType.SHOP
                ? "Bombs without limit"
                : room.loot().summary();
    }

    static String chore(Chore chore) {
        String facts = (chore.beastId().isPresent() ? "beast " + chore.beastId().get() : "no beast yet")
                + ", difficulty " + chore.difficulty();
        return chore.title().isPresent() ? chore.title().get() + " (" + facts + ")" : facts;
    }
}
