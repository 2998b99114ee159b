package dev.temples.example;

import dev.temples.model.Area;
import dev.temples.model.Level;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import dev.temples.play.Run;
import java.util.Comparator;
import java.util.Optional;

/** Draws the level of an editor's map on which the hero stands, and finds what is within their reach. */
final class TileView {
    static final String LEGEND = """
            Map: @ you  # wall  ^ > v < ledge  ~ floor that bars you  + shut door  ' open door
                 $ loot  ! switch  O warp  * goal""";

    private TileView() {}

    static String of(Run run) {
        Level level = run.hero().temple().map().orElseThrow().levels().stream()
                .filter(each -> each.name().equals(run.position().floor()))
                .findFirst()
                .orElseThrow();
        Tiles bounds = level.bounds();
        StringBuilder map = new StringBuilder();
        for (int row = bounds.row(); row < bounds.row() + bounds.rows(); row++) {
            map.append("  ");
            for (int col = bounds.col(); col < bounds.col() + bounds.cols(); col++) {
                map.append(symbol(run, new Position(level.name(), row, col)));
            }
            map.append('\n');
        }
        return map.toString();
    }

    /** The nearest thing of this kind that the hero can act on from their tile or the next. */
    static Optional<Thing> within(Run run, Thing.Kind kind) {
        return run.hero().temple().things().stream()
                .filter(thing -> thing.kind() == kind && !thing.automatic() && distance(thing, run.position()) <= 1)
                .filter(thing -> kind != Thing.Kind.LOOT || !run.isTaken(() -> thing))
                .min(Comparator.comparingInt(thing -> distance(thing, run.position())));
    }

    private static int distance(Thing thing, Position tile) {
        Tiles box = thing.covers();
        int rows = Math.max(0, Math.max(box.row() - tile.row(), tile.row() - box.row() - box.rows() + 1));
        int cols = Math.max(0, Math.max(box.col() - tile.col(), tile.col() - box.col() - box.cols() + 1));
        return thing.tile().floor().equals(tile.floor()) ? rows + cols : Integer.MAX_VALUE;
    }

    private static char symbol(Run run, Position tile) {
        Temple temple = run.hero().temple();
        if (tile.equals(run.position())) {
            return '@';
        }
        for (Thing thing : temple.things()) {
            if (distance(thing, tile) == 0 && !(thing.kind() == Thing.Kind.LOOT && run.isTaken(() -> thing))) {
                return switch (thing.kind()) {
                    case DOOR -> run.isOpen(() -> thing) ? '\'' : '+';
                    case LOOT, ENEMY -> '$';
                    case SWITCH -> '!';
                    case WARP -> 'O';
                    case GOAL -> '*';
                    case CHECKPOINT, FINALE -> '^';
                };
            }
        }
        return temple.areaAt(tile).map(area -> floor(run, area)).orElse('#');
    }

    private static char floor(Run run, Area area) {
        return area.ledge().map(FloorMap::arrow).orElse(run.hero().meets(area.needs()) ? '.' : '~');
    }
}
