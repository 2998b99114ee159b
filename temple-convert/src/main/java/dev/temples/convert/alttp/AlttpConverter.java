package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.convert.python.Expr;
import dev.temples.convert.recipe.Recipe;
import dev.temples.convert.text.ConvertException;
import java.nio.file.Path;

/** Converts the dungeons of one checkout of the door randomizer. */
public final class AlttpConverter {
    private static final String VERSION = "1.4.6";

    private final Tables tables;

    /** Reads the checkout's tables. */
    public AlttpConverter(Path checkout) {
        tables = Tables.read(checkout);
    }

    /** Stops unless the checkout is of the randomizer's version that this reader was written for. */
    public static void checkVersion(Path checkout, String remedy) {
        Expr version = Tables.script(checkout, "Main.py", "the version").table("version_number");
        if (!version.string().equals(VERSION)) {
            throw new ConvertException(
                    version.location(),
                    "this is version " + version.string() + " of the randomizer, not " + VERSION + "; " + remedy);
        }
    }

    /** The dungeon that the recipe names. */
    public CellDungeon convert(Recipe recipe) {
        String name = tables.areas()
                .dungeonCalled(recipe.dungeon().text(), recipe.dungeon().location());
        Original original = Original.of(name, tables, recipe);
        ScreenCover placement = new ScreenCover(original, tables, recipe);
        CellGrid grid = new CellGrid(original, placement, new Storeys(original, placement, recipe));
        Locks locks = new Locks(original);
        Links.build(original, grid, Sides.build(original, grid, locks));
        locks.verify(grid);
        CellContents.fill(original, tables, grid, recipe);
        return grid.draft.finish(recipe.id(), recipe.title().orElse("LTTP " + name), recipe.location());
    }
}
