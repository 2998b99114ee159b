package dev.temples.compiler.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.temples.model.Amount;
import dev.temples.model.Chore;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Dungeon;
import dev.temples.model.GameData;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes values as expressions. A large value becomes a constant, so every expression is short. */
final class ValueExpressions {
    private static final int LONGEST_INLINE = 400;

    private static final int MOST_REPEATS = 3;

    private static final Map<Item, String> NAMED_ITEMS = Map.of(
            Item.SMALL_KEY, "SMALL_KEY",
            Item.BOMB, "BOMB",
            Item.BOSS_KEY, "BOSS_KEY",
            Item.MAP, "MAP",
            Item.COMPASS, "COMPASS",
            Item.PEGASUS, "PEGASUS");

    private final Imports imports;
    private final Members members;
    /** Cells that share a token share its values, which are then written once. */
    private final IdentityHashMap<Object, String> constants = new IdentityHashMap<>();

    ValueExpressions(Imports imports, Members members) {
        this.imports = imports;
        this.members = members;
    }

    /** Any part of a room or of a temple's mechanics. */
    String of(Object value) {
        String constant = constants.get(value);
        if (constant != null) {
            return constant;
        } else if (value instanceof String text) {
            return text(text);
        } else if (value instanceof Item item) {
            String named = NAMED_ITEMS.get(item);
            return imports.type(Item.class) + "." + (named != null ? named : "of(" + of(item.name()) + ")");
        } else if (value instanceof GameData.Gap) {
            return imports.type(GameData.class) + ".Gap.NULL";
        } else if (value instanceof Enum<?> option) {
            return imports.type(option.getDeclaringClass()) + "." + option.name();
        } else if (value instanceof GameData data) {
            return data(data);
        } else if (value instanceof List<?> list) {
            return list(list, list.isEmpty() ? Object.class : typeOf(list.get(0)));
        } else if (value instanceof Condition condition) {
            return condition(condition);
        } else if (value instanceof Loot loot) {
            return new CallChain(this, items(loot))
                    .callIf(loot.gold() > 0, "withGold", loot.gold())
                    .callIfAny("inChest", loot.chest())
                    .expression();
        } else if (value instanceof BigDecimal number) {
            boolean isInt = number.scale() == 0 && number.unscaledValue().bitLength() < Integer.SIZE;
            return isInt ? number.toString() : made(BigDecimal.class, number.toString());
        }
        return value instanceof Record ? record(value) : value.toString();
    }

    private String record(Object value) {
        if (value instanceof Lever lever) {
            return made(Lever.class, lever.switchName(), lever.states());
        } else if (value instanceof Setting setting) {
            return made(Setting.class, setting.switchName(), setting.state());
        } else if (value instanceof Amount amount) {
            return made(Amount.class, amount.item(), amount.count());
        } else if (value instanceof Position cell) {
            return made(Position.class, cell.floor(), cell.row(), cell.col());
        } else if (value instanceof Holding holding) {
            return on(Holding.class)
                    .call("of", holding.item())
                    .callIfAny("upTo", holding.max())
                    .callIf(holding.wastable(), "thatCanBeWasted")
                    .expression();
        } else if (value instanceof Chore chore) {
            CallChain made = chore.beastId().isPresent()
                    ? on(Chore.class).call("of", chore.beastId().get(), chore.difficulty())
                    : on(Chore.class).call("of", chore.difficulty());
            return made.callIfAny("titled", chore.title()).expression();
        }
        return value instanceof Dungeon dungeon ? dungeon(dungeon) : connection((Connection) value);
    }

    /** A builder takes one of an item as the item itself. */
    static Object shortest(Amount amount) {
        return amount.count() == 1 ? amount.item() : amount;
    }

    /** The values as arguments of a call. There must be few. */
    String arguments(Object... values) {
        StringJoiner arguments = new StringJoiner(", ");
        for (Object value : values) {
            arguments.add(of(value));
        }
        return arguments.toString();
    }

    private String made(Class<?> type, Object... arguments) {
        return "new " + imports.type(type) + "(" + arguments(arguments) + ")";
    }

    private CallChain on(Class<?> type) {
        return new CallChain(this, imports.type(type));
    }

    private String connection(Connection way) {
        return on(Connection.class)
                .call(way.bothWays() ? "between" : "oneWay", way.from(), way.to())
                .callIf(!way.needs().isAlways(), "needing", way.needs())
                .callIfAny("lockedWith", way.lock().map(item -> shortest(new Amount(item, way.price()))))
                .callIfAny("setting", way.onPass())
                .expression();
    }

    private String dungeon(Dungeon dungeon) {
        List<Object> restart = new ArrayList<>(dungeon.restartEnters());
        dungeon.restartAt().ifPresent(at -> restart.add(0, at));
        return on(Dungeon.class)
                .call("of", dungeon.name(), dungeon.floors())
                .call("owning", dungeon.own())
                .callIf(!restart.isEmpty(), "restartingAt", restart.toArray())
                .callIfAny("resetting", dungeon.resets())
                .expression();
    }

    private String condition(Condition condition) {
        String type = imports.type(Condition.class);
        if (condition instanceof Condition.Not not) {
            return type + ".not(" + of(not.part()) + ")";
        }
        if (condition instanceof Condition.Has has) {
            return type + ".has(" + of(has.item()) + (has.count() == 1 ? "" : ", " + has.count()) + ")";
        }
        if (condition instanceof Condition.SwitchIs is) {
            return "new " + type + ".SwitchIs(" + arguments(is.switchName(), is.states()) + ")";
        }
        Condition.AtLeast group = (Condition.AtLeast) condition;
        return "new " + type + ".AtLeast(" + arguments(group.count(), group.parts()) + ")";
    }

    /** Loot with its items alone. */
    private String items(Loot loot) {
        String type = imports.type(Loot.class);
        for (Amount amount : loot.amounts()) {
            if (amount.count() > MOST_REPEATS) {
                return type + ".of(" + of(loot.amounts()) + ")";
            }
        }
        String constant = constants.get(loot.items());
        if (constant == null) {
            List<String> elements = each(loot.items());
            String inline = type + ".of(" + String.join(", ", elements) + ")";
            if (inline.length() <= LONGEST_INLINE) {
                return inline;
            }
            constant = listConstant(loot.items(), Item.class, elements);
        }
        return "new " + type + "(" + constant + ", 0, " + imports.type(Optional.class) + ".empty())";
    }

    private static Class<?> typeOf(Object element) {
        return element instanceof Condition ? Condition.class : element.getClass();
    }

    /** Any value that a {@link GameData} can hold, whose lists are of mixed types. */
    private String datum(Object value) {
        return value instanceof List<?> list && !constants.containsKey(list) ? list(list, Object.class) : of(value);
    }

    private String list(List<?> list, Class<?> elementType) {
        List<String> elements = each(list);
        String inline = String.join(", ", elements);
        if (inline.length() > LONGEST_INLINE) {
            return listConstant(list, elementType, elements);
        }
        // javac takes exponential time to infer the types of nested lists.
        boolean nested = false;
        for (Object element : list) {
            nested |= element instanceof List;
        }
        return imports.type(List.class) + (nested ? ".<Object>of(" : ".of(") + inline + ")";
    }

    private List<String> each(List<?> list) {
        List<String> elements = new ArrayList<>();
        for (Object element : list) {
            elements.add(datum(element));
        }
        return elements;
    }

    private String listConstant(List<?> list, Class<?> elementType, List<String> elements) {
        TypeName type = ParameterizedTypeName.get(List.class, elementType);
        String body = imports.type(List.class) + "<" + imports.type(elementType) + "> values = new "
                + imports.type(ArrayList.class) + "<>();\n"
                + filling(type, "add", elements)
                + "return List.copyOf(values);\n";
        return constant(list, type, body);
    }

    private String data(GameData data) {
        List<String> entries = new ArrayList<>();
        for (Map.Entry<String, Object> entry : data.asMap().entrySet()) {
            entries.add(of(entry.getKey()) + ", " + datum(entry.getValue()));
        }
        String inline = entries.isEmpty() ? "" : ".with(" + String.join(").with(", entries) + ")";
        if (inline.length() <= LONGEST_INLINE) {
            return imports.type(GameData.class) + ".EMPTY" + inline;
        }
        String body = imports.type(Map.class) + "<String, Object> values = new " + imports.type(HashMap.class)
                + "<>();\n"
                + filling(ParameterizedTypeName.get(Map.class, String.class, Object.class), "put", entries)
                + "return " + imports.type(GameData.class) + ".of(values);\n";
        return constant(data, ClassName.get(GameData.class), body);
    }

    private String filling(TypeName type, String method, List<String> arguments) {
        List<String> statements = arguments.stream()
                .map(argument -> "values." + method + "(" + argument + ")")
                .toList();
        return members.body("fill", ParameterSpec.builder(type, "values").build(), statements, true);
    }

    private String text(String text) {
        if (text.length() <= LONGEST_INLINE) {
            return JavaText.literal(text);
        }
        return constant(text, ClassName.get(String.class), "return " + JavaText.longLiteral(text) + ";\n");
    }

    private String constant(Object value, TypeName type, String body) {
        String reference = members.constant(type, body);
        constants.put(value, reference);
        return reference;
    }
}
