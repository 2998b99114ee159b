package dev.temples.play;

import dev.temples.model.Item;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a hero who enters a temple with a save stands, whether or not the temple has been patched since.
 *
 * @param save the save, which now keeps any run that a patch has replaced
 * @param progress the run to play
 * @param event what a patch did to the run; empty if there was none
 */
record Resumption(Save save, Progress progress, Optional<Event> event) {
    /** The steps that each of the two proofs may take: a wait that a player does not notice. */
    private static final long BUDGET = Solver.DEFAULT_BUDGET / 100;

    /** {@code brought} is for a new run. Without it, one that a patch restarts has what the old run came with. */
    static Resumption of(Temple temple, SaveCodec codec, Save save, Optional<List<Item>> brought) {
        Hero newcomer = Hero.entering(temple, brought.orElse(List.of()));
        Optional<RunSnapshot> current = save.current(temple.id());
        if (current.isEmpty()) {
            return new Resumption(save, Progress.starting(newcomer), Optional.empty());
        }
        if (codec.isOfThisLayout(current.get())) {
            return new Resumption(save, codec.read(current.get()), Optional.empty());
        }
        // From here on the newest kept run is the last that was played, however many patches have come since.
        Save keeping = save.keeping(temple.id());
        RunSnapshot played = keeping.keptRuns(temple.id()).stream()
                .findFirst()
                .orElseThrow(() -> SaveException.damaged("a kept run in " + temple.id() + " is missing"));
        if (codec.isOfThisLayout(played)) {
            return new Resumption(keeping.restoring(played), codec.read(played), Optional.of(new Event.Restored()));
        }
        Hero again =
                brought.isPresent() ? newcomer : Hero.entering(temple, SaveCodec.brought(temple, played.details()));
        return across(Carry.of(temple, codec, played), keeping, again);
    }

    private static Resumption across(Carry carry, Save keeping, Hero newcomer) {
        List<String> woken = new ArrayList<>();
        carry.floors.forEach((old, now) -> {
            if (keeping.woken().contains(Save.wakingKey(carry.temple.id(), old))) {
                woken.add(Save.wakingKey(carry.temple.id(), now));
            }
        });
        Save save = keeping.withWoken(woken);
        return proved(save, carry.inPlace(), new Event.Carried())
                .or(() -> proved(save, carry.atEntrance(), new Event.MovedToEntrance()))
                .orElseGet(() -> patched(save, Progress.starting(newcomer), new Event.Restarted()));
    }

    private static Optional<Resumption> proved(Save save, Optional<Progress> placed, Event event) {
        return placed.filter(progress -> Solver.verdict(progress.hero(), BUDGET) == Verdict.FINISHABLE)
                .map(progress -> patched(save, progress, event));
    }

    private static Resumption patched(Save save, Progress progress, Event event) {
        return new Resumption(save, progress.unplayed(true), Optional.of(event));
    }
}
