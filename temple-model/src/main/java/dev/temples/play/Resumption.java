package dev.temples.play;

import dev.temples.model.Item;
import dev.temples.moves.Hero;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Where a hero who enters a temple with a save stands, whether or not the temple has been patched since.
 *
 * @param save the save, which now keeps any run that a patch has replaced
 * @param progress the run to play
 * @param event what a patch did to the run; empty if there was none
 */
record Resumption(Save save, Progress progress, Optional<Event> event) {
    /** The steps that a proof of safety may take: a wait that a player does not notice. */
    private static final long BUDGET = Solver.DEFAULT_BUDGET / 100;

    /** {@code brought} is for a new run. Without it, one that a patch restarts has what the old run came with. */
    static Resumption of(SaveCodec codec, Save save, Optional<List<Item>> brought) {
        String id = codec.temple.id();
        Optional<Hero> newcomer = brought.map(items -> Hero.entering(codec.temple, items));
        Optional<RunSnapshot> current = save.current(id);
        if (current.isEmpty()) {
            Hero hero = newcomer.orElseGet(() -> Hero.entering(codec.temple, List.of()));
            return new Resumption(save, Progress.starting(hero), Optional.empty());
        }
        if (codec.isOfThisLayout(current.get())) {
            return new Resumption(save, codec.read(current.get()), Optional.empty());
        }
        // From here on the newest kept run is the last that was played, however many patches have come since.
        Save keeping = save.keeping(id);
        RunSnapshot played = keeping.keptRuns(id).stream()
                .findFirst()
                .orElseThrow(() -> SaveException.damaged("a kept run in " + id + " is missing"));
        if (codec.isOfThisLayout(played)) {
            return new Resumption(keeping.restoring(played), codec.read(played), Optional.of(new Event.Restored()));
        }
        return across(codec, played, keeping).orElseGet(() -> {
            Progress again = Progress.starting(
                    newcomer.orElseGet(() -> Hero.entering(codec.temple, codec.brought(played.details()))));
            again.won = new RunNotes(played.details()).has(RunNotes.WON);
            return patched(keeping, again, new Event.Restarted());
        });
    }

    private static Optional<Resumption> across(SaveCodec codec, RunSnapshot played, Save keeping) {
        List<RunDetails.Place> places = played.details().places();
        if (places.isEmpty()) {
            return ofFormatOne(codec, played)
                    .flatMap(here -> best(
                            keeping, Optional.of(here), () -> codec.read(played).toEntrance()));
        }
        Matching matching = new Matching(new Landmarks(places), new Landmarks(codec.landmarks()));
        List<String> woken = new ArrayList<>();
        matching.floors.forEach((old, now) -> {
            if (keeping.woken().contains(Save.wakingKey(played.temple(), old))) {
                woken.add(Save.wakingKey(played.temple(), now));
            }
        });
        Save save = keeping.withWoken(woken);
        Carry carry = new Carry(codec, played, matching);
        for (Carry.Attempt attempt : carry.attempts()) {
            Optional<Progress> here = carry.inPlace(attempt);
            if (here.isPresent() && places.contains(codec.logicNote(here.get().hero))) {
                return Optional.of(patched(save, here.get(), new Event.Carried()));
            }
            Optional<Resumption> best = best(save, here, () -> carry.atEntrance(attempt));
            if (best.isPresent()) {
                return best;
            }
        }
        return Optional.empty();
    }

    /** A run of format 1 has only cells, so it is carried only if it could have been played in them as they are now. */
    private static Optional<Progress> ofFormatOne(SaveCodec codec, RunSnapshot played) {
        try {
            return Optional.of(codec.read(played));
        } catch (SaveException cellsHaveChanged) {
            return Optional.empty();
        }
    }

    /** A hero who can win stays, unless a trap is proved to be in reach from there, and none from the entrance. */
    private static Optional<Resumption> best(Save save, Optional<Progress> here, Supplier<Progress> atEntrance) {
        Verdict inPlace = here.map(Resumption::verdict).orElse(Verdict.UNWINNABLE);
        if (inPlace == Verdict.SOFTLOCK || inPlace == Verdict.UNWINNABLE) {
            Progress entrance = atEntrance.get();
            Verdict outside = verdict(entrance);
            if (outside == Verdict.FINISHABLE || (inPlace == Verdict.UNWINNABLE && outside != Verdict.UNWINNABLE)) {
                return Optional.of(patched(save, entrance, new Event.MovedToEntrance()));
            }
        }
        return here.filter(any -> inPlace != Verdict.UNWINNABLE)
                .map(progress -> patched(save, progress, new Event.Carried()));
    }

    /** Here it is undecided only if a win is found. That search gets the whole budget, since the run depends on it. */
    private static Verdict verdict(Progress progress) {
        Verdict verdict = progress.isOver() ? Verdict.FINISHABLE : Solver.verdict(progress.hero, BUDGET);
        return verdict == Verdict.UNDECIDED
                        && Solver.winningRoute(progress.hero, Solver.DEFAULT_BUDGET)
                                .isEmpty()
                ? Verdict.UNWINNABLE
                : verdict;
    }

    private static Resumption patched(Save save, Progress progress, Event event) {
        progress.unplayed = true;
        return new Resumption(save, progress, Optional.of(event));
    }
}
