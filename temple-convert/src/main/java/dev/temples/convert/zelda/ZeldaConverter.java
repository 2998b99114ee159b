package dev.temples.convert.zelda;

import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.convert.draft.DraftCell;
import dev.temples.convert.recipe.Recipe;
import dev.temples.convert.recipe.Ruling;
import dev.temples.convert.recipe.Word;
import dev.temples.convert.text.ConvertException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Converts one level from a checkout of the Video Game Level Corpus. */
public final class ZeldaConverter {
    private static final String FOLDER = "The Legend of Zelda";
    private static final int LAST_LEVEL = 9;

    private ZeldaConverter() {}

    /** The level that the recipe names. */
    public static CellDungeon convert(Path checkout, Recipe recipe) {
        int number = recipe.dungeon().numberUpTo(LAST_LEVEL);
        Path folder = checkout.resolve(FOLDER);
        Path graph = folder.resolve(
                recipe.graph().map(Word::path).orElse(Path.of("Graph Processed", "LoZ_" + number + ".dot")));
        Path tileMap = folder.resolve(
                recipe.tileMap().map(Word::path).orElse(Path.of("Processed", "tloz" + number + "_1.txt")));
        ZeldaLevel level = ZeldaLevel.of(DotReader.read(graph), recipe);
        Outline outline = recipe.outline().isEmpty() ? Outline.ofTileMap(tileMap) : Outline.typed(recipe.outline());
        String source = recipe.title().orElse("Zelda 1 Level " + number);
        Function<Map<DotNode, DraftCell>, CellDungeon> furnish =
                match -> Furnishing.of(level, match, recipe).finish(recipe.id(), source, recipe.location());
        List<Map<DotNode, DraftCell>> matches = new OutlineFit(level, outline, recipe).best();
        CellDungeon dungeon = furnish.apply(matches.get(0));
        // Two rooms that are alike may swap places; any other doubt is the author's to settle.
        for (Map<DotNode, DraftCell> other : matches) {
            if (!furnish.apply(other).equals(dungeon)) {
                throw doubt(level, matches.get(0), other);
            }
        }
        return dungeon;
    }

    private static ConvertException doubt(
            ZeldaLevel level, Map<DotNode, DraftCell> one, Map<DotNode, DraftCell> other) {
        List<DotNode> moved = level.onTheMap().nodes().stream()
                .filter(node -> !Objects.equals(one.get(node), other.get(node)))
                .toList();
        String choices = moved.stream()
                .map(node -> "node " + node.id() + " at " + cell(one, node) + " or " + cell(other, node))
                .collect(Collectors.joining("; "));
        return new ConvertException(
                moved.get(0).location(),
                "the graph fits the outline in more than one way (" + choices + "); "
                        + Ruling.Kind.PIN.advice(moved.get(0).id()));
    }

    private static String cell(Map<DotNode, DraftCell> match, DotNode node) {
        DraftCell spot = Objects.requireNonNull(match.get(node));
        return spot.row() + "," + spot.col();
    }
}
