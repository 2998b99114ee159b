package dev.temples.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A map as one text, which is how a generated class holds it: as constructor calls, a large map would be more Java than a
 * compiler can take. The text is for the release that packed it, so it is no way to store a map.
 */
public final class PackedMap {
    // The text holds the fields of each record in order. A number ends in a space, a list or an optional value starts
    // with its size, and a text is its length and its characters the first time, and after that its number among the
    // texts, counted down from -1. A rectangle's row counts from the last one's.

    private static final String OF_ANOTHER_RELEASE =
            "This release of temple-model did not pack this map; generate the classes again with the same release";

    private PackedMap() {}

    /** The text from which {@link #unpack} makes an equal map. */
    public static String pack(TileMap map) {
        Packer packer = new Packer();
        packer.add(map.levels(), map.areas(), map.things(), map.steps(), map.start(), map.startEnters());
        Gait gait = map.gait();
        packer.add(gait.kind(), Double.toString(gait.width()), Double.toString(gait.height()));
        packer.add(map.walking().bars(), map.walking().jumps(), map.walking().offsets());
        return packer.packed.toString();
    }

    /**
     * The map that was packed into this text.
     *
     * @throws IllegalArgumentException if this release cannot read the text
     */
    public static TileMap unpack(String packed) {
        Unpacker unpacker = new Unpacker(packed);
        try {
            TileMap map = unpacker.map();
            if (unpacker.at == packed.length()) {
                return map;
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            throw new IllegalArgumentException(OF_ANOTHER_RELEASE, unreadable);
        }
        throw new IllegalArgumentException(OF_ANOTHER_RELEASE);
    }

    private static final class Packer {
        private final StringBuilder packed = new StringBuilder();
        private final Map<String, Integer> texts = new HashMap<>();
        private int lastRow;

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
                add(
                        step.from(),
                        step.to(),
                        step.fromTile(),
                        step.toTile(),
                        step.direction(),
                        step.needs(),
                        step.enters());
            } else if (value instanceof Area area) {
                add(area.room(), area.tiles(), area.ledge(), area.needs());
            } else if (value instanceof Thing thing) {
                add(
                        thing.id(),
                        thing.kind(),
                        thing.editorId(),
                        thing.name(),
                        thing.tile(),
                        thing.covers(),
                        thing.rooms());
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

    private static final class Unpacker {
        private final String packed;
        private final List<String> texts = new ArrayList<>();
        private int at;
        private int lastRow;

        Unpacker(String packed) {
            this.packed = packed;
        }

        TileMap map() {
            return new TileMap(
                    list(this::level),
                    list(this::area),
                    list(this::thing),
                    list(this::step),
                    position(),
                    list(this::text),
                    walking());
        }

        private Step step() {
            return new Step(position(), position(), position(), position(), direction(), condition(), list(this::text));
        }

        private Walking walking() {
            return new Walking(
                    new Gait(Gait.Kind.valueOf(text()), Double.parseDouble(text()), Double.parseDouble(text())),
                    list(() -> new Walking.Bar(position(), number(), number(), number())),
                    list(() -> new Walking.Jump(position(), number(), direction(), number())),
                    list(() -> new Walking.Offset(text(), text(), position(), tiles())));
        }

        private Level level() {
            return new Level(text(), tiles(), list(() -> new Level.Join(text(), number(), number())), text());
        }

        private Area area() {
            return new Area(position(), list(this::tiles), optional(this::direction), condition());
        }

        private Thing thing() {
            return new Thing(
                    text(),
                    Thing.Kind.valueOf(text()),
                    text(),
                    text(),
                    position(),
                    tiles(),
                    list(this::position),
                    condition(),
                    condition(),
                    optional(this::text).map(Item::of),
                    loot(),
                    list(() -> new Setting(text(), text())),
                    flag(),
                    optional(this::position),
                    list(this::text),
                    number(),
                    Availability.valueOf(text()));
        }

        private Condition condition() {
            return switch (number()) {
                case 0 -> Condition.always();
                case 1 -> new Condition.Has(Item.of(text()), number());
                case 2 -> new Condition.SwitchIs(text(), list(this::text));
                case 3 -> new Condition.Used(text());
                case 4 -> new Condition.AtLeast(number(), list(this::condition));
                default -> new Condition.Not(condition());
            };
        }

        private Loot loot() {
            return new Loot(
                    Amount.items(list(() -> new Amount(Item.of(text()), number()))), number(), optional(this::text));
        }

        private Position position() {
            return new Position(text(), number(), number());
        }

        private Tiles tiles() {
            lastRow += number();
            return new Tiles(lastRow, number(), number(), number());
        }

        private Direction direction() {
            return Direction.valueOf(text());
        }

        private <T> List<T> list(Supplier<T> entry) {
            List<T> list = new ArrayList<>();
            for (int left = number(); left > 0; left--) {
                list.add(entry.get());
            }
            return list;
        }

        private <T> Optional<T> optional(Supplier<T> value) {
            return flag() ? Optional.of(value.get()) : Optional.empty();
        }

        private String text() {
            int length = number();
            if (length < 0) {
                return texts.get(~length);
            }
            String text = packed.substring(at, at + length);
            at += length;
            texts.add(text);
            return text;
        }

        private boolean flag() {
            return number() != 0;
        }

        private int number() {
            int end = packed.indexOf(' ', at);
            int number = Integer.parseInt(packed.substring(at, end));
            at = end + 1;
            return number;
        }
    }
}
