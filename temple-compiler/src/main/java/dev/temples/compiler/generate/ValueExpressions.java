package dev.temples.compiler.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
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

    /** Any value that a {@link GameData} can hold, or a part of a temple's mechanics. */
    String of(Object value) {
        String constant = constants.get(value);
        if (constant != null) {
            return constant;
        } else if (value instanceof String text) {
            return text(text);
        } else if (value instanceof Item item) {
            String named = NAMED_ITEMS.get(item);
            return imports.type(Item.class) + "." + (named != null ? named : "of(" + of(item.name()) + ")");
        } else if (value instanceof GameData data) {
            return data(data);
        } else if (value instanceof List<?> list) {
            return list(list, Object.class);
        } else if (value instanceof Condition condition) {
            return condition(condition);
        } else if (value instanceof Lever lever) {
            return "new " + imports.type(Lever.class) + "(" + of(lever.switchName()) + ", "
                    + list(lever.states(), String.class) + ")";
        } else if (value instanceof Setting setting) {
            return made(Setting.class, setting.switchName(), setting.state());
        } else if (value instanceof Amount amount) {
            return made(Amount.class, amount.item(), amount.count());
        } else if (value instanceof Position cell) {
            return made(Position.class, cell.floor(), cell.row(), cell.col());
        } else if (value instanceof Holding holding) {
            return imports.type(Holding.class) + ".of(" + of(holding.item()) + ")"
                    + holding.max().map(max -> ".upTo(" + max + ")").orElse("")
                    + (holding.wastable() ? ".thatCanBeWasted()" : "");
        } else if (value instanceof Dungeon dungeon) {
            return dungeon(dungeon);
        } else if (value instanceof BigDecimal number) {
            return number.scale() == 0 && number.unscaledValue().bitLength() < Integer.SIZE
                    ? number.toString()
                    : "new " + imports.type(BigDecimal.class) + "(" + of(number.toString()) + ")";
        }
        return value instanceof GameData.Gap ? imports.type(GameData.class) + ".Gap.NULL" : value.toString();
    }

    /** The values as arguments of a call. There must be few. */
    String arguments(List<?> list) {
        return String.join(", ", each(list));
    }

    private String made(Class<?> type, Object... arguments) {
        return "new " + imports.type(type) + "(" + arguments(List.of(arguments)) + ")";
    }

    private String dungeon(Dungeon dungeon) {
        List<Object> restart = new ArrayList<>(dungeon.restartEnters());
        dungeon.restartAt().ifPresent(at -> restart.add(0, at));
        return imports.type(Dungeon.class) + ".of(" + of(dungeon.name()) + ", " + list(dungeon.floors(), String.class)
                + ")"
                + ".owning(" + list(dungeon.own(), Item.class) + ")"
                + (restart.isEmpty() ? "" : ".restartingAt(" + arguments(restart) + ")")
                + (dungeon.resets().isEmpty() ? "" : ".resetting(" + list(dungeon.resets(), String.class) + ")");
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
            return "new " + type + ".SwitchIs(" + of(is.switchName()) + ", " + list(is.states(), String.class) + ")";
        }
        Condition.AtLeast group = (Condition.AtLeast) condition;
        return "new " + type + ".AtLeast(" + group.count() + ", " + list(group.parts(), Condition.class) + ")";
    }

    String loot(Loot loot) {
        String type = imports.type(Loot.class);
        String items = constants.get(loot.items());
        String expression = "";
        if (loot.amounts().stream().anyMatch(amount -> amount.count() > MOST_REPEATS)) {
            expression = type + ".of(" + list(loot.amounts(), Amount.class) + ")";
        } else if (items == null) {
            List<String> elements = each(loot.items());
            expression = type + ".of(" + String.join(", ", elements) + ")";
            items = expression.length() > LONGEST_INLINE ? listConstant(loot.items(), Item.class, elements) : null;
        }
        if (items != null) {
            expression = "new " + type + "(" + items + ", 0, " + imports.type(Optional.class) + ".empty())";
        }
        return expression
                + (loot.gold() > 0 ? ".withGold(" + loot.gold() + ")" : "")
                + (loot.chest().isPresent() ? ".inChest(" + of(loot.chest().get()) + ")" : "");
    }

    String list(List<?> list, Class<?> elementType) {
        String constant = constants.get(list);
        if (constant != null) {
            return constant;
        }
        List<String> elements = each(list);
        String inline = String.join(", ", elements);
        if (inline.length() > LONGEST_INLINE) {
            return listConstant(list, elementType, elements);
        }
        // javac takes exponential time to infer the types of nested lists.
        boolean nested = list.stream().anyMatch(element -> element instanceof List);
        return imports.type(List.class) + (nested ? ".<Object>of(" : ".of(") + inline + ")";
    }

    private List<String> each(List<?> list) {
        return list.stream().map(this::of).toList();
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
            entries.add(of(entry.getKey()) + ", " + of(entry.getValue()));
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
