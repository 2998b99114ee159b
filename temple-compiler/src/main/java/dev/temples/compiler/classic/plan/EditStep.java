package dev.temples.compiler.classic.plan;

import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.json.JsonTree;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Keyword;

/** One thing that an {@link Edit} does to its cell. */
public sealed interface EditStep {
    /** The key under which a plan says it. */
    String key();

    /** What the plan says under that key, as {@link JsonTree} takes it. */
    Object value();

    /** A few words for the report. */
    default String describe() {
        return key() + " " + (value() instanceof Keyword word ? word.keyword() : value());
    }

    /** What can be taken out of a cell. A key goes from a chest if it can, else from a pot, else from the enemies. */
    enum Part implements Keyword {
        SMALL_KEY,
        BIG_KEY,
        MAP,
        COMPASS,
        BIG_CHEST,
        OTHER,
        BOMB,
        STAIRS,
        HOLE,
        TELEPORT
    }

    /** Names the cell's hall. */
    record SetRoom(String value) implements EditStep {
        @Override
        public String key() {
            return "room";
        }
    }

    /** Sets the number of enemies. */
    record SetEnemies(Integer value) implements EditStep {
        @Override
        public String key() {
            return "enemies";
        }
    }

    /** Sets or clears a flag. */
    record SetFlag(CellFlag flag, Boolean value) implements EditStep {
        @Override
        public String key() {
            return flag.key;
        }

        @Override
        public String describe() {
            return (value ? "" : "no ") + key();
        }
    }

    /** Makes the enemies drop a key. */
    record SetKeyDrop(KeyDrop value) implements EditStep {
        @Override
        public String key() {
            return "keyDrop";
        }
    }

    /** Sets a side, at both its ends. */
    record SetSide(Direction direction, CellSide value) implements EditStep {
        @Override
        public String key() {
            return direction.keyword();
        }

        @Override
        public String describe() {
            return key() + " side " + value.keyword();
        }
    }

    /** Adds a chest to those that are there. */
    record AddChest(Chest value) implements EditStep {
        @Override
        public String key() {
            return "chest";
        }
    }

    /** Takes out one pickup, or every link of one kind. */
    record Remove(Part value) implements EditStep {
        @Override
        public String key() {
            return "remove";
        }
    }

    /** Takes the locks off the cell's links of one kind, and off the links that lead back. */
    record Unlock(Link.Kind value) implements EditStep {
        @Override
        public String key() {
            return "unlock";
        }
    }

    /** Adds a link, and with {@code twoWay} one that leads back. It replaces only one of the same kind and target. */
    record AddLink(Link link, boolean twoWay) implements EditStep {
        @Override
        public String key() {
            return link.kind().keyword();
        }

        @Override
        public Object value() {
            return link.lock().isEmpty()
                    ? link.to()
                    : JsonTree.object().put("to", link.to()).put("lock", link.lock());
        }

        @Override
        public String describe() {
            return key()
                    + (twoWay ? " to and from " : " to ")
                    + "dungeon cell "
                    + link.to()
                    + (link.lock().isEmpty()
                            ? ""
                            : ", lock " + link.lock().get().keyword());
        }
    }

    /** Adds to the game's own data. */
    record AddProperties(GameData value) implements EditStep {
        @Override
        public String key() {
            return "properties";
        }
    }
}
