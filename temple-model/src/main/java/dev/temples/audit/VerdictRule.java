package dev.temples.audit;

import dev.temples.explain.Impasse;
import dev.temples.explain.LeftBehind;
import dev.temples.explain.Source;
import dev.temples.internal.Wording;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The temple is finishable: the rules {@code softlock}, {@code unwinnable} and {@code undecided}. */
final class VerdictRule {
    private VerdictRule() {}

    static void check(Temple temple, Solution solution, long budget, List<Finding> findings) {
        if (solution.verdict() == Verdict.SOFTLOCK || solution.verdict() == Verdict.UNWINNABLE) {
            findings.add(stuck(temple, solution));
        } else {
            checkUnexplained(temple, solution.verdict(), budget, findings);
        }
    }

    /** As {@link #check}, from the verdict alone. */
    static void checkUnexplained(Temple temple, Verdict verdict, long budget, List<Finding> findings) {
        if (verdict == Verdict.UNDECIDED) {
            findings.add(undecided(temple.name(), budget));
        } else if (verdict == Verdict.SOFTLOCK || verdict == Verdict.UNWINNABLE) {
            findings.add(lost(temple, verdict));
        }
    }

    private static Finding lost(Temple temple, Verdict verdict) {
        return verdict == Verdict.SOFTLOCK
                ? new Finding(Rule.SOFTLOCK, "the hero can get stuck in " + temple.name(), List.of())
                : new Finding(Rule.UNWINNABLE, "no play wins " + temple.name(), List.of());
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
        Hero start = Hero.entering(temple, solution.brought());
        Hero before = start.after(play.subList(0, last));
        Impasse impasse = Impasse.of(before.after(play.subList(last, play.size())));
        List<LeftBehind> leftBehind = play.isEmpty() ? List.of() : LeftBehind.of(before, impasse);

        List<String> details = new ArrayList<>();
        if (!temple.mechanics().mayBring().isEmpty()
                || !temple.mechanics().brings().isEmpty()) {
            details.add(brought(temple, solution.brought()));
        }
        details.addAll(Narration.play(temple, solution));
        FatalSetting.sentence(start, play, impasse).ifPresent(details::add);
        ImpasseStory story = new ImpasseStory(temple, impasse, !play.isEmpty());
        details.add(story.aim());
        List<Condition> missed = new ArrayList<>();
        for (LeftBehind loot : leftBehind) {
            missed.add(loot.lack());
        }
        if (!temple.mechanicsInUse().isEmpty()) {
            details.addAll(story.reasons(missed));
        }
        for (LeftBehind loot : leftBehind) {
            String item = loot.lack().item().title();
            details.add("The hero could have taken "
                    + (loot.sources().size() == 1 ? "the " + item : Wording.withArticle(item)) + " first, "
                    + (temple.map().isPresent() ? "from " : "in ") + Labels.sources(temple, loot.sources()) + ".");
        }
        Concerned concerned = new Concerned(temple);
        if (!play.isEmpty()) {
            concerned.add(play.get(last));
        }
        concerned.add(impasse, leftBehind);
        Finding lost = lost(temple, solution.verdict());
        return new Finding(
                lost.rule(), lost.message(), List.copyOf(concerned.rooms), details, List.copyOf(concerned.things));
    }

    private static String brought(Temple temple, List<Item> optional) {
        List<Item> items = new ArrayList<>(temple.mechanics().brings());
        items.addAll(optional);
        String what = items.isEmpty() ? "nothing" : Narration.loot(new Loot(items, 0, Optional.empty()));
        boolean bare = optional.isEmpty() && !temple.mechanics().mayBring().isEmpty();
        return "The hero has brought " + what + (bare ? ": what is in mayBring is not promised." : ".");
    }

    /** The rooms and things that a verdict speaks of, the fatal move's first. */
    private static final class Concerned {
        final Set<Position> rooms = new LinkedHashSet<>();
        final Set<Thing> things = new LinkedHashSet<>();
        private final Temple temple;

        Concerned(Temple temple) {
            this.temple = temple;
        }

        void add(Move move) {
            rooms.add(move.from());
            if (move instanceof Move.Go go) {
                things.addAll(go.passage().things());
            } else if (move instanceof Move.Collect collect) {
                things.add(collect.thing());
            } else if (move instanceof Move.Unlock unlock) {
                things.add(unlock.thing());
            } else if (move instanceof Move.Use use) {
                things.add(use.thing());
            }
            if (temple.roomAt(move.room()).isPresent()) {
                rooms.add(move.room());
            }
        }

        void add(Impasse impasse, List<LeftBehind> leftBehind) {
            if (impasse.barrier().isPresent()) {
                rooms.add(impasse.barrier().get().from());
                things.addAll(impasse.barrier().get().things());
            }
            if (!impasse.obstacles().isEmpty()) {
                add(impasse.obstacles().get(0).sources());
            }
            for (LeftBehind loot : leftBehind) {
                add(loot.sources());
            }
        }

        private void add(List<Source> sources) {
            for (Source source : sources) {
                rooms.addAll(source.rooms());
                source.thing().ifPresent(things::add);
            }
        }
    }
}
