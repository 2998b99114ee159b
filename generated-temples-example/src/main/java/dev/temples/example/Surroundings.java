package dev.temples.example;

import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Passage;
import dev.temples.model.RoomType;
import dev.temples.moves.Hero;
import dev.temples.play.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines under the map: where the hero is, what they carry, how the switches stand, and what they can do. */
final class Surroundings {
    private Surroundings() {}

    static String of(Run run) {
        Hero hero = run.hero();
        boolean hasRooms = hero.temple().map().isEmpty();
        List<String> lines = new ArrayList<>();
        lines.add("In " + (hasRooms ? run.room().label() : run.position().floor()) + ". " + pack(run));
        if (!hero.switches().isEmpty()) {
            lines.add(hero.switches().stream()
                    .map(setting -> setting.switchName() + " is " + setting.state())
                    .collect(Collectors.joining(", ", "Switches: ", ".")));
        }
        if (hasRooms) {
            addOffers(run, lines);
            lines.add("Ways: " + run.exits().stream().map(way -> way(hero, way)).collect(Collectors.joining(", ")));
        }
        return String.join("\n", lines);
    }

    private static void addOffers(Run run, List<String> lines) {
        Hero hero = run.hero();
        if (run.encounter().isFight()) {
            lines.add("A beast is here (fight)"
                    + run.encounter().title().map(chore -> ": " + chore).orElse("") + ".");
        }
        if (run.canTake()) {
            lines.add(run.room().type() == RoomType.SHOP ? "Bombs are on sale (take)." : "There is loot here (take).");
        }
        for (Lever lever : run.room().mechanics().levers()) {
            lines.add("A lever is here (set " + lever.switchName() + " " + String.join("|", lever.states()) + ").");
        }
        if (run.room().type() == RoomType.GOAL) {
            lines.add("This is the goal, but it asks for more.");
        }
        if (hero.enteredBossRoom() && hero.enteredMasterRoom()) {
            lines.add("Now make for "
                    + hero.temple().rooms(hero.temple().exitType()).get(0).label() + ".");
        }
    }

    private static String pack(Run run) {
        Hero hero = run.hero();
        return "Keys " + hero.keys() + ", Bombs " + (hero.hasShopped() ? "plenty" : Integer.toString(hero.bombs()))
                + ", gold " + run.gold()
                + Stream.concat(hero.items().stream(), hero.temple().mechanics().spent().stream())
                        .filter(item -> hero.count(item) > 0 && !item.isSpent() && !item.equals(Item.GOLD))
                        .map(item -> ", " + item.title() + (hero.count(item) > 1 ? " x" + hero.count(item) : ""))
                        .collect(Collectors.joining());
    }

    private static String way(Hero hero, Passage way) {
        StringBuilder words = new StringBuilder(way.title());
        if (way.direction().isEmpty()) {
            words.append(" to ").append(way.to().floor()).append(" (travel)");
        }
        if (hero.isShut(way)) {
            words.append(way.direction()
                    .map(side -> " (shut: open " + side.keyword() + ")")
                    .orElse(" (shut: open)"));
        }
        List<Item> missing =
                way.needs().stream().filter(item -> hero.count(item) == 0).toList();
        missing.forEach(
                item -> words.append(" (needs the ").append(item.title()).append(')'));
        if (missing.isEmpty() && !hero.meets(way.condition())) {
            words.append(" (barred for now)");
        }
        return words.toString();
    }
}
