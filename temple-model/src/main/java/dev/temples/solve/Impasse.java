package dev.temples.solve;

import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Why a hero who has lost the temple cannot win.
 *
 * @param reachable the rooms that the hero might still enter; all others are certainly out of reach
 * @param playedOn whether each goal is in reach on its own, so that the hero had to play on until one was not
 * @param hero the hero of whom the rest speaks: the one given, or the one who played on
 * @param goal what stays out of reach
 * @param goalRooms where that is; empty if the temple has none
 * @param barrier the passage that shuts it off; empty if no way leads there at all
 * @param lacking what the hero cannot get for that passage
 */
public record Impasse(
        Set<Position> reachable,
        boolean playedOn,
        Hero hero,
        Goal goal,
        List<Room> goalRooms,
        Optional<Passage> barrier,
        Optional<Item> lacking) {

    /** What a win needs. */
    public enum Goal {
        BOSS_KEY("Boss Key"),
        BOSS("boss room"),
        MASTER_ROOM("Master Room"),
        EXIT("way out");

        private final String title;

        Goal(String title) {
            this.title = title;
        }

        /** What a sentence calls it. */
        public String title() {
            return title;
        }
    }

    /**
     * Explains the state of a hero who can no longer win.
     *
     * @throws IllegalArgumentException if it comes upon a win
     */
    public static Impasse of(Hero hero) {
        Situation start = new Situation(new Board(hero.temple()), hero);
        Reach reach = new Reach(start);
        Optional<Impasse> impasse = find(reach.rooms(), false, hero, reach);
        if (impasse.isPresent()) {
            return impasse.get();
        }
        // Playing well shows the most telling obstacle, and playing to the very end always shows one.
        Explorer explorer = new Explorer(start, null, Budget.unlimited());
        if (!new Forager(explorer, true, Budget.unlimited()).wins()) {
            impasse = afterPlayingOn(hero, start, reach, explorer);
            if (impasse.isEmpty()
                    && Playout.reachesDeadEnd(explorer, new Suspicion(null, new BitSet(), new BitSet(), 0))) {
                impasse = afterPlayingOn(hero, start, reach, explorer);
            }
        }
        return impasse.orElseThrow(() -> new IllegalArgumentException("The hero can still win"));
    }

    private static Optional<Impasse> afterPlayingOn(Hero hero, Situation start, Reach reach, Explorer explorer) {
        Hero later = hero.after(Step.toMoves(start.board, Walker.walk(start, hero.position(), explorer.trail())));
        return find(reach.rooms(), true, later, new Reach(explorer.at));
    }

    private static Optional<Impasse> find(Set<Position> reachable, boolean playedOn, Hero hero, Reach reach) {
        Temple temple = hero.temple();
        for (Goal goal : List.of(Goal.BOSS, Goal.MASTER_ROOM, Goal.EXIT)) {
            List<Room> rooms = temple.rooms(
                    goal == Goal.BOSS ? RoomType.BOSS : goal == Goal.EXIT ? temple.exitType() : RoomType.MASTER);
            boolean done =
                    goal == Goal.BOSS ? hero.enteredBossRoom() : goal == Goal.MASTER_ROOM && hero.enteredMasterRoom();
            if (done || reachesAny(reach, rooms)) {
                continue;
            }
            Optional<Passage> barrier = reach.barrierTo(rooms);
            List<Room> holders = temple.roomsWith(Item.BOSS_KEY);
            boolean forWantOfBossKey = barrier.map(reach::lackingFor).equals(Optional.of(Item.BOSS_KEY));
            boolean keyIsLockedAway = goal == Goal.BOSS
                    && !hero.items().contains(Item.BOSS_KEY)
                    && !reachesAny(reach, holders)
                    && barrier.isPresent()
                    && barrier.equals(reach.barrierTo(holders));
            if (forWantOfBossKey || keyIsLockedAway) {
                Optional<Passage> toKey = holders.isEmpty() ? barrier : reach.barrierTo(holders);
                return Optional.of(new Impasse(
                        reachable, playedOn, hero, Goal.BOSS_KEY, holders, toKey, toKey.map(reach::lackingFor)));
            }
            return Optional.of(
                    new Impasse(reachable, playedOn, hero, goal, rooms, barrier, barrier.map(reach::lackingFor)));
        }
        return Optional.empty();
    }

    private static boolean reachesAny(Reach reach, List<Room> rooms) {
        return rooms.stream().anyMatch(room -> reach.rooms().contains(room.position()));
    }
}
