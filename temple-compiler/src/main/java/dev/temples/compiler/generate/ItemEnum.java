package dev.temples.compiler.generate;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes {@code <Id>Item}: each item that a temple hands out, asks for or lets the hero bring. */
final class ItemEnum {
    private ItemEnum() {}

    /** The enum and its parts; nothing for a temple with no items. */
    static List<TypeSpec> of(String packageName, Temple temple) {
        List<Item> items = itemsOf(temple);
        if (items.isEmpty()) {
            return List.of();
        }
        ClassName self = ClassName.get(packageName, ClassNames.itemEnum(temple.id()));
        List<String> titles = new ArrayList<>();
        for (Item item : items) {
            titles.add(item.title());
        }
        List<String> names = ConstantNames.of(titles, "ITEM");
        ConstantType constants = new ConstantType(self);
        for (int i = 0; i < items.size(); i++) {
            String use = temple.spends(items.get(i)) ? "used up" : "kept";
            constants.add(names.get(i), "The item " + JavaText.javadoc(titles.get(i)) + ", which is " + use + ".\n");
        }
        Imports imports = new Imports();
        Members members = new Members(imports);
        String list = new ValueExpressions(imports, members).list(items, Item.class);
        TypeSpec.Builder type = constants
                .declareSupplying(Item.class, "item")
                .addJavadoc("The items of {@link " + ClassNames.templeClass(temple.id()) + "}.\n")
                .addField(FieldSpec.builder(
                                ParameterizedTypeName.get(List.class, Item.class), "items", PRIVATE, STATIC, FINAL)
                        .initializer(imports.code(list))
                        .build())
                .addMethod(ConstantType.getter(
                                "item",
                                ClassName.get(Item.class),
                                "Gives this item's model",
                                "the item",
                                "items.get(ordinal())")
                        .build())
                .addMethod(fromItem(self));
        members.addTo(type);
        return constants.withParts(type.build());
    }

    private static MethodSpec fromItem(ClassName self) {
        return ConstantType.finder(self, Item.class, "item")
                .addCode("""
                        int index = items.indexOf(item);
                        if (index < 0) {
                            throw new IllegalArgumentException("$L has no constant for " + item);
                        }
                        return values()[index];
                        """, self.simpleName())
                .build();
    }

    private static List<Item> itemsOf(Temple temple) {
        Set<Item> items = new LinkedHashSet<>(temple.mechanics().spent());
        items.addAll(temple.mechanics().brings());
        items.addAll(temple.mechanics().mayBring());
        for (Room room : temple.rooms()) {
            items.addAll(
                    room.type() == RoomType.SHOP
                            ? List.of(Item.BOMB)
                            : room.loot().items());
            room.lock().ifPresent(items::add);
            addItems(room.mechanics().needs(), items);
            for (Passage exit : temple.exits(room.position())) {
                addItems(exit.condition(), items);
            }
        }
        for (Lock lock : temple.locks()) {
            lock.cost().ifPresent(items::add);
        }
        for (Thing thing : temple.things()) {
            items.addAll(thing.loot().items());
            thing.lock().ifPresent(items::add);
            addItems(thing.needs(), items);
        }
        List<Item> sorted = new ArrayList<>(items);
        sorted.sort(Comparator.comparing(Item::title, String.CASE_INSENSITIVE_ORDER));
        return sorted;
    }

    private static void addItems(Condition condition, Set<Item> items) {
        for (Condition leaf : condition.leaves()) {
            if (leaf instanceof Condition.Has has) {
                items.add(has.item());
            }
        }
    }
}
