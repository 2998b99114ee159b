package dev.temples.explain;

import dev.temples.internal.Wording;
import dev.temples.logic.State;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Dungeon;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Loot;
import dev.temples.model.Mechanic;
import dev.temples.model.Mechanics;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.solve.Bottleneck;
import dev.temples.solve.Missed;
import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import dev.temples.world.ScopedItem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Puts a loss into sentences: the play, what shuts off the aim, and why that cannot be overcome. */
public final class Story {
    private static final int MOST_STEPS_TOLD = 30;
    private static final int MOST_REASONS_TOLD = 6;

    private final Temple temple;
    private final Reach reach;

    /** What the hero might reach at the start; it is {@link #reach} where nothing has been played. */
    private final Reach atStart;

    private Story(Reach reach, Reach atStart) {
        this.reach = reach;
        this.atStart = atStart;
        temple = reach.temple;
    }

    /** The line that states a bad verdict. */
    public static String verdict(String temple, Solution solution) {
        if (solution.bottleneck().isEmpty()) {
            return solution.verdict() == Verdict.SOFTLOCK
                    ? "the hero can get stuck in " + temple
                    : "no play wins " + temple;
        }
        String ending = switch (solution.bottleneck().get().lack()) {
            case STEPS -> " used up its budget of ";
            case MEMORY -> " ran out of the memory that its budget allows after ";
            case METHOD -> " found it too large for every method after ";
        };
        return "the search of " + temple + ending + solution.steps() + " steps, and proved nothing";
    }

    /** The lines beneath the finding of an undecided temple. */
    public static List<String> of(Temple temple, Bottleneck bottleneck) {
        List<String> lines = new ArrayList<>();
        List<String> switches = bottleneck.switches();
        if (!switches.isEmpty()) {
            lines.add("The " + (switches.size() == 1 ? "switch that cost most is " : "switches that cost most are ")
                    + Wording.and(switches) + ". A switch costs less if its levers are near its doors.");
        }
        if (!bottleneck.places().isEmpty()) {
            lines.add("The search spent longest around " + Labels.rooms(temple, bottleneck.places())
                    + ". Fewer locks on loops there, or before its one-way passages, would shorten it.");
        }
        lines.add(
                bottleneck.lack() == Bottleneck.Lack.METHOD
                        ? "A larger searchBudget will not help: split the temple."
                        : "Raise searchBudget, or split the temple.");
        return lines;
    }

    /** The lines beneath the finding of a solution's lost play. */
    public static List<String> of(LostPlay lost, Solution solution) {
        Temple temple = lost.temple;
        boolean isLater = !lost.play.isEmpty() || lost.playedOn;
        Story story = new Story(lost.reach, isLater ? Reach.of(lost.start) : lost.reach);
        List<String> lines = new ArrayList<>();
        Mechanics mechanics = temple.mechanics();
        if (!mechanics.mayBring().isEmpty() || !mechanics.brings().isEmpty()) {
            lines.add(brought(mechanics, lost.missed.map(Missed::brought).orElse(solution.brought())));
        }
        List<String> steps = Narration.steps(temple, solution);
        lines.addAll(shortened(steps, MOST_STEPS_TOLD, " more steps, which the report shows"));
        boolean hasMechanics = !temple.mechanicsInUse().isEmpty();
        if (hasMechanics && !lost.play.isEmpty()) {
            FatalMove.sentence(lost, lost.missed.map(Missed::lostEarlier).orElse(solution.lostEarlier()))
                    .ifPresent(lines::add);
        }
        String then = lost.play.isEmpty() ? "" : "Then ";
        String playingOn = lost.playedOn
                ? "the hero can play on as far as " + Labels.room(temple, lost.reach.standing()) + ", but then "
                : "";
        lines.add(sentence(then + playingOn + story.aim(lost)));
        Move restart = lost.play.isEmpty() || mechanics.restartsInPlace()
                ? null
                : lost.after.restart().orElse(null);
        if (restart != null && !lost.reach.has(lost.start.position())) {
            lines.add("A restart only leads back to " + Labels.room(temple, restart.room()) + ".");
        }
        if (hasMechanics) {
            lines.addAll(shortened(story.reasons(lost), MOST_REASONS_TOLD, " more lacks, each for want of the next"));
        }
        for (LostPlay.LeftBehind loot : lost.leftBehind) {
            Item item = loot.lack().item();
            boolean isOnly = loot.sources().size() == 1 && loot.sources().get(0).availability() != Availability.REFILLS;
            String what = loot.lack().count() > 1 && temple.spends(item)
                    ? "more " + Wording.plural(item.title())
                    : isOnly ? "the " + item.title() : Narration.amount(item, 1);
            lines.add("The hero could have taken " + what + " first, " + Labels.from(temple, loot.sources()) + ".");
        }
        return lines;
    }

    /** Of too many lines, the first and the last few. */
    private static List<String> shortened(List<String> lines, int most, String more) {
        if (lines.size() > most) {
            List<String> middle = lines.subList(most / 3, lines.size() - most / 3);
            String gap = "... " + middle.size() + more + " ...";
            middle.clear();
            middle.add(gap);
        }
        return lines;
    }

    /** Why a hero at the start cannot have what an obstacle seeks. */
    public static List<String> of(Reach reach, Obstacle obstacle) {
        return new Story(reach, reach)
                .reason(obstacle, false)
                .map(reason -> List.of(sentence(reason)))
                .orElse(List.of());
    }

    private static String brought(Mechanics mechanics, List<Item> optional) {
        List<Amount> amounts = new ArrayList<>(Amount.of(mechanics.brings()));
        amounts.addAll(Amount.of(optional));
        boolean bare = optional.isEmpty() && !mechanics.mayBring().isEmpty();
        return "The hero has brought " + (amounts.isEmpty() ? "nothing" : Narration.loot(Loot.of(amounts)))
                + (bare ? ": what is in mayBring is not promised." : ".");
    }

    /** A user's name keeps its case. */
    private static String sentence(String text) {
        return (text.matches("(?s)(the|no|nothing|too|only|each) .*") ? Wording.capitalised(text) : text) + ".";
    }

    private String aim(LostPlay lost) {
        String aim = lost.aim == Aim.HOME && !Labels.hasRooms(temple) ? "the start" : lost.aim.title;
        if (lost.missed.isPresent()) {
            aim = loot(temple, lost.missed.get().loot());
        }
        if (lost.obstacles.isEmpty()) {
            return lost.missed.isPresent()
                    ? "no order of moves takes " + aim + " before the game ends"
                    : "each door before " + aim
                            + " can be open at some time, but no order of moves gets through them all";
        }
        Obstacle obstacle = lost.obstacles.get(0);
        Passage barrier = obstacle.barrier().orElse(null);
        if (obstacle.sources().isEmpty()) {
            return "the temple has no" + aim.substring("the".length())
                    + (barrier == null ? "" : " for " + Labels.passage(temple, barrier));
        }
        Position target = lost.aim == Aim.HOME
                ? reach.world.start().position()
                : obstacle.sources().get(0).tile();
        String at =
                obstacle.sources().size() > 1 && !obstacle.inSight() ? "" : " at " + Labels.position(temple, target);
        if (obstacle.inSight()) {
            return aim + at + " " + asks(obstacle);
        } else if (barrier == null) {
            return "no way leads from " + Labels.room(temple, reach.standing()) + " to " + aim + at
                    + (lost.mustPrecedeFinale() && temple.mechanicsInUse().contains(Mechanic.FINALE)
                            ? " before a finale"
                            : "");
        }
        String door = Labels.passage(temple, barrier);
        String shuts = (barrier.kind() == Passage.Kind.STAIRS ? "shut" : "shuts") + " off " + aim + at;
        List<Condition> unmet = obstacle.unmet();
        if (obstacle.isBehindItsOwnDoor() && unmet.size() == 1) {
            return door + " needs the Boss Key, which lies beyond it" + at;
        }
        if (unmet.size() == 1
                && unmet.get(0) instanceof Condition.Has has
                && has.count() == 1
                && (reach != atStart || temple.mechanicsInUse().isEmpty())) {
            return shortage(has, obstacle.room()) + ", and " + door + " still " + shuts;
        }
        return door + " " + shuts + ": it " + asks(obstacle);
    }

    /** Loot by what it hands out, such as {@code the Heart}. */
    public static String loot(Temple temple, Thing loot) {
        String items = Narration.handedOut(temple, loot);
        return items.isEmpty() ? "the loot" : items.startsWith("the ") ? items : "the " + items;
    }

    /** Such as {@code needs water set to low, which can never hold there}. */
    private String asks(Obstacle obstacle) {
        Condition needs = obstacle.needs();
        Condition.Has price = obstacle.price().orElse(null);
        if (price != null) {
            if (needs.isAlways()) {
                return (price.count() > 1 ? "costs " : "needs ") + Narration.condition(temple, price) + ", and "
                        + shortage(price, obstacle.room());
            }
            needs = needs.and(price);
        } else if (needs.leaves().isEmpty()) {
            return needs.isAlways() ? "opens only from the other side" : "is shut, and nothing opens it";
        }
        Lock lock = obstacle.barrier().flatMap(Passage::lock).orElse(null);
        boolean isShortcut = lock != null && lock.isShortcut() && !reach.bound.opened.get(lock.index());
        String asked = (isShortcut ? "opens only from the other side, and needs " : "needs ")
                + Narration.condition(temple, needs);
        if (needs instanceof Condition.Has has && (has.count() == 1 || temple.spends(has.item()))) {
            return asked + ", and " + shortage(has, obstacle.room());
        }
        boolean never = reach == atStart || !atStart.meets(obstacle.room(), needs);
        return asked
                + (never ? ", which can never hold" : ", which can no longer hold")
                + (needs instanceof Condition.Has has
                        ? ", as " + shortage(has, obstacle.room())
                        : needs instanceof Condition.Used ? "" : " there");
    }

    private static boolean isPlural(Item item) {
        return Wording.plural(item.title()).equals(item.title());
    }

    private String shortage(Condition.Has has, Position where) {
        Item item = has.item();
        int most = reach.most(item, where);
        int all = reach.sources.supply(item, where, List.of());
        int max = temple.mechanics().holding(item).max().orElse(State.UNLIMITED);
        String noun = item.equals(Item.SMALL_KEY) ? "key" : item.title();
        String scope = ScopedItem.at(temple, where, item)
                .dungeon()
                .map(name -> " of " + name)
                .orElse("");
        if (max < has.count()) {
            return "the hero holds at most " + max;
        } else if (all == 0
                && most == 0
                && (!temple.spends(item)
                        || (reach == atStart && !temple.mechanicsInUse().isEmpty()))) {
            String one = Narration.condition(temple, Condition.has(item));
            return reach.sources.supply(item, where, temple.mechanics().mayBring()) > 0
                    ? "the hero need not have brought " + one
                    : (Labels.hasRooms(temple) ? "no room" : "nothing") + scope + " hands out " + one;
        } else if (has.count() > 1 && reach.left(item, where) < Math.min(most, has.count())) {
            return "the way there leaves at most " + reach.left(item, where);
        } else if (most >= has.count()) {
            return temple.spends(item) && most < State.UNLIMITED
                    ? "too few " + Wording.plural(noun) + scope + " are in reach"
                    : "no play brings " + Narration.condition(temple, has) + " that far";
        } else if (most > 0) {
            return all <= most
                    ? "the temple hands out only " + most
                    : "only " + most + (most == 1 ? " is" : " are") + " in reach";
        } else if (temple.spends(item)) {
            boolean hadOne = reach.sources.helping(has, where).stream().anyMatch(reach::hasUsedUp)
                    || (scope.isEmpty() && temple.mechanics().brings().contains(item));
            return "no " + noun + scope + (hadOne ? " is left" : " is in reach");
        }
        return has.count() > 1
                ? "none is in reach"
                : "the " + item.title() + scope + (isPlural(item) ? " are" : " is") + " out of reach";
    }

    /** A sentence on each obstacle after the first. What was left behind has one of its own. */
    private List<String> reasons(LostPlay lost) {
        List<String> lines = new ArrayList<>();
        Set<Optional<Passage>> told = new HashSet<>();
        Set<Condition> toldBelow = new HashSet<>();
        lost.leftBehind.forEach(loot -> toldBelow.add(loot.lack()));
        for (int i = 0; i < lost.obstacles.size(); i++) {
            Obstacle obstacle = lost.obstacles.get(i);
            boolean isBarrierTold = !told.add(obstacle.barrier());
            if (i > 0 && !toldBelow.contains(obstacle.sought().orElseThrow())) {
                reason(obstacle, isBarrierTold).ifPresent(reason -> lines.add(sentence(reason)));
            }
        }
        return lines;
    }

    private Optional<String> reason(Obstacle obstacle, boolean isBarrierTold) {
        Condition sought = obstacle.sought().orElseThrow();
        if (sought instanceof Condition.SwitchIs is
                && obstacle.barrier().isEmpty()
                && !obstacle.lacks()
                && (obstacle.inSight()
                        || obstacle.spoiler().isPresent()
                        || obstacle.sources().isEmpty())) {
            return Optional.of(noState(obstacle, is));
        } else if (obstacle.sources().isEmpty() || (obstacle.inSight() && !obstacle.lacks())) {
            return Optional.empty();
        }
        String source = source(sought, obstacle.sources().get(0));
        boolean isSpare = sought instanceof Condition.Has has
                && temple.spends(has.item())
                && reach != atStart
                && obstacle.sources().stream().noneMatch(atStart::canUse);
        String opening = isSpare
                ? "the spare " + Wording.plural(((Condition.Has) sought).item().title()) + " were never in reach: "
                : "";
        if (obstacle.inSight()) {
            return Optional.of(opening + source + " " + asks(obstacle));
        } else if (obstacle.barrier().isEmpty()) {
            return Optional.of(opening + "no way leads from there to " + source
                    + (obstacle.sources().size() > 1 ? ", or to any other" : ""));
        }
        String verb = sought instanceof Condition.Has has && isPlural(has.item()) ? " lie beyond " : " lies beyond ";
        String again = reach == atStart && obstacle.isBehindItsOwnDoor() ? ", its own door" : " too";
        String rest = isBarrierTold ? again : ", which " + asks(obstacle);
        String barrier = Labels.passage(temple, obstacle.barrier().get());
        return Optional.of(opening + source + verb + barrier + rest);
    }

    /** No lever is out of reach, or the hero can have the state elsewhere. */
    private String noState(Obstacle obstacle, Condition.SwitchIs is) {
        String name = is.switchName();
        String setting = name + " to " + Wording.or(is.states());
        if (obstacle.spoiler().isPresent()) {
            Passage way = obstacle.spoiler().get();
            List<Condition> asked = ConditionParts.tests(temple, way.condition());
            asked.removeIf(test -> !(test instanceof Condition.SwitchIs other
                    && other.switchName().equals(name)));
            boolean bars = !reach.meets(way.from(), is.and(way.condition()));
            return "the hero can have " + Narration.condition(temple, is) + ", but the way there leads through "
                    + Labels.passage(temple, way) + ", which "
                    + (bars && !asked.isEmpty()
                            ? "needs " + Narration.condition(temple, asked.size() == 1 ? asked.get(0) : way.condition())
                            : "changes " + name);
        } else if (obstacle.inSight()) {
            return source(is, obstacle.sources().get(0))
                    + " is in reach, but no way leads back from it that keeps that state";
        }
        for (Dungeon dungeon : temple.mechanics().dungeons()) {
            if (dungeon.resets().contains(name) && ConditionParts.holdsAtFirst(temple, is)) {
                return "only leaving " + dungeon.name() + " would reset " + name;
            }
        }
        return temple.mechanics().resets().contains(name) && ConditionParts.holdsAtFirst(temple, is)
                ? "only a restart resets " + name
                : "nothing " + (reach.sources.helping(is, obstacle.room()).isEmpty() ? "sets " : "is left that sets ")
                        + setting;
    }

    /** Such as {@code the lever that sets water to low in Pump Room, 1F (0,2)}. */
    private String source(Condition sought, Thing thing) {
        if (sought instanceof Condition.Has has) {
            String title = has.item().title();
            return "the " + title + (thing.kind() == Thing.Kind.ENEMY ? " of " : " in ") + Labels.thing(temple, thing);
        }
        String clause = sought instanceof Condition.SwitchIs is
                ? " that sets " + is.switchName() + " to " + Wording.or(is.states())
                : "";
        return Labels.role(temple, thing, clause, Labels.thing(temple, thing));
    }
}
