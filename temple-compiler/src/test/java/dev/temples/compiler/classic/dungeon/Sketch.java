package dev.temples.compiler.classic.dungeon;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.Keywords;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Keyword;
import dev.temples.model.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A dungeon from one line a cell, such as {@code 1F:0,0 entrance east=small-key chest=map stairs=B1:0,0/big-key}. */
public final class Sketch {
    private static final Path FILE = Path.of("crypt.json");

    private Sketch() {}

    /** A side is set at both its ends, and is open if it has no value. {@code fight} is a shutter with enemies. */
    public static CellDungeon of(String text) {
        Map<Position, CellBuilder> cells = new LinkedHashMap<>();
        List<String[]> lines =
                text.lines().map(line -> line.strip().split(" +", -1)).toList();
        for (String[] words : lines) {
            Position at = position(words[0]);
            cells.put(at, Cell.at(at, new Location(FILE, cells.size() + 1, 1)).room("Room " + words[0]));
        }
        for (String[] words : lines) {
            for (int i = 1; i < words.length; i++) {
                apply(cells, position(words[0]), words[i].split("=", -1));
            }
        }
        Map<String, List<Cell>> floors = new LinkedHashMap<>();
        cells.forEach((at, cell) ->
                floors.computeIfAbsent(at.floor(), unused -> new ArrayList<>()).add(cell.build()));
        List<DungeonFloor> built = new ArrayList<>();
        floors.forEach((name, own) -> built.add(new DungeonFloor(name, 1001, 1001, own)));
        return new CellDungeon("crypt", Optional.empty(), built, GameData.EMPTY, Location.startOf(FILE));
    }

    private static void apply(Map<Position, CellBuilder> cells, Position at, String[] word) {
        CellBuilder cell = cells.get(at);
        switch (word[0]) {
            case "entrance" -> cell.flag(CellFlag.ENTRANCE, true);
            case "boss" -> cell.flag(CellFlag.BOSS, true);
            case "enemies" -> cell.enemies(2);
            case "shutter" -> cell.flag(CellFlag.SHUTTER, true);
            case "fight" -> cell.enemies(2).flag(CellFlag.SHUTTER, true);
            case "puzzle" -> cell.flag(CellFlag.PUZZLE, true);
            case "potKey" -> cell.flag(CellFlag.POT_KEY, true);
            case "hall" -> cell.room(word[1]);
            case "drop" -> cell.keyDrop(Optional.of(named(KeyDrop.values(), word[1])));
            case "chest" -> cell.chest(named(Chest.values(), word[1]));
            case "stairs", "hole", "teleport" -> {
                String[] parts = word[1].split("/", -1);
                Optional<Link.Lock> lock =
                        parts.length > 1 ? Optional.of(named(Link.Lock.values(), parts[1])) : Optional.empty();
                cell.link(new Link(named(Link.Kind.values(), word[0]), position(parts[0]), lock));
            }
            default -> {
                Direction direction = named(Direction.values(), word[0]);
                CellSide side = word.length > 1 ? named(CellSide.values(), word[1]) : CellSide.OPEN;
                cell.side(direction, side);
                if (cells.containsKey(at.step(direction))) {
                    cells.get(at.step(direction)).side(direction.opposite(), side);
                }
            }
        }
    }

    private static <T extends Keyword> T named(T[] constants, String word) {
        return Keywords.of(constants).find(word).orElseThrow();
    }

    private static Position position(String text) {
        return Position.parse(text).orElseThrow();
    }
}
