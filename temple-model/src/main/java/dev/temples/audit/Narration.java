package dev.temples.audit;

import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Impasse;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells moves and dead ends in a designer's words. */
public final class Narration {
    private static final int MOST_LINES = 30;

    private Narration() {}

    /** One move as a phrase, such as {@code take the small key in Pantry, 1F (0,0)}. */
    public static String describe(Temple temple, Move move) {
        Room from = temple.room(move.from());
        if (move instanceof Move.Open open) {
            return "spend a " + opener(open).title() + " on " + barrier(temple, open.passage());
        }
        if (move instanceof Move.Go go) {
            String to = temple.room(move.room()).label();
            return switch (go.passage().kind()) {
                case DOOR -> "go " + go.passage().direction().orElseThrow().keyword() + " to " + to;
                case STAIRS -> "climb from " + from.label() + " to " + to;
                case TELEPORT -> "ride from " + from.label() + " to " + to;
                case PASSAGE, STEP, WARP -> "go from " + from.label() + " to " + to;
                case PIT -> "fall from " + from.label() + " to " + to;
            };
        }
        return (from.type() == RoomType.SHOP ? "buy Bombs" : "take " + loot(from.loot())) + " in " + from.label();
    }

    /** Loot as a phrase, such as {@code 2 small keys, the map and 50 gold}. */
    public static String loot(Loot loot) {
        List<String> parts = new ArrayList<>();
        for (Item item : new LinkedHashSet<>(loot.items())) {
            int count = loot.count(item);
            parts.add(count == 1 ? "the " + item.title() : Words.count(count, item.title()));
        }
        if (loot.gold() > 0) {
            parts.add(loot.gold() + " gold");
        }
        return Words.joined(parts, ", ");
    }

    /** A losing play as lines, each numbered by its move. Walking is left out unless turning round cannot undo it. */
    public static List<String> steps(Temple temple, List<Move> play, boolean lostEarlier) {
        List<String> lines = new ArrayList<>();
        Move told = null;
        for (int i = 0; i < play.size(); i++) {
            Move move = play.get(i);
            boolean last = i == play.size() - 1;
            if (!last && move instanceof Move.Go go && canTurnRound(temple, go.passage())) {
                continue;
            }
            String phrase = move instanceof Move.Open open && gaveOnly(temple, told, opener(open))
                    ? "spend it on " + barrier(temple, open.passage())
                    : describe(temple, move);
            String mark = lostEarlier ? "        <- lost by here" : "        <- the temple is lost here";
            lines.add((i + 1) + ". " + phrase + (last ? mark : ""));
            told = move;
        }
        return lines;
    }

    /** The {@link #steps}, without the middle of a long play. */
    static List<String> play(Temple temple, List<Move> play, boolean lostEarlier) {
        List<String> lines = steps(temple, play, lostEarlier);
        if (lines.size() > MOST_LINES) {
            List<String> middle = lines.subList(MOST_LINES / 3, lines.size() - MOST_LINES / 3);
            String gap = "... " + middle.size() + " more steps, which the report shows ...";
            middle.clear();
            middle.add(gap);
        }
        return lines;
    }

    private static Item opener(Move.Open open) {
        return open.passage().lock().orElseThrow().opener();
    }

    private static boolean gaveOnly(Temple temple, @Nullable Move move, Item item) {
        return move instanceof Move.Take
                && temple.room(move.room()).loot().items().equals(List.of(item));
    }

    private static boolean canTurnRound(Temple temple, Passage passage) {
        boolean intoPit = temple.room(passage.to()).type() == RoomType.PIT;
        for (Passage back : temple.exits(passage.to())) {
            if (back.to().equals(passage.from())) {
                return passage.needs().containsAll(back.needs())
                        && (back.lock().isEmpty() || back.lock().equals(passage.lock()));
            }
        }
        // The fall tells of the step into the pit.
        return intoPit;
    }

    static String barrier(Temple temple, Passage passage) {
        Room room = temple.room(passage.from());
        boolean named = passage.direction().isPresent()
                || room.name().isPresent()
                || room.id().isPresent();
        return named ? "the " + passage.title() + " of " + room.label() : room.label();
    }

    /** Why no win is left, as one sentence. */
    static String impasse(Impasse impasse, boolean afterPlay) {
        Hero hero = impasse.hero();
        String goal = impasse.goal().title();
        String opening = impasse.playedOn()
                ? (afterPlay ? "Then the" : "The") + " hero can play on as far as "
                        + hero.room().label() + ", but then "
                : afterPlay ? "Then " : "";
        String cause;
        if (impasse.goalRooms().isEmpty()) {
            cause = "the temple has no " + goal
                    + impasse.barrier()
                            .map(door -> " for " + barrier(hero.temple(), door))
                            .orElse("");
        } else if (impasse.barrier().isEmpty()) {
            cause = "no way leads from " + hero.room().label() + " to the " + goal + where(impasse);
        } else if (impasse.goal() == Impasse.Goal.BOSS_KEY && impasse.lacking().equals(Optional.of(Item.BOSS_KEY))) {
            cause = barrier(hero.temple(), impasse.barrier().get()) + " needs the Boss Key, which lies beyond it"
                    + where(impasse);
        } else {
            Passage passage = impasse.barrier().get();
            String shuts = passage.kind() == Passage.Kind.STAIRS ? " still shut off the " : " still shuts off the ";
            cause = lack(impasse) + ", and " + barrier(hero.temple(), passage) + shuts + goal + where(impasse);
        }
        String sentence = opening + cause + ".";
        return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
    }

    private static String where(Impasse impasse) {
        List<Room> rooms = impasse.goalRooms();
        return rooms.size() > 1 ? "" : " at " + rooms.get(0).position().label();
    }

    private static String lack(Impasse impasse) {
        Item item = impasse.lacking().orElseThrow();
        if (!item.isSpent()) {
            boolean exists = impasse.hero().temple().count(item) > 0;
            return exists ? "the " + item.title() + " is out of reach" : "no room hands out the " + item.title();
        }
        String noun = item.equals(Item.BOMB) ? "Bomb" : "key";
        boolean anyInReach = item.equals(Item.BOMB)
                ? impasse.hero().bombs() > 0
                : impasse.hero().keys() > 0;
        for (Room room : impasse.hero().temple().roomsWith(item)) {
            anyInReach |= impasse.reachable().contains(room.position())
                    && !impasse.hero().taken().contains(room.position());
        }
        boolean spentAny =
                impasse.hero().opened().stream().anyMatch(lock -> lock.opener().equals(item));
        return anyInReach
                ? "too few " + noun + "s are in reach"
                : "no " + noun + (spentAny ? " is left" : " is in reach");
    }
}
