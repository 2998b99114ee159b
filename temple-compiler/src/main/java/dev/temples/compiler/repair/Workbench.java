package dev.temples.compiler.repair;

import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Makes tweaks in a copy of the author's file. It alone knows the temple's geometry. */
public interface Workbench {
    /** The {@link #trouble} of a place in which nothing can be put. */
    int UNFIT = 1_000;

    /**
     * The file with some tweaks made.
     *
     * @param summary what they do
     * @param edits what the author types; none where the summary says it all
     * @param pasteInto where in a plan the edits are pasted; without it they are instructions
     * @param patch the same edits for a program
     * @param marks the rooms or tiles concerned, as the author's temple has them
     * @param temple reads the changed file; empty if that has a fault
     */
    record Draft(
            String summary,
            List<String> edits,
            Optional<String> pasteInto,
            Supplier<List<JsonEdit>> patch,
            Supplier<List<Position>> marks,
            Supplier<Optional<SourcedTemple>> temple) {

        /** The same for drafts that make the same changes. */
        List<String> identity() {
            return edits.isEmpty() ? List.of(summary) : edits.stream().sorted().toList();
        }
    }

    /** Empty if the file cannot say one of the tweaks. */
    Optional<Draft> draft(List<Tweak> tweaks);

    /** What reading one draft costs besides its places, in the solver's steps. */
    long overhead();

    /** For each place, how many places further off another may lie and still be the better one to put something in. */
    ToIntFunction<Position> trouble(SourcedTemple source);

    /** The tweaks that only this geometry has, the likeliest of each kind first. */
    List<Tweak> ownProposals(Loss loss);
}
