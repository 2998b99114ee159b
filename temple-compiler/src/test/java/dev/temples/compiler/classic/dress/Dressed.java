package dev.temples.compiler.classic.dress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Audit;
import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.plan.Plan;
import dev.temples.compiler.classic.plan.PlanReader;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.source.Change;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A dungeon with its temple, and questions about the two. */
record Dressed(CellDungeon dungeon, SourcedTemple source) {
    static Dressed of(CellDungeon dungeon) {
        return of(dungeon, "{}");
    }

    /** The plan has {@code '} for {@code "}. */
    static Dressed of(CellDungeon dungeon, String planJson) {
        Diagnostics problems = new Diagnostics();
        byte[] bytes = planJson.replace('\'', '"').getBytes(UTF_8);
        Plan plan = PlanReader.read(Path.of("crypt.plan.json"), bytes, true, problems)
                .orElse(Plan.NONE);
        Optional<SourcedTemple> source = Dresser.dress(dungeon, plan, Solver.DEFAULT_BUDGET, problems);
        assertThat(problems.all()).isEmpty();
        return new Dressed(dungeon, source.orElseThrow());
    }

    Temple temple() {
        return source.temple();
    }

    Verdict verdict() {
        return Solver.verdict(temple(), Solver.DEFAULT_BUDGET);
    }

    List<Rule> brokenRules() {
        return Audit.of(temple()).findings().stream().map(Finding::rule).toList();
    }

    Room the(RoomType type) {
        assertThat(temple().rooms(type)).as("rooms of type %s", type).hasSize(1);
        return temple().rooms(type).get(0);
    }

    Position cellOf(Room room) {
        return source.origin(room.position()).cell();
    }

    /** The rooms that came from this cell. */
    List<Room> from(String cell) {
        return temple().rooms().stream()
                .filter(room -> cellOf(room).toString().equals(cell))
                .toList();
    }

    /** The room that stands for this cell. */
    Room at(String cell) {
        return from(cell).stream()
                .filter(room -> source.origin(room.position()).role().isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** The rooms with a passage to this one. */
    List<Room> before(Room room) {
        return temple().rooms().stream()
                .filter(other -> temple().exits(other.position()).stream()
                        .anyMatch(exit -> exit.to().equals(room.position())))
                .toList();
    }

    /** The rooms that a walk from the entrance reaches by these passages. */
    List<Room> reached(Predicate<Passage> taken) {
        List<Room> rooms = new ArrayList<>(List.of(the(RoomType.ENTRANCE)));
        List<Position> seen = new ArrayList<>(List.of(rooms.get(0).position()));
        for (int i = 0; i < rooms.size(); i++) {
            for (Passage exit : temple().exits(rooms.get(i).position())) {
                if (taken.test(exit) && !seen.contains(exit.to())) {
                    seen.add(exit.to());
                    rooms.add(temple().room(exit.to()));
                }
            }
        }
        return rooms;
    }

    /** Whether every route to the goal passes the guard. */
    boolean guards(Room guard, Room goal) {
        return reached(exit -> !exit.to().equals(guard.position())).stream()
                .noneMatch(room -> room.position().equals(goal.position()));
    }

    List<String> changes(Change.Kind kind) {
        return source.changes().stream()
                .filter(change -> change.kind() == kind)
                .map(Change::description)
                .toList();
    }
}
