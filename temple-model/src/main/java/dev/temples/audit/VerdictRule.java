package dev.temples.audit;

import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Impasse;
import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The temple is finishable: the rules {@code softlock}, {@code unwinnable} and {@code undecided}. */
final class VerdictRule {
    private VerdictRule() {}

    static void check(Temple temple, Solution solution, long budget, List<Finding> findings) {
        if (solution.verdict() == Verdict.UNDECIDED) {
            findings.add(undecided(temple.name(), budget));
        } else if (solution.verdict() == Verdict.SOFTLOCK || solution.verdict() == Verdict.UNWINNABLE) {
            findings.add(stuck(temple, solution));
        }
    }

    static Finding undecided(String subject, long budget) {
        return new Finding(
                Rule.UNDECIDED,
                "the search of " + subject + " used up its budget of " + budget + " steps, and proved nothing",
                List.of(),
                List.of("Raise searchBudget, or give the temple fewer locks on loops or before its one-way passages."));
    }

    static Finding stuck(Temple temple, Solution solution) {
        List<Move> play = solution.play();
        int last = Math.max(0, play.size() - 1);
        Hero before = Hero.entering(temple).after(play.subList(0, last));
        Impasse impasse = Impasse.of(before.after(play.subList(last, play.size())));
        Set<Position> rooms = new LinkedHashSet<>();
        List<String> details = new ArrayList<>(Narration.play(temple, play, solution.lostEarlier()));
        if (!play.isEmpty()) {
            rooms.add(play.get(last).from());
            rooms.add(play.get(last).room());
        }
        impasse.barrier().ifPresent(passage -> rooms.add(passage.from()));
        rooms.addAll(Words.positions(impasse.goalRooms()));
        details.add(Narration.impasse(impasse, !play.isEmpty()));
        List<Room> leftBehind = play.isEmpty() ? List.of() : leftBehind(before, impasse);
        if (!leftBehind.isEmpty()) {
            details.add("The hero could have taken " + (leftBehind.size() == 1 ? "the " : "a ")
                    + impasse.lacking().orElseThrow().title() + " first, in " + Words.list(leftBehind) + ".");
            rooms.addAll(Words.positions(leftBehind));
        }
        return solution.verdict() == Verdict.SOFTLOCK
                ? new Finding(Rule.SOFTLOCK, "the hero can get stuck in " + temple.name(), List.copyOf(rooms), details)
                : new Finding(Rule.UNWINNABLE, "no play wins " + temple.name(), List.copyOf(rooms), details);
    }

    /** Rooms that hold what the hero lacks, were a free walk away before the last move, and are out of reach after it. */
    private static List<Room> leftBehind(Hero before, Impasse impasse) {
        if (impasse.lacking().isEmpty()) {
            return List.of();
        }
        Temple temple = before.temple();
        Set<Position> walkable = new HashSet<>(List.of(before.position()));
        Deque<Position> pending = new ArrayDeque<>(walkable);
        while (!pending.isEmpty()) {
            for (Passage passage : temple.exits(pending.remove())) {
                if (!before.isShut(passage)
                        && before.items().containsAll(passage.needs())
                        && walkable.add(passage.to())) {
                    pending.add(passage.to());
                }
            }
        }
        walkable.removeAll(before.taken());
        walkable.removeAll(impasse.reachable());
        return temple.roomsWith(impasse.lacking().get()).stream()
                .filter(room -> walkable.contains(room.position()))
                .toList();
    }
}
