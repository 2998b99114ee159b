package dev.temples.play;

import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import java.util.ArrayList;
import java.util.List;

/** The fights that a board has for one player. A floor wakes when the hero first reaches it. */
record BoardFights(Player player, QuestBoard board) implements Fights {
    @Override
    public Encounter in(Room room) {
        return QuestRooms.resolve(room, player.id(), board);
    }

    @Override
    public void won(Encounter encounter) {
        encounter.quest().ifPresent(quest -> board.complete(quest.id(), player.id()));
    }

    @Override
    public Save arrived(Hero hero, Save save, List<Event> events) {
        Temple temple = hero.temple();
        String floor = hero.position().floor();
        String key = Save.wakingKey(temple.id(), floor);
        // The temple's id alone is the older key, and stands for the entrance's floor.
        if (player.gameMaster()
                || save.woken().contains(key)
                || (save.woken().contains(temple.id())
                        && temple.entrance().orElseThrow().position().floor().equals(floor))) {
            return save;
        }
        List<Quest> woken = new ArrayList<>();
        for (Room room : temple.rooms(RoomType.MONSTER)) {
            if (room.position().floor().equals(floor)) {
                Waking.wake(room, player.id(), board).ifPresent(woken::add);
            }
        }
        if (!woken.isEmpty()) {
            events.add(new Event.Woke(floor, woken));
        }
        return save.withWoken(List.of(key));
    }
}
