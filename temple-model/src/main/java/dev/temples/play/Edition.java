package dev.temples.play;

import dev.temples.model.Availability;
import dev.temples.model.Chore;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.GameData;
import dev.temples.model.Loot;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.math.BigDecimal;
import java.util.Optional;

/** A hash of all that a Game Master can edit, where a {@link Fingerprint} covers only the layout. */
final class Edition extends ValueHash {
    private Edition() {
        super(new Digest());
    }

    static String of(Temple temple) {
        Edition edition = new Edition();
        edition.addAll(temple.id(), temple.name(), temple.description(), temple.region(), temple.theme());
        edition.addAll(temple.element(), temple.generated(), temple.endsInMasterRoom(), temple.properties());
        for (Floor floor : temple.floors()) {
            edition.addAll(floor.name(), floor.rooms());
        }
        for (Thing thing : temple.things()) {
            edition.addAll(thing.name(), thing.editorId(), thing.loot());
            edition.addIf(thing.availability() == Availability.UNMISSABLE, "unmissable");
        }
        return MechanicsHash.add(edition.digest, temple).hex();
    }

    @Override
    void addPart(Object value) {
        if (value instanceof Room room) {
            addRoom(room);
        } else if (value instanceof Loot loot) {
            addAll(loot.items(), loot.gold(), loot.chest());
        } else if (value instanceof Chore chore) {
            addAll(chore.beastId(), chore.difficulty(), chore.title());
        } else if (value instanceof GameData data) {
            digest.add(~data.asMap().size());
            data.asMap().forEach((key, property) -> addAll(key, property));
        } else if (value instanceof BigDecimal number) {
            digest.add(Long.MIN_VALUE).add(number.stripTrailingZeros().toString());
        } else {
            digest.add(value.toString());
        }
    }

    private void addRoom(Room room) {
        addAll(room.position(), room.type(), room.id(), room.name());
        for (Direction direction : Direction.values()) {
            addAll(room.side(direction), Optional.ofNullable(room.needs().get(direction)));
        }
        addAll(room.contents(), room.drops(), room.keyId(), room.sealed(), room.questId(), room.questIds());
        addAll(room.chore(), room.target(), room.stairsLock(), room.properties());
        MechanicsHash.add(digest, room);
        addIf(room.mechanics().availability() == Availability.UNMISSABLE, "unmissable");
        addIf(room.mechanics().finale(), "finale");
    }

    private void addIf(boolean holds, String word) {
        if (holds) {
            digest.add(word);
        }
    }
}
