package dev.temples.compiler.report;

import dev.temples.audit.Audit;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Temple;

/** A temple in figures. A lock counts once, however many ways it bars. */
record Counts(int rooms, int floors, int smallKeys, int smallLocks, int bombs, int crackedWalls, int size) {

    static Counts of(Temple temple) {
        int crackedWalls = 0;
        for (Lock lock : temple.locks()) {
            crackedWalls += lock.isCrackedWall() ? 1 : 0;
        }
        return new Counts(
                temple.rooms().size(),
                temple.floors().size(),
                temple.count(Item.SMALL_KEY),
                temple.locks().size() - crackedWalls,
                temple.count(Item.BOMB),
                crackedWalls,
                Audit.size(temple));
    }
}
