package dev.temples.compiler.read;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.json.JsonValue;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A layout's {@code entrance} field. The entrance room decides where the hero starts; this must only agree. */
record EntrancePointer(JsonValue field, List<Integer> numbers) {
    static EntrancePointer read(JsonValue field) {
        List<Integer> numbers = new ArrayList<>();
        for (JsonValue number : field.list()) {
            numbers.add(number.coordinate().orElse(0));
        }
        if (field.isList() && numbers.size() != 2 && numbers.size() != 3) {
            field.error("\"entrance\" must be [floorIndex, row, col] or [row, col]");
        }
        return new EntrancePointer(field, numbers);
    }

    /** A finding if it points away from the temple's one entrance room. The audit reports none or several. */
    List<Diagnostic> check(Temple temple, List<String> floorsInFileOrder) {
        Optional<Room> entrance = temple.entrance();
        if (numbers.isEmpty() || entrance.isEmpty()) {
            return List.of();
        }
        Position cell = entrance.get().position();
        List<Integer> right = List.of(floorsInFileOrder.indexOf(cell.floor()), cell.row(), cell.col())
                .subList(3 - numbers.size(), 3);
        if (numbers.equals(right)) {
            return List.of();
        }
        String message = "\"entrance\" is " + numbers + ", but the hero starts in "
                + entrance.get().label() + ", which is " + right;
        return List.of(Diagnostic.of(new Finding(Rule.ENTRANCE, message, List.of(cell)), field.keyLocation()));
    }
}
