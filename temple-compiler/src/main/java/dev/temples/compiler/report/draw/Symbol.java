package dev.temples.compiler.report.draw;

import dev.temples.model.Keyword;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A drawing in {@code symbols.svg}, with what the legend calls it. The legend keeps this order. */
public enum Symbol implements Keyword {
    ENTRANCE("Entrance"),
    GATE("Gate, the way out"),
    GOAL("Goal"),
    MONSTER("Monster"),
    MINIBOSS("Miniboss"),
    BOSS("Boss"),
    MASTER("Master Room"),
    CHEST("Chest"),
    PUZZLE("Puzzle"),
    TRAP("Trap"),
    SHOP("Shop"),
    SAVE("Save room"),
    CAMP("Camp"),
    HEALTH("Health"),
    MANA("Mana"),
    SEALED("Seals on entry"),
    STAIRS_UP("Stairs up"),
    STAIRS_DOWN("Stairs down"),
    PIT("Pit"),
    TELEPORT("Teleport or warp"),
    LANDING("One-way landing"),
    BOSS_KEY("Boss Key"),
    SMALL_KEY("Small key"),
    BOMB("Bomb"),
    ITEM("Relic or other item"),
    CHART("Map"),
    COMPASS("Compass"),
    GOLD("Gold"),

    DOOR("Open door"),
    FLOOR_TILE("Floor"),
    REMOTE_FLOOR("Floor with no way in"),
    WALL("Wall or outside"),
    WALL_SHAPE("A wall's true shape"),
    BARRED_STEP("No step across"),
    BARRED_FLOOR("Floor with a condition"),
    LEDGE("Ledge"),
    SPENT_ITEM("Item that is used up"),
    STOCK("Item that is counted"),
    REFILLS("Refills"),
    UNMISSABLE("Must not be missed"),
    LEVER("Lever"),
    BUTTON("Opens doors"),
    WIRE("What opens what"),
    ON_ENTER("Entering sets a switch"),
    ON_TAKE("Taking sets a switch"),
    AUTOMATIC("Acts with no choice"),
    BROUGHT("Brought along"),
    RESTART("A restart lands here"),
    CHECKPOINT("Checkpoint"),
    FINALE("Finale"),
    DUNGEON("Dungeon"),
    PASSAGE("One-way passage"),
    PASSAGE_AND_BACK("Two-way passage"),
    SMALL_LOCK("Small lock"),
    ITEM_LOCK("Lock"),
    PRICE("Price"),
    BOSS_DOOR("Boss door"),
    CRACKED_WALL("Cracked wall"),
    ITEM_GATE("Needs an item"),
    SWITCH_GATE("Needs a switch"),
    CONDITION("Other condition"),
    SHUT_DOOR("Shut until opened"),
    SHORTCUT("Shortcut"),
    ONE_WAY("One way only"),
    ONE_WAY_LOCK("Barred one way"),
    CRITICAL_PATH("Critical path"),
    DROP("One way"),
    NO_RETURN("Point of no return"),
    LOSING_PLAY("The losing play"),
    HERO("The hero"),
    FATAL("The fatal move"),
    OUT_OF_REACH("Out of reach");

    private static final Map<String, String> DRAWINGS = drawings();

    private final String label;
    private final String id = keyword();

    Symbol(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    String id() {
        return id;
    }

    /** The {@code <symbol>} element on a line of its own, which a document needs once. */
    public String definition() {
        return Objects.requireNonNull(DRAWINGS.get(id), id);
    }

    /** The file has one symbol a line, whose first attribute is its id. */
    private static Map<String, String> drawings() {
        Map<String, String> drawings = new HashMap<>();
        for (String line : Resources.text("symbols.svg").strip().split("\n", -1)) {
            int id = line.indexOf('"') + 1;
            drawings.put(line.substring(id, line.indexOf('"', id)), line + "\n");
        }
        return drawings;
    }
}
