package dev.temples.compiler.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.RoomConstants;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Writes {@code <Id>Room}. Its constants are in the order of {@link Temple#rooms} and carry no data, so the enum
 * initialises without the temple's class, and either may be touched first.
 */
final class RoomEnum {
    private RoomEnum() {}

    static List<TypeSpec> of(String packageName, Temple temple, RoomConstants constants, boolean hasItems) {
        ClassName self = ClassName.get(packageName, ClassNames.roomEnum(temple.id()));
        String templeClass = ClassNames.templeClass(temple.id());
        List<String> names = new ArrayList<>();
        List<String> javadocs = new ArrayList<>();
        for (Room room : temple.rooms()) {
            names.add(constants.name(room.position()));
            javadocs.add(RoomJavadoc.of(temple, room, constants));
        }
        String summary = "The rooms of {@link " + templeClass + "}, floor by floor and row by row";
        ConstantType rooms = new ConstantType(self, summary, names, javadocs);
        String model = templeClass + ".TEMPLE.rooms().get(ordinal())";
        String cell = "room().position()";
        rooms.addGetter(
                "room", Room.class, "Gives this room's model", "the room, with its type, loot and sides", model);
        rooms.addGetter("position", Position.class, "Gives this room's cell", "its floor, row and column", cell);
        rooms.type.addMethod(rooms.finder(Room.class, "room").running("""
                $1L constant = at(room.position());
                if (!constant.room().equals(room)) {
                    throw new IllegalArgumentException(room.label() + " is not a room of $2L");
                }
                return constant;
                """, self.simpleName(), templeClass));
        rooms.type.addMethod(fromPosition(self, templeClass));
        rooms.type.addMethods(hasItems ? ItemEnum.offers(packageName, temple, "room()", "room().price()") : List.of());
        rooms.addIndex(
                List.of(Map.entry("BY_POSITION", ClassName.get(Position.class))),
                "BY_POSITION.put(constant.position(), constant);\n");
        return rooms.build();
    }

    private static MethodSpec fromPosition(ClassName self, String templeClass) {
        return PublicMethod.ofType("at", "Finds the constant of the room in a cell")
                .takes(Position.class, "position", "a cell of this temple")
                .returns(self, "its room's constant")
                .throwsIf("there is no room there")
                .running("""
                        $1L constant = Index.BY_POSITION.get(position);
                        if (constant == null) {
                            throw new IllegalArgumentException("$2L has no room at " + position);
                        }
                        return constant;
                        """, self.simpleName(), templeClass);
    }
}
