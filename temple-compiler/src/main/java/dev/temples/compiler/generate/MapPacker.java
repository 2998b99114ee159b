package dev.temples.compiler.generate;

import dev.temples.model.Amount;
import dev.temples.model.Area;
import dev.temples.model.Condition;
import dev.temples.model.Gait;
import dev.temples.model.Item;
import dev.temples.model.Level;
import dev.temples.model.PackedMap;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Step;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.Tiles;
import dev.temples.model.Walking;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a map as the text that {@link PackedMap} reads. */
final class MapPacker {
    private final StringBuilder packed = new StringBuilder();
    private final Map<String, Integer> texts = new HashMap<>();
    private int lastRow;

    private MapPacker() {}

    static String pack(TileMap map) {
        MapPacker packer = new MapPacker();
        packer.add(map.levels(), map.areas(), map.things(), map.steps(), map.start(), map.startEnters());
        Gait gait = map.gait();
        packer.add(gait.kind(), Double.toString(gait.width()), Double.toString(gait.height()));
        packer.add(map.walking().bars(), map.walking().jumps(), map.walking().offsets());
        return packer.packed.toString();
    }

    private void add(Object... values) {
        for (Object value : values) {
            addOne(value);
        }
    }

    private void addOne(Object value) {
        if (value instanceof Integer number) {
            packed.append((int) number).append(' ');
        } else if (value instanceof String text) {
            Integer known = texts.putIfAbsent(text, texts.size());
            addOne(known != null ? ~known : text.length());
            packed.append(known != null ? "" : text);
        } else if (value instanceof Boolean flag) {
            addOne(flag ? 1 : 0);
        } else if (value instanceof Enum<?> constant) {
            addOne(constant.name());
        } else if (value instanceof List<?> list) {
            addOne(list.size());
            add(list.toArray());
        } else if (value instanceof Optional<?> optional) {
            addOne(optional.isPresent() ? List.of(optional.get()) : List.of());
        } else if (value instanceof Condition condition) {
            addCondition(condition);
        } else {
            addRecord(value);
        }
    }

    private void addRecord(Object value) {
        if (value instanceof Tiles tiles) {
            add(tiles.row() - lastRow, tiles.col(), tiles.rows(), tiles.cols());
            lastRow = tiles.row();
        } else if (value instanceof Position tile) {
            add(tile.floor(), tile.row(), tile.col());
        } else if (value instanceof Step step) {
            add(step.from(), step.to(), step.fromTile(), step.toTile(), step.direction(), step.needs(), step.enters());
        } else if (value instanceof Area area) {
            add(area.room(), area.tiles(), area.ledge(), area.needs());
        } else if (value instanceof Thing thing) {
            add(thing.id(), thing.kind(), thing.editorId(), thing.name(), thing.tile(), thing.covers(), thing.rooms());
            add(thing.needs(), thing.openedBy(), thing.lock());
            add(thing.loot().amounts(), thing.loot().gold(), thing.loot().chest());
            add(thing.sets(), thing.automatic(), thing.target(), thing.landing());
            add(thing.price(), thing.availability());
        } else if (value instanceof Amount amount) {
            add(amount.item(), amount.count());
        } else if (value instanceof Walking.Bar bar) {
            add(bar.first(), bar.cols(), bar.leaving(), bar.entering());
        } else if (value instanceof Walking.Jump jump) {
            add(jump.first(), jump.cols(), jump.toward(), jump.length());
        } else if (value instanceof Walking.Offset offset) {
            add(offset.warp(), offset.level(), offset.shift(), offset.within());
        } else if (value instanceof Level level) {
            add(level.name(), level.bounds(), level.joins(), level.editorId());
        } else if (value instanceof Level.Join join) {
            add(join.level(), join.rows(), join.cols());
        } else if (value instanceof Setting setting) {
            add(setting.switchName(), setting.state());
        } else {
            add(((Item) value).name());
        }
    }

    private void addCondition(Condition condition) {
        if (condition instanceof Condition.Has has) {
            add(1, has.item(), has.count());
        } else if (condition instanceof Condition.SwitchIs is) {
            add(2, is.switchName(), is.states());
        } else if (condition instanceof Condition.Used used) {
            add(3, used.thing());
        } else if (condition instanceof Condition.Not not) {
            add(5, not.part());
        } else if (condition instanceof Condition.AtLeast group
                && (group.count() != 0 || !group.parts().isEmpty())) {
            add(4, group.count(), group.parts());
        } else {
            add(0);
        }
    }
}
