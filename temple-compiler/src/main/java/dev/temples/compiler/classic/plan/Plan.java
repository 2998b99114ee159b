package dev.temples.compiler.classic.plan;

import dev.temples.compiler.json.Shape;
import dev.temples.compiler.read.fields.Titles;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.source.Waiver;
import dev.temples.model.Chore;
import dev.temples.model.GameData;
import dev.temples.model.Item;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The contents of a {@code .plan.json} file.
 *
 * @param titles what the temple is called
 * @param relic what the big chest holds
 * @param beasts the fight with each of the theme's beasts
 * @param waivers the rules that the temple may break
 * @param edits what to change in the dungeon before dressing it
 * @param properties the game's own keys at the top of the plan
 */
public record Plan(
        Titles titles,
        Optional<Item> relic,
        List<Chore> beasts,
        List<Waiver> waivers,
        List<Edit> edits,
        GameData properties) {
    /** The plan of a temple that has no plan file. */
    public static final Plan NONE =
            new Plan(Titles.NONE, Optional.empty(), List.of(), List.of(), List.of(), GameData.EMPTY);

    /** Copies the lists. */
    public Plan {
        beasts = List.copyOf(beasts);
        waivers = List.copyOf(waivers);
        edits = List.copyOf(edits);
    }

    /** The same plan with more edits after its own. */
    Plan plus(List<Edit> more) {
        List<Edit> all = new ArrayList<>(edits);
        all.addAll(more);
        return new Plan(titles, relic, beasts, waivers, all, properties);
    }

    /** The finished temple with the plan's properties, which win over those of its own file. */
    public SourcedTemple addPropertiesTo(SourcedTemple source) {
        Temple temple = source.temple();
        GameData all = temple.properties();
        for (Map.Entry<String, Object> property : properties.asMap().entrySet()) {
            // A note on the plan says nothing about the temple, and must not change its edition.
            if (!Shape.isComment(property.getKey())) {
                all = all.with(property.getKey(), property.getValue());
            }
        }
        return all.equals(temple.properties())
                ? source
                : source.with(temple.toBuilder().properties(all).build());
    }
}
