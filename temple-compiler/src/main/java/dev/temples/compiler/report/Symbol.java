package dev.temples.compiler.report;

import dev.temples.model.Item;
import dev.temples.model.Keyword;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A drawing in {@code symbols.svg}, with what the legend calls it. The legend keeps this order. */
enum Symbol implements Keyword {
    ENTRANCE("Entrance"),
    GATE("Gate, the way out"),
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
    TELEPORT("Teleport"),
    LANDING("One-way landing"),
    BOSS_KEY("Boss Key"),
    SMALL_KEY("Small key"),
    BOMB("Bomb"),
    ITEM("Relic or other item"),
    CHART("Map"),
    COMPASS("Compass"),
    GOLD("Gold"),
    DOOR("Open door"),
    SMALL_LOCK("Small lock"),
    BOSS_DOOR("Boss door"),
    CRACKED_WALL("Cracked wall"),
    ITEM_GATE("Needs an item"),
    ONE_WAY("One way only"),
    ONE_WAY_LOCK("Barred one way"),
    HERO("The hero"),
    FATAL("The temple is lost"),
    OUT_OF_REACH("Out of reach");

    private static final Map<String, String> DRAWINGS = drawings();

    private final String label;
    private final String id = keyword();

    Symbol(String label) {
        this.label = label;
    }

    static Symbol of(Item item) {
        if (item.isSpent()) {
            return item.equals(Item.BOMB) ? BOMB : SMALL_KEY;
        }
        if (item.equals(Item.BOSS_KEY)) {
            return BOSS_KEY;
        }
        return item.equals(Item.MAP) ? CHART : item.equals(Item.COMPASS) ? COMPASS : ITEM;
    }

    String label() {
        return label;
    }

    /** The {@code <symbol>} element, which a document needs once. */
    String definition() {
        return Objects.requireNonNull(DRAWINGS.get(id), id);
    }

    /** Draws it into an SVG, centred on a point. */
    void draw(Markup svg, int x, int y, int size) {
        svg.raw("<use href=\"#").raw(id).raw("\"");
        svg.attribute("x", x - size / 2).attribute("y", y - size / 2);
        svg.attribute("width", size).attribute("height", size).raw("/>");
    }

    /** Draws it into a line of HTML. */
    void inline(Markup html) {
        html.raw("<svg class=\"icon\" aria-hidden=\"true\"><use href=\"#")
                .raw(id)
                .raw("\"/></svg>");
    }

    /** The file has one symbol a line, whose first attribute is its id. */
    private static Map<String, String> drawings() {
        Map<String, String> drawings = new HashMap<>();
        for (String line : Resources.text("symbols.svg").strip().split("\n", -1)) {
            int id = line.indexOf('"') + 1;
            drawings.put(line.substring(id, line.indexOf('"', id)), line);
        }
        return drawings;
    }
}
