package dev.temples.play;

import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.play.Hint.Kind;
import dev.temples.world.Shops;
import dev.temples.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the first thing on a winning route that is more than walking, and words it. */
final class Hints {
    private Hints() {}

    static Optional<Hint> first(Run run, List<Move> route) {
        Hero hero = run.hero();
        for (int i = 0; i < route.size(); i++) {
            Move move = route.get(i);
            Room room = hero.room();
            boolean leaves = move instanceof Move.Go || move instanceof Move.Open;
            if ((move instanceof Move.Take || (leaves && room.sealed()))
                    && (i == 0 ? run.encounter() : run.encounter(room)).isFight()) {
                String text = "Win the fight in " + name(room) + ".";
                return Optional.of(new Hint(Kind.FIGHT, room.position(), route.subList(0, i), text));
            }
            Hero next = hero.after(move);
            if (!(move instanceof Move.Go go)) {
                int end = i + 1;
                while (end < route.size() && route.get(end).equals(move)) {
                    end++;
                }
                return Optional.of(deed(hero, route.subList(0, end), end - i));
            }
            if (i == route.size() - 1
                    || !GraphMoves.state(next)
                            .taken()
                            .equals(GraphMoves.state(hero).taken())
                    || !next.switches().equals(hero.switches())) {
                return Optional.of(arrival(next, go.passage(), route.subList(0, i + 1)));
            }
            hero = next;
        }
        return Optional.empty();
    }

    private static Hint arrival(Hero hero, Passage way, List<Move> moves) {
        Optional<Thing> thing = Stream.concat(
                        hero.temple().things().stream()
                                .filter(it -> hero.hasWon()
                                        && it.kind() == Thing.Kind.GOAL
                                        && it.rooms().contains(way.to())),
                        way.things().stream().filter(it -> it.kind() != Thing.Kind.DOOR))
                .findFirst();
        String there = thing.map(Hints::name)
                .orElseGet(() -> way.step().isPresent() ? way.to().floor() : name(hero.room()));
        return new Hint(Kind.GO, thing.map(Thing::tile).orElse(way.to()), moves, "Go to " + there + ".");
    }

    private static Hint deed(Hero hero, List<Move> moves, int times) {
        Temple temple = hero.temple();
        Move move = moves.get(moves.size() - 1);
        if (move instanceof Move.Waste waste) {
            String text = "Use up " + Refusals.amount(waste.item(), times) + there(hero, moves, times);
            return new Hint(Kind.WASTE, move.from(), moves, text);
        } else if (move instanceof Move.Restart) {
            return new Hint(Kind.RESTART, move.from(), moves, "Restart" + there(hero, moves, times));
        }
        Thing thing = GraphMoves.thing(temple, move).orElseThrow();
        String room = name(hero.room());
        if (move instanceof Move.Open open) {
            Passage way = open.passage();
            String which = way.direction().isPresent()
                    ? " of " + room
                    : " from " + way.from().label() + " to " + way.to().label();
            return new Hint(Kind.OPEN, move.from(), moves, "Open the " + way.title() + which + ".");
        } else if (move instanceof Move.Unlock) {
            return new Hint(Kind.OPEN, thing.tile(), moves, "Unlock " + name(thing) + ".");
        } else if (move instanceof Move.Set set) {
            return new Hint(Kind.SET, move.from(), moves, "Set " + name(set.setting()) + " in " + room + ".");
        } else if (move instanceof Move.Use use) {
            String aim =
                    use.setting().map(setting -> " to set " + name(setting)).orElse("");
            return new Hint(Kind.SET, thing.tile(), moves, "Use " + name(thing) + aim + ".");
        }
        String verb = thing.kind() == Thing.Kind.ENEMY
                ? "Defeat "
                : Refusals.price(thing).map(price -> "Spend " + price + " on ").orElse("Take ");
        String text = Shops.sells(World.of(temple), thing)
                ? "Stock up on Bombs in " + room
                : verb
                        + (move instanceof Move.Take ? "the loot in " + room : name(thing))
                        + (times > 1 ? ", " + times + " times" : "")
                        + (thing.loot().isEmpty() ? "" : ": " + thing.loot().summary());
        return new Hint(Kind.TAKE, thing.tile(), moves, text + ".");
    }

    /** For what can be done anywhere, but must be done at the end of a walk. */
    private static String there(Hero hero, List<Move> moves, int times) {
        if (moves.size() == times) {
            return ".";
        }
        Passage last = ((Move.Go) moves.get(moves.size() - times - 1)).passage();
        return " in "
                + (last.step().isPresent() || last.warp().isPresent()
                        ? last.to().floor()
                        : name(hero.room())) + ".";
    }

    private static String name(Room room) {
        return room.plainTitle() + ", " + room.position().label();
    }

    private static String name(Thing thing) {
        return thing.name() + " in " + thing.tile().floor();
    }

    private static String name(Setting setting) {
        return setting.switchName() + " to " + setting.state();
    }
}
