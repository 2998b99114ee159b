package dev.temples.example;

import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.RoomType;
import dev.temples.moves.Hero;
import dev.temples.play.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The lines under the map: where the hero is, what they carry, and what they can do. */
final class Surroundings {
    private Surroundings() {}

    static String of(Run run) {
        Hero hero = run.hero();
        List<String> lines = new ArrayList<>();
        lines.add("In " + run.room().label() + ". " + pack(run));
        if (run.encounter().isFight()) {
            lines.add("A beast is here (fight)"
                    + run.encounter().title().map(chore -> ": " + chore).orElse("") + ".");
        }
        if (run.canTake()) {
            lines.add(run.room().type() == RoomType.SHOP ? "Bombs are on sale (take)." : "There is loot here (take).");
        }
        if (hero.enteredBossRoom() && hero.enteredMasterRoom()) {
            lines.add("Now make for "
                    + hero.temple().rooms(hero.temple().exitType()).get(0).label() + ".");
        }
        lines.add("Ways: " + run.exits().stream().map(way -> way(hero, way)).collect(Collectors.joining(", ")));
        return String.join("\n", lines);
    }

    private static String pack(Run run) {
        Hero hero = run.hero();
        return "Keys " + hero.keys() + ", Bombs " + (hero.hasShopped() ? "plenty" : Integer.toString(hero.bombs()))
                + ", gold " + run.gold()
                + hero.items().stream().map(item -> ", " + item.title()).collect(Collectors.joining());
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
        for (Item item : way.needs()) {
            if (!hero.items().contains(item)) {
                words.append(" (needs the ").append(item.title()).append(')');
            }
        }
        return words.toString();
    }
}
