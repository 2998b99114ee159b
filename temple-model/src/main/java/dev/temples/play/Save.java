package dev.temples.play;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that one hero has done in all temples. It is a plain value, which Jackson stores and loads with no set-up.
 *
 * @param version the format, {@value #VERSION}
 * @param pegasi the temples whose Pegasus the hero has earned
 * @param woken the floors that have woken for the hero, as {@code templeId@floor}
 * @param runs at most one for each temple
 */
public record Save(int version, List<String> pegasi, List<String> woken, List<SavedRun> runs) {
    /** The format that this library writes. */
    public static final int VERSION = 1;

    /** The save of a hero who has not played yet. */
    public static final Save NEW = new Save(VERSION, List.of(), List.of(), List.of());

    /**
     * Copies the lists.
     *
     * @throws SaveException if the version is newer than {@value #VERSION}, or a value is missing
     */
    public Save {
        // Jackson builds the runs before this check. So that old games still reach it, a format that changes a run's
        // fields must store its runs under a new name.
        if (version > VERSION) {
            throw new SaveException("The save is of version " + version + ", and this game reads up to version "
                    + VERSION + ". Update the game to load it.");
        }
        if (version < 1) {
            throw SaveException.damaged("it has no version");
        }
        pegasi = Fields.whole(pegasi, "pegasi");
        woken = Fields.whole(woken, "woken");
        runs = Fields.whole(runs, "runs");
        Set<String> temples = new HashSet<>();
        for (SavedRun run : runs) {
            if (!temples.add(run.temple())) {
                throw SaveException.damaged("it has two runs in " + run.temple());
            }
        }
    }

    /** The hero's progress in this temple. */
    public Optional<SavedRun> run(String templeId) {
        return runs.stream().filter(run -> run.temple().equals(templeId)).findFirst();
    }

    /** Clears the run in this temple, so that the next starts at the entrance with all loot restocked. The rest stays. */
    public Save restarting(String templeId) {
        return new Save(
                version,
                pegasi,
                woken,
                runs.stream().filter(run -> !run.temple().equals(templeId)).toList());
    }

    /** Adds waking memory that the game kept before. A temple's id alone counts as its entrance floor. */
    public Save withWoken(Collection<String> memoryKeys) {
        return new Save(version, pegasi, union(woken, memoryKeys), runs);
    }

    Save withPegasus(String templeId) {
        return new Save(version, union(pegasi, List.of(templeId)), woken, runs);
    }

    Save withRun(SavedRun run) {
        List<SavedRun> all = new ArrayList<>(runs);
        run(run.temple()).ifPresentOrElse(old -> all.set(all.indexOf(old), run), () -> all.add(run));
        return new Save(version, pegasi, woken, all);
    }

    private static List<String> union(List<String> old, Collection<String> added) {
        return Stream.concat(old.stream(), added.stream()).distinct().toList();
    }
}
