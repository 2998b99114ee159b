package dev.temples.compiler.repair;

import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.SourcedTemple;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes tweaks in a copy of the author's file. */
public interface Workbench {
    /**
     * The file with some tweaks made.
     *
     * @param summary what they do
     * @param edits what the author types; none where the summary says it all
     * @param pasteInto where in a plan the edits are pasted; without it they are instructions
     * @param patch the same edits for a program
     * @param temple reads the changed file; empty if that has a fault
     */
    record Draft(
            String summary,
            List<String> edits,
            Optional<String> pasteInto,
            Supplier<List<JsonEdit>> patch,
            Supplier<Optional<SourcedTemple>> temple) {
        /** The same for drafts that make the same changes. */
        List<String> identity() {
            return edits.isEmpty() ? List.of(summary) : edits.stream().sorted().toList();
        }
    }

    /** What to try on top of some earlier tweaks against the loss that they leave, the likeliest of each kind first. */
    default List<Tweak> proposals(Loss loss, List<Tweak> earlier) {
        List<Tweak> all = new ArrayList<>(MechanicTweaks.proposals(loss));
        all.addAll(new ItemTweaks(loss).proposals(earlier));
        all.addAll(WayTweaks.proposals(loss));
        return all;
    }

    /** Empty if the file cannot say one of the tweaks. */
    Optional<Draft> draft(List<Tweak> tweaks);

    /** What reading one draft costs besides its rooms, in the solver's steps. */
    long overhead();
}
