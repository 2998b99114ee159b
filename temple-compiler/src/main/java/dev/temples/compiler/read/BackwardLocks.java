package dev.temples.compiler.read;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.internal.Dominators;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is written only on the inside of a door bars only the way out, which is seldom what its author meant. */
final class BackwardLocks {
    private BackwardLocks() {}

    /** Only the file shows which sides were left to their default. */
    static List<Diagnostic> check(Temple temple, Maze maze) {
        List<Diagnostic> findings = new ArrayList<>();
        World world = World.of(temple);
        Dominators dominators = null;
        for (Room inner : temple.entrance().isPresent() ? temple.rooms() : List.<Room>of()) {
            for (Passage out : temple.exits(inner.position())) {
                if (out.isFree() || out.direction().isEmpty()) {
                    continue;
                }
                Direction back = out.direction().get().opposite();
                Passage in = world.door(out.to(), back).orElse(null);
                String bar = in == null ? null : barOnlyOut(temple, out, in);
                if (bar == null || maze.at(out.to()).sides().named().contains(back)) {
                    continue;
                }
                if (dominators == null) {
                    dominators = new Dominators(
                            world.successors(way -> true), world.start().place().number());
                }
                if (dominators.dominates(world.number(out.to()), world.number(out.from()))) {
                    Finding finding = finding(inner, temple.room(out.to()), back, bar);
                    findings.add(Diagnostic.of(finding, maze.at(out.from()).location()));
                }
            }
        }
        return findings;
    }

    /** What the inner room writes that bars the way out and not the way in. */
    private static @Nullable String barOnlyOut(Temple temple, Passage out, Passage in) {
        Room inner = temple.room(out.from());
        Direction side = out.direction().orElseThrow();
        if (out.lock().isPresent() && in.lock().isEmpty()) {
            return "lock";
        }
        boolean bossKeyIsImplied = !temple.hasGoal()
                && (inner.type() == RoomType.BOSS || temple.room(out.to()).type() == RoomType.BOSS);
        if (inner.lock(side).equals(Optional.of(Item.BOSS_KEY)) && !bossKeyIsImplied) {
            return "Boss door";
        }
        Condition needs = inner.condition(side);
        return !needs.isAlways() && !(bossKeyIsImplied && needs.equals(Condition.has(Item.BOSS_KEY)))
                ? "\"needs\""
                : null;
    }

    private static Finding finding(Room inner, Room outer, Direction in, String bar) {
        String side = in.keyword();
        return new Finding(
                Rule.BACKWARD_LOCK,
                "the " + bar + " on the " + in.opposite().keyword() + " side of " + inner.label()
                        + " bars only the way out, so the proof lets the hero walk in freely from " + outer.label(),
                List.of(inner.position(), outer.position()),
                List.of(
                        "To keep the hero out, write it at both ends: on the " + side + " side of " + outer.label()
                                + " too.",
                        "If the way in is meant to be free, say so there: \"sides\": {\"" + side + "\": \"door\"}."));
    }
}
