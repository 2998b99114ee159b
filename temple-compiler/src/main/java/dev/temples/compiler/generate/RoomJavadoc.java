package dev.temples.compiler.generate;

import dev.temples.compiler.names.RoomConstants;
import dev.temples.explain.ConditionParts;
import dev.temples.explain.Narration;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.World;
import java.util.List;
import java.util.Optional;

/** Writes what an IDE shows for a room's constant: floor, cell, type, loot and exits. */
final class RoomJavadoc {
    private RoomJavadoc() {}

    static String of(Temple temple, Room room, RoomConstants constants) {
        Position cell = room.position();
        StringBuilder doc = new StringBuilder();
        if (room.name().isPresent()) {
            doc.append(JavaText.javadoc(room.name().get())).append(": ");
        }
        doc.append(room.sealed() ? "sealed " : "").append(room.type().keyword());
        doc.append(" room on ").append(JavaText.javadoc(cell.floor()));
        doc.append(" at (").append(cell.row()).append(',').append(cell.col()).append(").\n\n<p>Loot: ");
        String loot =
                room.loot().isEmpty() ? "none" : JavaText.javadoc(room.loot().summary());
        doc.append(room.type() == RoomType.SHOP ? "Bombs for sale" : loot);
        Optional<Thing> held = World.of(temple).lootOf(room);
        doc.append(held.isPresent() ? offer(held.get()) : "").append(".<br>\nExits:");
        List<Passage> exits = temple.exits(cell);
        for (int i = 0; i < exits.size(); i++) {
            doc.append(i == 0 ? " " : ",\n");
            appendExit(doc, temple, exits.get(i), constants);
        }
        return doc.append(exits.isEmpty() ? " none.\n" : ".\n").toString();
    }

    /** What follows the name of loot: its price, and whether it refills. */
    static String offer(Thing loot) {
        String price =
                loot.cost().isEmpty() ? "" : ", for " + new Amount(loot.cost().get(), loot.price()).title();
        return JavaText.javadoc(price) + (loot.availability() == Availability.REFILLS ? "; it refills" : "");
    }

    private static void appendExit(StringBuilder doc, Temple temple, Passage exit, RoomConstants constants) {
        Lock lock = exit.lock().orElse(null);
        if (lock != null && !exit.isCrackedWall()) {
            doc.append(lock.isShortcut() ? "shortcut " : "locked ");
        }
        doc.append(exit.title()).append(" to {@link #" + constants.name(exit.to()) + "}");
        if (lock != null
                && (lock.price() > 1 || !lock.cost().orElse(Item.SMALL_KEY).isSpent())) {
            String price = lock.price() > 1
                    ? new Amount(lock.opener(), lock.price()).title()
                    : lock.opener().title();
            doc.append(aside("takes ", price));
        }
        for (Condition part : ConditionParts.conjuncts(exit.condition())) {
            if (!(part instanceof Condition.Has has && has.count() == 1)) {
                doc.append(aside("needs ", Narration.condition(temple, exit.condition())));
                return;
            }
        }
        for (Item item : exit.needs()) {
            doc.append(aside("needs ", item.title()));
        }
    }

    private static String aside(String verb, String text) {
        return " (" + verb + JavaText.javadoc(text) + ")";
    }
}
