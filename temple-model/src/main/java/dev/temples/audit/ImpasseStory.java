package dev.temples.audit;

import dev.temples.explain.Impasse;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Reach;
import dev.temples.explain.Source;
import dev.temples.explain.Sources;
import dev.temples.internal.Wording;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says why no win is left: what shuts off the aim and, in a temple with mechanics, why that cannot be overcome. */
final class ImpasseStory {
    private static final int MOST_SOURCES_TRIED = 20;

    private final Temple temple;
    private final Impasse impasse;
    private final Reach reach;
    private final boolean afterPlay;

    ImpasseStory(Temple temple, Impasse impasse, boolean afterPlay) {
        this.temple = temple;
        this.impasse = impasse;
        this.afterPlay = afterPlay;
        reach = impasse.reach();
    }

    /** One sentence on what shuts off the aim. */
    String aim() {
        String opening = impasse.playedOn()
                ? (afterPlay ? "Then the" : "The") + " hero can play on as far as "
                        + Labels.room(temple, impasse.standing()) + ", but then "
                : afterPlay ? "Then " : "";
        return sentence(opening + cause());
    }

    /** A sentence on each further obstacle, except those that keep the hero from these items. */
    List<String> reasons(List<Condition> toldElsewhere) {
        List<String> lines = new ArrayList<>();
        for (Obstacle obstacle : impasse.obstacles()) {
            if (obstacle.sought().isPresent()
                    && !toldElsewhere.contains(obstacle.sought().get())) {
                String reason = reason(obstacle, obstacle.sought().get());
                if (reason != null) {
                    lines.add(sentence(reason));
                }
            }
        }
        return lines;
    }

    private static String sentence(String text) {
        // A user's name keeps its case.
        boolean ours = text.startsWith("the ")
                || text.startsWith("no")
                || text.startsWith("too ")
                || text.startsWith("only ")
                || text.startsWith("each ");
        return (ours ? Wording.capitalised(text) : text) + ".";
    }

    private String cause() {
        String aim = switch (impasse.aim()) {
            case BOSS_KEY -> "Boss Key";
            case BOSS -> "boss room";
            case MASTER_ROOM -> "Master Room";
            case EXIT -> "way out";
            case GOAL -> "goal";
        };
        if (impasse.obstacles().isEmpty()) {
            return "each door before the " + aim
                    + " can be open at some time, but no order of moves gets through them all";
        }
        Obstacle obstacle = impasse.obstacles().get(0);
        Passage barrier = obstacle.barrier().orElse(null);
        List<Source> sources = obstacle.sources();
        if (sources.isEmpty()) {
            return "the temple has no " + aim + (barrier == null ? "" : " for " + Labels.passage(temple, barrier));
        }
        if (obstacle.inSight().isPresent()) {
            return "the " + aim + at(List.of(obstacle.inSight().get())) + " " + asks(obstacle);
        }
        String target = "the " + aim + at(sources);
        if (barrier == null) {
            return "no way leads from " + Labels.room(temple, impasse.standing()) + " to " + target;
        }
        String door = Labels.passage(temple, barrier);
        if (obstacle.lack().orElse(null) instanceof Condition.Has has && has.count() == 1) {
            if (impasse.aim() == Impasse.Aim.BOSS_KEY && has.item().equals(Item.BOSS_KEY)) {
                return door + " needs the Boss Key, which lies beyond it" + at(sources);
            }
            if (afterPlay || impasse.playedOn() || temple.mechanicsInUse().isEmpty()) {
                return shortage(has) + ", and " + door + " still " + shuts(barrier) + " off " + target;
            }
        }
        return door + " " + shuts(barrier) + " off " + target + ": it " + asks(obstacle);
    }

    private static String shuts(Passage barrier) {
        return barrier.kind() == Passage.Kind.STAIRS ? "shut" : "shuts";
    }

    private String at(List<Source> sources) {
        return sources.size() > 1
                ? ""
                : " at " + Labels.position(temple, sources.get(0).position());
    }

    /** Such as {@code needs water set to low, which can never hold there}. */
    private String asks(Obstacle obstacle) {
        if (obstacle.lack().isEmpty()) {
            return "opens only from the other side";
        }
        Condition lack = obstacle.lack().get();
        if (lack.leaves().isEmpty()) {
            return "is shut, and nothing opens it";
        }
        String needs = "needs " + Narration.condition(temple, lack);
        if (lack instanceof Condition.Has has && temple.spends(has.item())) {
            return needs + ", and " + shortage(has);
        }
        String never =
                needs + (afterPlay || impasse.playedOn() ? ", which can no longer hold" : ", which can never hold");
        if (lack instanceof Condition.Has has) {
            return has.count() == 1 ? needs + ", and " + shortage(has) : never + ", as " + shortage(has);
        }
        return lack instanceof Condition.Used ? never : never + " there";
    }

    private static boolean isPlural(Item item) {
        return Wording.plural(item.title()).equals(item.title());
    }

    private String shortage(Condition.Has has) {
        Item item = has.item();
        int most = reach.most(item);
        if (temple.spends(item)) {
            String noun = item.equals(Item.SMALL_KEY) ? "key" : item.title();
            if (!afterPlay && !temple.mechanicsInUse().isEmpty() && isNowhere(item)) {
                return (temple.map().isPresent() ? "nothing" : "no room") + " hands out "
                        + Wording.withArticle(item.title());
            }
            return most > 0
                    ? "too few " + Wording.plural(noun) + " are in reach"
                    : "no " + noun + (reach.hasSpent(item) ? " is left" : " is in reach");
        }
        if (most >= has.count()) {
            return "no play brings " + Narration.condition(temple, has) + " that far";
        }
        if (most > 0) {
            int all = Supply.certain(temple, item);
            return all <= most
                    ? "the temple hands out only " + most
                    : "only " + most + (most == 1 ? " is" : " are") + " in reach";
        }
        if (temple.count(item) > 0) {
            return has.count() > 1
                    ? "none is in reach"
                    : "the " + item.title() + (isPlural(item) ? " are" : " is") + " out of reach";
        }
        return temple.mechanics().mayBring().contains(item)
                ? "the hero need not have brought the " + item.title()
                : (temple.map().isPresent() ? "nothing" : "no room") + " hands out the " + item.title();
    }

    private boolean isNowhere(Item item) {
        return new Sources(temple).helping(Condition.has(item)).isEmpty()
                && !temple.mechanics().brings().contains(item)
                && !temple.mechanics().mayBring().contains(item);
    }

    private @Nullable String reason(Obstacle obstacle, Condition sought) {
        if (obstacle.sources().isEmpty()) {
            return sought instanceof Condition.SwitchIs is ? noLever(is) : null;
        }
        if (obstacle.inSight().isPresent()) {
            return obstacle.lack().isEmpty()
                    ? null
                    : source(sought, obstacle.inSight().get()) + " " + asks(obstacle);
        }
        List<Source> sources = obstacle.sources();
        if (obstacle.barrier().isEmpty()) {
            return "no way leads from there to " + source(sought, sources.get(0)) + orOthers(sources);
        }
        Passage barrier = obstacle.barrier().get();
        String door = Labels.passage(temple, barrier);
        boolean told = false;
        for (Obstacle earlier :
                impasse.obstacles().subList(0, impasse.obstacles().indexOf(obstacle))) {
            told |= earlier.barrier().equals(obstacle.barrier());
        }
        Source nearest = sources.get(0);
        for (int i = 1;
                i < Math.min(sources.size(), MOST_SOURCES_TRIED)
                        && !reach.barrierTo(nearest.rooms()).equals(obstacle.barrier());
                i++) {
            nearest = sources.get(i);
        }
        String where = reach.barrierTo(nearest.rooms()).equals(obstacle.barrier())
                ? source(sought, nearest)
                : "the nearest that would do";
        boolean plural = sought instanceof Condition.Has has && isPlural(has.item());
        return where
                + (plural ? " lie beyond " : " lies beyond ")
                + door
                + (told ? " too" : ", which " + asks(obstacle));
    }

    private static String orOthers(List<Source> sources) {
        return sources.size() > 1 ? ", or to any other" : "";
    }

    /** Every lever that is left can be used, or there is none. */
    private String noLever(Condition.SwitchIs is) {
        String setting = is.switchName() + " to " + Wording.or(is.states());
        List<Source> all = new Sources(temple).helping(is);
        for (Source source : all) {
            if (reach.canUse(source)) {
                return source(is, source) + " is in reach, but each way on from it needs or sets another state";
            }
        }
        return "nothing " + (all.isEmpty() ? "sets " : "is left that sets ") + setting;
    }

    /** Such as {@code the lever for water in Pump Room, 1F (0,2)}. */
    private String source(Condition sought, Source source) {
        if (source.thing().isPresent()) {
            String thing = Labels.thing(temple, source.thing().get());
            return sought instanceof Condition.Has has ? "the " + has.item().title() + " in " + thing : thing;
        }
        String room = Labels.room(temple, source.position());
        if (sought instanceof Condition.SwitchIs is) {
            String sets = " that sets " + is.switchName() + " to " + Wording.or(is.states());
            return switch (source.kind()) {
                case LEVER -> "the lever" + sets + " in " + room;
                case LOOT -> "the loot" + sets + " in " + room;
                case ENTERING -> "the room" + sets + " (" + room + ")";
            };
        }
        return "the " + ((Condition.Has) sought).item().title() + " in " + room;
    }
}
