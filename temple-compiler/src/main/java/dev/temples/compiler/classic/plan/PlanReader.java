package dev.temples.compiler.classic.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.fields.ItemNames;
import dev.temples.compiler.read.fields.Titles;
import dev.temples.compiler.source.Waiver;
import dev.temples.model.Chore;
import dev.temples.model.Item;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a {@code .plan.json} file. */
public final class PlanReader {
    private static final Shape PLAN =
            Shape.of("a plan").and(Titles.KEYS).and("relic", "beasts", "waivers", "edits", "ownKeys");
    private static final Shape BEAST = Shape.of("a beast", "id", "tier", "difficulty", "chore");
    private static final Shape WAIVER = Shape.of("a waiver", "rule", "reason");
    private static final Keywords<Tier> TIERS = Keywords.of(Tier.values());
    private static final Keywords<Rule> RULES = Keywords.of(Rule.values());
    private static final List<Item> NO_RELICS =
            List.of(Item.SMALL_KEY, Item.BOMB, Item.BOSS_KEY, Item.MAP, Item.COMPASS, Item.PEGASUS);

    private PlanReader() {}

    /**
     * The plan; empty if the file has a fault, which is then reported.
     *
     * @param file the file as messages name it
     * @param ofDungeon whether it lies beside a converted dungeon; any other plan holds only waivers
     */
    public static Optional<Plan> read(Path file, byte[] bytes, boolean ofDungeon, Diagnostics problems) {
        int errors = problems.errorCount();
        Optional<JsonValue> root = JsonFile.parse(file, bytes, problems);
        if (root.isEmpty()) {
            return Optional.empty();
        }
        if (!root.get().isPresent()) {
            root.get().error("a plan must be an object in { }, not null");
        }
        if (root.get().peek("change").isPresent() || root.get().peek("add").isPresent()) {
            root.get().error("this is one edit, and a plan holds a list of them: write {\"edits\": [ ... ]} round it");
            return Optional.empty();
        }
        JsonObject json = root.get().object(PLAN);
        for (String key : ofDungeon ? List.<String>of() : PLAN.keys()) {
            if (!key.equals("waivers")
                    && !key.equals(JsonObject.OWN_KEYS)
                    && json.get(key).isPresent()) {
                json.get(key)
                        .keyError(Spelling.quote(key) + " is only for the plan of a converted dungeon;"
                                + " beside a layout or house answers a plan holds only \"waivers\" and \"ownKeys\"");
            }
        }
        Plan plan = plan(json);
        return problems.errorCount() > errors ? Optional.empty() : Optional.of(plan);
    }

    /** The plan as it is read with these lines of JSON at the end of its {@code edits}; empty if one has a fault. */
    public static Optional<Plan> withEdits(Plan plan, List<String> lines) {
        byte[] more = ("{\"edits\": [" + String.join(",", lines) + "]}").getBytes(UTF_8);
        return read(Path.of(""), more, true, new Diagnostics()).map(read -> plan.plus(read.edits()));
    }

    private static Plan plan(JsonObject json) {
        return new Plan(
                Titles.read(json.get("name").name(), json),
                relic(json.get("relic")),
                beasts(json.get("beasts")),
                waivers(json.get("waivers")),
                json.get("edits").isPresent() ? EditReader.read(json.get("edits")) : List.of(),
                OwnData.of(json));
    }

    private static Optional<Item> relic(JsonValue value) {
        Optional<Item> relic = ItemNames.read(value);
        if (relic.isPresent() && NO_RELICS.contains(relic.get())) {
            value.error("the relic needs a name of its own, and cannot be the "
                    + relic.get().title());
        }
        return relic;
    }

    private static List<Chore> beasts(JsonValue list) {
        List<Chore> beasts = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (JsonValue entry : list.list()) {
            JsonObject json = entry.object(BEAST);
            Optional<String> id = json.require("id").name();
            Optional<Tier> tier = json.require("tier").keyword(TIERS);
            Optional<Integer> difficulty = json.require("difficulty").integer(0, Integer.MAX_VALUE);
            Optional<String> words = json.get("chore").name();
            if (id.isPresent() && !ids.add(id.get())) {
                json.get("id").error("there is already a beast " + Spelling.quote(id.get()));
            }
            if (tier.isPresent() && difficulty.isPresent()) {
                Tier band = tier.get();
                if (difficulty.get() < band.easiest || difficulty.get() > band.hardest) {
                    json.get("difficulty")
                            .error("a " + band.keyword() + " has a difficulty from " + band.easiest + " to "
                                    + band.hardest + ", not " + difficulty.get());
                }
                beasts.add(new Chore(id, difficulty.get(), words));
            }
        }
        return beasts;
    }

    private static List<Waiver> waivers(JsonValue list) {
        List<Waiver> waivers = new ArrayList<>();
        Set<Rule> waived = EnumSet.noneOf(Rule.class);
        for (JsonValue entry : list.list()) {
            JsonObject json = entry.object(WAIVER);
            Optional<Rule> rule = json.require("rule").keyword(RULES);
            String reason = EditReader.reason(json);
            if (rule.isEmpty()) {
                continue;
            }
            if (rule.get().isVerdict()) {
                json.get("rule").error(rule.get().keyword() + " (R2) cannot be waived; mend the temple instead");
            } else if (!waived.add(rule.get())) {
                json.get("rule").error(rule.get().keyword() + " is already waived; give both reasons in one waiver");
            }
            waivers.add(new Waiver(rule.get(), reason, json.location()));
        }
        return waivers;
    }
}
