package dev.temples.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Unpacks the map in a generated class. As constructor calls, a large map would be more Java than a compiler can take.
 *
 * <p>Only generated code of the same release may call it. The text holds the fields of each record in order. A number ends
 * in a space, a list or an optional value starts with its size, and a text is its length and its characters the first
 * time, and after that its number among the texts, counted down from -1. A rectangle's row counts from the last one's.
 */
public final class PackedMap {
    private final String packed;
    private final List<String> texts = new ArrayList<>();
    private int at;
    private int lastRow;

    private PackedMap(String packed) {
        this.packed = packed;
    }

    /** The map that the compiler packed into this text. */
    public static TileMap unpack(String packed) {
        return new PackedMap(packed).map();
    }

    private TileMap map() {
        List<Level> levels = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            levels.add(level());
        }
        List<Area> areas = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            areas.add(area());
        }
        List<Thing> things = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            things.add(thing());
        }
        List<Step> steps = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            steps.add(new Step(position(), position(), position(), position(), direction(), condition(), texts()));
        }
        return new TileMap(levels, areas, things, steps, position(), texts(), walking());
    }

    private Walking walking() {
        Gait gait = new Gait(Gait.Kind.valueOf(text()), Double.parseDouble(text()), Double.parseDouble(text()));
        List<Walking.Bar> bars = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            bars.add(new Walking.Bar(position(), number(), number(), number()));
        }
        List<Walking.Jump> jumps = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            jumps.add(new Walking.Jump(position(), number(), direction(), number()));
        }
        List<Walking.Offset> offsets = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            offsets.add(new Walking.Offset(text(), text(), position(), tiles()));
        }
        return new Walking(gait, bars, jumps, offsets);
    }

    private Level level() {
        String name = text();
        Tiles bounds = tiles();
        List<Level.Join> joins = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            joins.add(new Level.Join(text(), number(), number()));
        }
        return new Level(name, bounds, joins, text());
    }

    private Area area() {
        Position room = position();
        List<Tiles> tiles = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            tiles.add(tiles());
        }
        return new Area(room, tiles, flag() ? Optional.of(direction()) : Optional.empty(), condition());
    }

    private Thing thing() {
        return new Thing(
                text(),
                Thing.Kind.valueOf(text()),
                text(),
                text(),
                position(),
                tiles(),
                positions(),
                condition(),
                condition(),
                flag() ? Optional.of(Item.of(text())) : Optional.empty(),
                loot(),
                settings(),
                flag(),
                flag() ? Optional.of(position()) : Optional.empty(),
                texts(),
                number(),
                Availability.valueOf(text()));
    }

    private Condition condition() {
        int form = number();
        if (form == 0) {
            return Condition.always();
        } else if (form == 1) {
            return new Condition.Has(Item.of(text()), number());
        } else if (form == 2) {
            return new Condition.SwitchIs(text(), texts());
        } else if (form == 3) {
            return new Condition.Used(text());
        } else if (form == 5) {
            return new Condition.Not(condition());
        }
        int count = number();
        List<Condition> parts = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            parts.add(condition());
        }
        return new Condition.AtLeast(count, parts);
    }

    private Loot loot() {
        List<Amount> amounts = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            amounts.add(new Amount(Item.of(text()), number()));
        }
        return new Loot(Amount.items(amounts), number(), flag() ? Optional.of(text()) : Optional.empty());
    }

    private List<Setting> settings() {
        List<Setting> settings = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            settings.add(new Setting(text(), text()));
        }
        return settings;
    }

    private List<Position> positions() {
        List<Position> positions = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            positions.add(position());
        }
        return positions;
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

    private List<String> texts() {
        List<String> list = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            list.add(text());
        }
        return list;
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
