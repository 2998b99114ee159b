package dev.temples.compiler.plan;

import dev.temples.compiler.source.Waiver;
import dev.temples.model.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The contents of a {@code .plan.json} file.
 *
 * @param name the name that a player sees
 * @param description the author's description
 * @param region where in the game's world the temple stands
 * @param theme what its chores are about
 * @param element its element
 * @param relic what the big chest holds
 * @param beasts the theme's beasts
 * @param waivers the rules that the temple may break
 * @param edits what to change in the dungeon before dressing it
 */
public record Plan(
        Optional<String> name,
        Optional<String> description,
        Optional<String> region,
        Optional<String> theme,
        Optional<String> element,
        Optional<Item> relic,
        List<Beast> beasts,
        List<Waiver> waivers,
        List<Edit> edits) {
    /** The plan of a temple that has no plan file. */
    public static final Plan NONE = new Plan(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            List.of(),
            List.of(),
            List.of());

    /** Copies the lists. */
    public Plan {
        beasts = List.copyOf(beasts);
        waivers = List.copyOf(waivers);
        edits = List.copyOf(edits);
    }

    /** The same plan with more edits after its own. */
    public Plan plus(List<Edit> more) {
        List<Edit> all = new ArrayList<>(edits);
        all.addAll(more);
        return new Plan(name, description, region, theme, element, relic, beasts, waivers, all);
    }
}
