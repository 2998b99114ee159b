package dev.temples.convert;

import dev.temples.convert.recipe.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What to convert, and from where.
 *
 * @param project the folder that a conversion file's own {@code directory} starts from
 * @param conversions the folder of conversion files
 * @param temples the folder to write converted dungeons to
 * @param checkouts the source of each game; the dungeons of any other game are skipped
 * @param only the ids to convert; all, if it is empty
 * @param anyVersion whether to read a checkout of another version or commit
 * @param force whether to replace a dungeon that was written or changed by hand
 */
public record ConvertRequest(
        Path project,
        Path conversions,
        Path temples,
        Map<Game, Path> checkouts,
        List<String> only,
        boolean anyVersion,
        boolean force) {
    /** Copies the collections. */
    public ConvertRequest {
        checkouts = Map.copyOf(checkouts);
        only = List.copyOf(only);
    }
}
