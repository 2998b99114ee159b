package dev.temples.compiler.report;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.tiles.TileCaptions;
import dev.temples.model.Connection;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import java.util.List;
import java.util.Optional;

/** Writes a losing play for {@code report.json}. */
final class PlayJson {
    private PlayJson() {}

    static JsonTree of(Temple temple, List<Move> play) {
        JsonTree list = JsonTree.list();
        for (Move move : play) {
            JsonTree entry = JsonTree.object().put("do", move.verb());
            if (temple.map().isPresent()) {
                addTile(temple, move, entry);
            } else {
                addRoom(temple, move, entry);
            }
            list.add(entry.oneLine());
        }
        return list;
    }

    private static void addRoom(Temple temple, Move move, JsonTree entry) {
        entry.put("room", move.room());
        if (move instanceof Move.Set set) {
            addSetting(set.setting(), entry);
        } else if (move instanceof Move.Go go) {
            addWay(temple, go.passage(), entry);
        } else if (move instanceof Move.Open open) {
            addWay(temple, open.passage(), entry);
        }
    }

    /** Says which way is meant, where several lead to the same room. */
    private static void addWay(Temple temple, Passage meant, JsonTree entry) {
        int ways = 0;
        for (Passage passage : temple.exits(meant.from())) {
            ways += passage.to().equals(meant.to()) ? 1 : 0;
        }
        if (ways > 1) {
            entry.put("via", meant.kind());
            if (meant.kind() == Passage.Kind.PASSAGE) {
                entry.put("passage", connectionOf(temple, meant));
            }
        }
    }

    /** A room's connections are the last of its exits, in the order of the temple's. */
    private static int connectionOf(Temple temple, Passage passage) {
        List<Passage> exits = temple.exits(passage.from());
        int fromEnd = exits.size() - exits.indexOf(passage);
        List<Connection> connections = temple.mechanics().connections();
        int number = connections.size();
        while (fromEnd > 0) {
            Connection connection = connections.get(--number);
            fromEnd -= connection.from().equals(passage.from()) ? 1 : 0;
            fromEnd -= connection.bothWays() && connection.to().equals(passage.from()) ? 1 : 0;
        }
        return number;
    }

    private static void addTile(Temple temple, Move move, JsonTree entry) {
        Position tile = TileCaptions.tileOf(temple, move);
        entry.put("room", tile).put("x", tile.col()).put("y", tile.row());
        Optional<Thing> thing = TileCaptions.thingOf(move);
        if (thing.isPresent()) {
            entry.put("thing", thing.get().name())
                    .putIf(
                            !thing.get().editorId().isEmpty(),
                            "editorId",
                            thing.get().editorId());
        } else if (move instanceof Move.Go go) {
            entry.put("from", go.passage().step().orElseThrow().fromTile());
        }
        if (move instanceof Move.Use use && use.setting().isPresent()) {
            addSetting(use.setting().get(), entry);
        }
    }

    private static void addSetting(Setting setting, JsonTree entry) {
        entry.put("switch", setting.switchName()).put("state", setting.state());
    }
}
