package dev.temples.play;

import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.RoomType;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.Refusal;
import dev.temples.play.Outcome.Refused;
import java.util.stream.Collectors;

/** Words each refusal for the player. */
final class Refusals {
    static final Refused ALREADY_WON = new Refused(Reason.ALREADY_WON, "The temple is finished.");
    static final Refused SEALED = new Refused(Reason.SEALED, "The room is sealed until you win its fight.");
    static final Refused GUARDED = new Refused(Reason.GUARDED, "The beast holds it. Win the fight first.");

    private Refusals() {}

    static Refused of(Refusal refusal, Move move, Hero hero) {
        return switch (refusal) {
            case ALREADY_WON -> ALREADY_WON;
            case NOT_HERE -> new Refused(Reason.NO_WAY, "That cannot be done from this room.");
            case SHUT ->
                new Refused(
                        Reason.SHUT,
                        way(move)
                                + (passage(move).isCrackedWall()
                                        ? " takes a Bomb to open."
                                        : " takes a small key to open."));
            case MISSING_ITEM ->
                new Refused(Reason.MISSING_ITEM, way(move) + " needs the " + missing(move, hero) + ".");
            case NOTHING_TO_TAKE -> new Refused(Reason.NOTHING_TO_TAKE, "There is nothing to take here.");
            case NOTHING_TO_OPEN -> new Refused(Reason.NOTHING_TO_OPEN, way(move) + " has no lock left to open.");
            case NO_KEY -> new Refused(Reason.NO_KEY, "You have no small key.");
            case NO_BOMB -> new Refused(Reason.NO_BOMB, "You have no Bomb.");
            case NO_ITEM_TO_SPEND, CONDITION_FAILS, WRONG_SIDE, NO_LEVER, NO_CHANGE, NO_RESTART ->
                new Refused(Reason.NO_WAY, "That cannot be done now.");
        };
    }

    static Refused noWay(Hero hero, String sentence) {
        if (hero.hasWon()) {
            return ALREADY_WON;
        }
        boolean falling =
                hero.room().type() == RoomType.PIT && !hero.legalMoves().isEmpty();
        return new Refused(Reason.NO_WAY, falling ? "The only way from a pit is down." : sentence);
    }

    static Refused noFight(Encounter encounter) {
        return new Refused(
                Reason.NO_FIGHT,
                switch (encounter.kind()) {
                    case PENDING -> "This chore is done, and waits for approval.";
                    case CLEARED -> "The beast here is beaten.";
                    case AWAY -> "The beast is away: this chore is not due.";
                    case NOT_YOURS -> "The beast sleeps: this chore is someone else's.";
                    default -> "There is nothing to fight here.";
                });
    }

    private static String way(Move move) {
        Passage passage = passage(move);
        return passage.direction().isPresent() ? "The " + passage.title() : "The way by the " + passage.title();
    }

    private static String missing(Move move, Hero hero) {
        return passage(move).needs().stream()
                .filter(item -> !hero.items().contains(item))
                .map(Item::title)
                .collect(Collectors.joining(" and the "));
    }

    private static Passage passage(Move move) {
        return move instanceof Move.Go go ? go.passage() : ((Move.Open) move).passage();
    }
}
