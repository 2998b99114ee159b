package game;

import dev.temples.model.Amount;
import dev.temples.play.Event;
import dev.temples.play.Hint;
import dev.temples.play.Outcome;
import game.world.IsleThing;
import java.util.Optional;

/** What the game says. The run's own sentences name objects by their ids, which suits a designer and not a player. */
final class Words {
    private Words() {}

    static Optional<String> of(Event event) {
        if (event instanceof Event.Took took && !took.loot().isEmpty()) {
            return Optional.of("You got: " + took.loot().summary() + ".");
        } else if (event instanceof Event.EnemyDefeated) {
            return Optional.of("The slime bursts.");
        } else if (event instanceof Event.Unlocked) {
            return Optional.of("The key turns.");
        } else if (event instanceof Event.EnteredDungeon entered) {
            return Optional.of("You enter the " + entered.dungeon().name() + ". Its keys fit only here.");
        } else if (event instanceof Event.LeftDungeon) {
            return Optional.of("Daylight again.");
        } else if (event instanceof Event.CheckpointReached) {
            return Optional.of("You light the fire. If you faint, you will wake here.");
        }
        return event instanceof Event.Respawned ? Optional.of("You wake with all your things.") : Optional.empty();
    }

    /** What the space bar would do. */
    static String deed(Entity entity) {
        return switch (entity.type()) {
            case "Ware" -> "buy the " + entity.object().getName() + " for " + price(entity);
            case "Bush" -> "shake a bush for coins";
            case "Chest" -> "open the chest";
            case "Slime" -> "strike the slime";
            case "Door", "BossDoor" -> "unlock the door";
            default -> "have a look";
        };
    }

    static String refusal(Entity entity, Outcome outcome) {
        return switch (entity.type()) {
            case "Ware" -> "\"That is " + price(entity) + ". Have you tried the bushes?\"";
            case "Door" -> "It takes a small key from this dungeon.";
            case "BossDoor" -> "It takes the Boss Key.";
            case "Dark" -> "It is too dark without a lantern.";
            case "Boulder" -> "With a hammer, this would be no obstacle.";
            default -> outcome.text();
        };
    }

    static String hint(Hint hint, Stage there) {
        String deed = there.entities().stream()
                .filter(entity -> entity.thing().map(IsleThing::tile).equals(Optional.of(hint.where())))
                .filter(entity -> hint.kind() != Hint.Kind.GO)
                .map(entity -> ", and " + deed(entity))
                .findFirst()
                .orElse("");
        return hint.kind() == Hint.Kind.RESTART ? "Press R to go back." : "Follow the arrow" + deed + ".";
    }

    private static String price(Entity entity) {
        return entity.thing().flatMap(IsleThing::price).map(Amount::title).orElse("nothing");
    }
}
