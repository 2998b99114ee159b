package dev.temples.play;

import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that one hero has done in all temples. It is a plain value. {@link #toText} and {@link #fromText} store and load
 * it with no library, and Jackson does so with no set-up.
 *
 * @param version the format, {@value #VERSION}
 * @param pegasi the temples whose Pegasus the hero has earned
 * @param woken the floors that have woken for the hero, as {@code templeId@floor}
 * @param runs at most one for each temple
 * @param details one for each run, in the same order
 * @param kept the runs as they were before a patch, newest first, and at most {@value #MOST_KEPT} for each temple
 */
public record Save(
        int version,
        List<String> pegasi,
        List<String> woken,
        List<SavedRun> runs,
        List<RunDetails> details,
        List<RunSnapshot> kept) {
    /** The format that this library writes. It reads every earlier one. */
    public static final int VERSION = 3;

    /** How many earlier runs of one temple a save keeps. The oldest gives way. */
    public static final int MOST_KEPT = 8;

    /** The save of a hero who has not played yet. */
    public static final Save NEW = new Save(VERSION, List.of(), List.of(), List.of(), List.of(), List.of());

    /**
     * Copies the lists, and brings a save of format 1, which has no {@code details} and no {@code kept}, up to date.
     *
     * @throws SaveException if the version is newer than {@value #VERSION}, or a value is missing
     */
    public Save {
        // Jackson builds the nested records before this check. So that an older game still reaches it, a new format
        // leaves their fields alone, and adds RunNotes or a new name here.
        requireReadable(version);
        pegasi = Fields.whole(pegasi, "pegasi");
        woken = Fields.whole(woken, "woken");
        runs = Fields.whole(runs, "runs");
        if (version == 1 && details == null && kept == null) {
            details = RunDetails.ofFormatOne(runs);
            kept = List.of();
        }
        version = VERSION;
        details = Fields.whole(details, "details");
        kept = Fields.whole(kept, "kept");
        Set<String> temples = new HashSet<>();
        for (int i = 0; i < runs.size(); i++) {
            String temple = runs.get(i).temple();
            if (!temples.add(temple)) {
                throw SaveException.damaged("it has two runs in " + temple);
            }
            if (i >= details.size() || !details.get(i).temple().equals(temple)) {
                throw SaveException.damaged("the run in " + temple + " lacks its details");
            }
        }
        if (details.size() > runs.size()) {
            throw SaveException.damaged("the run in " + details.get(runs.size()).temple() + " is missing");
        }
    }

    static void requireReadable(int version) {
        if (version > VERSION) {
            throw new SaveException("The save is of version " + version + ", and this game reads up to version "
                    + VERSION + ". Update the game to load it.");
        }
        if (version < 1) {
            throw SaveException.damaged("it has no version");
        }
    }

    /**
     * Loads what {@link #toText} or Jackson wrote, in this format or an earlier one.
     *
     * @throws SaveException if the text is damaged or of a newer format
     */
    public static Save fromText(String text) {
        return SaveReader.read(text);
    }

    /** The save as one line of JSON, all of it ASCII. Jackson reads it too. */
    public String toText() {
        return SaveWriter.write(this);
    }

    /** The hero's progress in this temple. */
    public Optional<SavedRun> run(String templeId) {
        return current(templeId).map(RunSnapshot::run);
    }

    /** The runs in temples that are not among these, such as one whose id has changed. See {@link #renaming}. */
    public List<SavedRun> runsOutside(Collection<Temple> temples) {
        List<SavedRun> outside = new ArrayList<>(runs);
        for (Temple temple : temples) {
            outside.removeIf(run -> run.temple().equals(temple.id()));
        }
        return List.copyOf(outside);
    }

    /** The runs in this temple as they were before each patch, newest first. See {@link #restoring}. */
    public List<RunSnapshot> keptRuns(String templeId) {
        List<RunSnapshot> found = new ArrayList<>(kept);
        found.removeIf(run -> !run.temple().equals(templeId));
        return List.copyOf(found);
    }

    /** Clears the run in this temple, so that the next starts at the entrance with all loot restocked. The rest stays. */
    public Save restarting(String templeId) {
        List<RunSnapshot> others = current();
        others.removeIf(run -> run.temple().equals(templeId));
        return with(others, kept);
    }

    /**
     * Makes a kept run the hero's run in its temple again. The run that it replaces is kept in its turn.
     *
     * @throws IllegalArgumentException if it is not one of {@link #kept}
     */
    public Save restoring(RunSnapshot keptRun) {
        List<RunSnapshot> rest = new ArrayList<>(kept);
        if (!rest.remove(keptRun)) {
            throw new IllegalArgumentException("The save keeps no such run in " + keptRun.temple());
        }
        return with(current(), rest).keeping(keptRun.temple()).withRun(keptRun);
    }

    /**
     * Files the run, the kept runs, the Pegasus and the waking memory of a temple under its new id. If the hero has a run
     * under both ids, the one under the new id becomes a kept run. With nothing under the old id, nothing changes.
     */
    public Save renaming(String oldId, String newId) {
        if (oldId.equals(newId)) {
            return this;
        }
        Optional<RunSnapshot> moved = current(oldId);
        List<RunSnapshot> all = new ArrayList<>(moved.isPresent() ? keeping(newId).kept : kept);
        all.removeIf(run -> run.temple().equals(oldId));
        // An unplayed run was made from the newest kept one, which must therefore stay first.
        boolean first = moved.isPresent() && moved.get().details().unplayed();
        for (RunSnapshot run : keptRuns(oldId)) {
            all.add(first ? 0 : all.size(), run.in(newId));
            first = false;
        }
        Save renamed = new Save(
                        version, renamed(pegasi, oldId, newId), renamed(woken, oldId, newId), runs, details, kept)
                .with(current(), all);
        return moved.isPresent() ? renamed.restarting(oldId).withRun(moved.get().in(newId)) : renamed;
    }

    private static List<String> renamed(List<String> keys, String oldId, String newId) {
        Set<String> renamed = new LinkedHashSet<>();
        for (String key : keys) {
            boolean fits = key.equals(oldId) || key.startsWith(oldId + "@");
            renamed.add(fits ? newId + key.substring(oldId.length()) : key);
        }
        return List.copyOf(renamed);
    }

    /** Adds waking memory that the game kept before. A temple's id alone counts as its entrance floor. */
    public Save withWoken(Collection<String> memoryKeys) {
        return new Save(version, pegasi, union(woken, memoryKeys), runs, details, kept);
    }

    static String wakingKey(String templeId, String floor) {
        return templeId + "@" + floor;
    }

    Save withPegasus(String templeId) {
        return new Save(version, union(pegasi, List.of(templeId)), woken, runs, details, kept);
    }

    Optional<RunSnapshot> current(String templeId) {
        return current().stream().filter(run -> run.temple().equals(templeId)).findFirst();
    }

    Save withRun(RunSnapshot run) {
        List<RunSnapshot> all = current();
        current(run.temple()).ifPresentOrElse(old -> all.set(all.indexOf(old), run), () -> all.add(run));
        return with(all, kept);
    }

    /** Keeps a copy of the run in this temple. An unplayed one holds nothing that the newest kept run lacks. */
    Save keeping(String templeId) {
        List<RunSnapshot> all = new ArrayList<>(kept);
        current(templeId).filter(run -> !run.details().unplayed()).ifPresent(run -> all.add(0, run));
        return with(current(), all);
    }

    private List<RunSnapshot> current() {
        List<RunSnapshot> all = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            all.add(new RunSnapshot(runs.get(i), details.get(i)));
        }
        return all;
    }

    private Save with(List<RunSnapshot> current, List<RunSnapshot> earlier) {
        List<SavedRun> newRuns = new ArrayList<>();
        List<RunDetails> newDetails = new ArrayList<>();
        for (RunSnapshot run : current) {
            newRuns.add(run.run());
            newDetails.add(run.details());
        }
        List<RunSnapshot> newest = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        for (RunSnapshot run : earlier) {
            if (counts.merge(run.temple(), 1, Integer::sum) <= MOST_KEPT) {
                newest.add(run);
            }
        }
        return new Save(version, pegasi, woken, newRuns, newDetails, newest);
    }

    private static List<String> union(List<String> old, Collection<String> added) {
        Set<String> all = new LinkedHashSet<>(old);
        all.addAll(added);
        return new ArrayList<>(all);
    }
}
