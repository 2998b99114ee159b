package dev.temples.compiler.generate;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.RoomConstants;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Floor;
import dev.temples.model.Item;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes {@code <Id>Temple}: the temple itself and its landmarks. */
final class TempleClass {
    private static final int LONGEST_METHOD_NAME = 40;

    private final Temple temple;
    /** Of its rooms, or of its map's things. */
    private final ClassName constantsType;

    private final TypeSpec.Builder type;

    private TempleClass(Temple temple, ClassName constantsType) {
        this.temple = temple;
        this.constantsType = constantsType;
        type = TypeSpec.classBuilder(ClassNames.templeClass(temple.id())).addModifiers(PUBLIC, FINAL);
    }

    /** @param rooms null for a map, which has no rooms to name or to write */
    static TypeSpec of(SourcedTemple source, ClassName constantsType, @Nullable RoomConstants rooms, Imports imports) {
        TempleClass writer = new TempleClass(source.temple(), constantsType);
        writer.addTemple(PathText.name(source.location().file()), rooms == null ? "things" : "rooms");
        if (rooms != null) {
            writer.addLandmarks(rooms);
        }
        writer.addMethods(rooms == null ? List.of() : source.temple().floors(), imports);
        return writer.type.build();
    }

    private void addTemple(String fileName, String named) {
        String description = temple.description().orElse("");
        type.addJavadoc(JavaText.javadoc(temple.name()) + ", generated from " + JavaText.javadoc(fileName) + ".\n");
        type.addJavadoc(description.isBlank() ? "" : "\n<p>Description: " + JavaText.javadoc(description) + "\n");
        type.addField(FieldSpec.builder(Temple.class, "TEMPLE", PUBLIC, STATIC, FINAL)
                .addJavadoc("The temple, whose " + named + " {@link $T} names.\n", constantsType)
                .initializer("build()")
                .build());
    }

    private void addLandmarks(RoomConstants constants) {
        addLandmark("ENTRANCE", "Where the hero starts", temple.rooms(RoomType.ENTRANCE), constants);
        addLandmark("GOAL", "Where the hero wins", temple.rooms(RoomType.GOAL), constants);
        addLandmark("BOSS", "The boss room", temple.rooms(RoomType.BOSS), constants);
        addLandmark("MASTER_ROOM", "The Master Room", temple.rooms(RoomType.MASTER), constants);
        addLandmark("BOSS_KEY", "The room that hands out the Boss Key", temple.roomsWith(Item.BOSS_KEY), constants);
    }

    /** Of several rooms the first stands in, so that the game still compiles beside the audit's error. */
    private void addLandmark(String name, String meaning, List<Room> rooms, RoomConstants constants) {
        if (rooms.isEmpty()) {
            return;
        }
        String constant = constants.name(rooms.get(0).position());
        String among = rooms.size() == 1 ? "" : ", the first of " + rooms.size();
        type.addField(FieldSpec.builder(constantsType, name, PUBLIC, STATIC, FINAL)
                .addJavadoc(meaning + ": {@link " + constantsType.simpleName() + "#" + constant + "}" + among + ".\n")
                .initializer("$T." + constant, constantsType)
                .build());
    }

    private void addMethods(List<Floor> written, Imports imports) {
        Members members = new Members(imports);
        BuilderCalls calls = new BuilderCalls(imports, members);
        ParameterSpec builder =
                ParameterSpec.builder(TempleBuilder.class, "temple").build();
        String declaration = calls.declaration(temple);
        List<String> floors = members.methods("addMechanics", builder, calls.mechanics(temple), false);
        for (Floor floor : written) {
            List<String> rooms = new ArrayList<>();
            for (Room room : floor.rooms()) {
                rooms.add(calls.room(room));
            }
            if (rooms.isEmpty()) {
                floors.add(calls.call("floor", floor.name()));
            }
            floors.addAll(members.methods(methodName(floor), builder, rooms, false));
        }
        String body = members.body("addFloors", builder, floors, false);
        type.addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
        type.addMethod(MethodSpec.methodBuilder("build")
                .addModifiers(PRIVATE, STATIC)
                .returns(Temple.class)
                .addCode(imports.code(declaration + ";\n" + body + "return temple.build();\n"))
                .build());
        members.addTo(type);
    }

    private static String methodName(Floor floor) {
        StringBuilder name = new StringBuilder("addFloor");
        boolean startsWord = true;
        for (int i = 0; i < floor.name().length() && name.length() < LONGEST_METHOD_NAME; i++) {
            char c = floor.name().charAt(i);
            boolean usable = c <= 'z' && Character.isLetterOrDigit(c);
            if (usable) {
                name.append(startsWord ? Character.toUpperCase(c) : c);
            }
            startsWord = !usable;
        }
        return name.toString();
    }
}
