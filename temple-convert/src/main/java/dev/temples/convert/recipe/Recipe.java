package dev.temples.convert.recipe;

import dev.temples.compiler.diagnostic.Location;
import java.util.List;
import java.util.Optional;

/**
 * One conversion file.
 *
 * @param id the temple's id, and the name of the file to write
 * @param dungeon the dungeon's name in the tables, or the number of a Zelda 1 level
 * @param title the converted file's {@code source}, if not the usual one
 * @param directory where to write, from the project's folder, if not with the other temples
 * @param graph a graph's file in the corpus, in place of the level's
 * @param tileMap a tile map's file in the corpus, in place of the level's
 * @param outline the rows of a typed grid, in place of a tile map
 */
public record Recipe(
        String id,
        Game game,
        Word dungeon,
        Optional<String> title,
        Optional<Word> directory,
        Optional<Word> graph,
        Optional<Word> tileMap,
        List<Word> outline,
        List<Ruling> rulings) {
    /** Where the file names its dungeon. */
    public Location location() {
        return dungeon.location();
    }

    /** Its overrides of one kind, in order. */
    public List<Ruling> rulings(Ruling.Kind kind) {
        return rulings.stream().filter(ruling -> ruling.kind() == kind).toList();
    }
}
