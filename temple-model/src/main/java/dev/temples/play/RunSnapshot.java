package dev.temples.play;

/**
 * One run, whole, as {@link Save#kept} holds it.
 *
 * @param run the progress, with the temple's id and the fingerprint that it was played in
 * @param details the rest
 */
public record RunSnapshot(SavedRun run, RunDetails details) {
    /** Throws {@link SaveException} if a part is missing, or the two are of different temples. */
    public RunSnapshot {
        run = Fields.present(run, "run");
        details = Fields.present(details, "details");
        if (!run.temple().equals(details.temple())) {
            throw SaveException.damaged("the run in " + run.temple() + " has the details of " + details.temple());
        }
    }

    String temple() {
        return run.temple();
    }

    RunSnapshot in(String templeId) {
        return new RunSnapshot(run.in(templeId), details.in(templeId));
    }
}
