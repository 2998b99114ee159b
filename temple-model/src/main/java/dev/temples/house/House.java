package dev.temples.house;

import dev.temples.model.Floor;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.play.Quest;
import dev.temples.play.Save;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A planned Old House.
 *
 * @param temple the house as a temple
 * @param quests the quests that its rooms hold, for the game's quest board
 * @param heroes the id that the quests use for each hero, in the answers' order: the name, and for a second Sam
 *     {@code Sam (2)}
 */
public record House(Temple temple, List<Quest> quests, List<String> heroes) implements HousePlan {
    /** Copies the lists. */
    public House {
        quests = List.copyOf(quests);
        heroes = List.copyOf(heroes);
    }

    @Override
    public House orElseThrow() {
        return this;
    }

    /** A line for the set-up screen, such as {@code 35 quests and a 2-floor house temple with 24 rooms}. */
    public String preview() {
        return quests.size() + " quests and a " + temple.floors().size() + "-floor house temple with "
                + temple.rooms().size() + " rooms";
    }

    /** One line for each floor, from the bottom, that lists its rooms. */
    public List<String> summary() {
        List<String> lines = new ArrayList<>();
        for (Floor floor : temple.floors()) {
            lines.add(floor.name() + ": "
                    + floor.rooms().stream().map(Room::title).collect(Collectors.joining(", ")));
        }
        return List.copyOf(lines);
    }

    /** A hero's save once this house has replaced the old one: their walk through it is cleared, and all else stays. */
    public Save moveIn(Save save) {
        return save.restarting(temple.id());
    }
}
