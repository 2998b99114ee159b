package dev.temples.convert.recipe;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonTree;
import dev.temples.model.Keyword;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One override: a fact that the source does not give, under the key of its kind. */
public record Ruling(Kind kind, Map<String, List<Word>> fields, Location location) {
    /** What an override settles. */
    public enum Kind implements Keyword {
        ENTRANCE(Game.ALTTP, ""),
        BOSS(Game.ALTTP, ""),
        WALK(Game.ALTTP, "\"to\": \"<area>\", ", "to"),
        PLACE(Game.ALTTP, "\"supertile\": \"0x..\", \"screens\": [\"north-west\"], ", "supertile", "screens"),
        OMIT(Game.ALTTP, ""),
        SPRITE(Game.ALTTP, "\"in\": \"<area>\", ", "in"),
        DESCENDS(Game.ALTTP, ""),
        BASEMENT(Game.ZELDA, ""),
        STAIRWAY(Game.ZELDA, "\"to\": \"<node>\", ", "to"),
        PIN(Game.ZELDA, "\"row\": 0, \"col\": 0, ", "row", "col"),
        CHEST(Game.ZELDA, "\"holds\": \"big-chest\", ", "holds"),
        NAME(Game.ZELDA, "\"as\": \"<name>\", ", "as");

        private final Game game;
        private final String sample;

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<String> keys;

        Kind(Game game, String sample, String... keys) {
            this.game = game;
            this.sample = sample;
            this.keys = List.of(keys);
        }

        /** How a message asks for an override of this kind. */
        public String advice(String subject) {
            return "add the override {\"" + keyword() + "\": " + JsonTree.quote(subject) + ", " + sample
                    + "\"reason\": \"...\"}";
        }

        Game game() {
            return game;
        }

        /** The keys that it needs beside its own and {@code reason}. */
        List<String> keys() {
            return keys;
        }
    }

    /** The area, door, sprite or node that it is about. */
    public Word subject() {
        return word(kind.keyword());
    }

    /** The value of one of its kind's keys. */
    public Word word(String key) {
        return words(key).get(0);
    }

    /** The values of a key that takes a list. */
    public List<Word> words(String key) {
        return Objects.requireNonNull(fields.get(key));
    }
}
