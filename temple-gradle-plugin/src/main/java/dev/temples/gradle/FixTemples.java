package dev.temples.gradle;

import javax.inject.Inject;
import org.gradle.api.GradleException;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** Lists a temple's proved repairs, applies one, or moves keys of the game's own under {@code properties}. */
@UntrackedTask(because = "it edits the user's files")
public abstract class FixTemples extends TemplesTask {
    /** For Gradle. */
    @Inject
    public FixTemples() {}

    /** The file's path from the root project. */
    @Internal
    @Option(option = "file", description = "The temple's file, or its plan.")
    public abstract Property<String> getFile();

    /** Without it, the repairs are listed. */
    @Internal
    @Option(option = "repair", description = "Applies the repair with this number.")
    public abstract Property<String> getRepair();

    /** Their names, with commas between them. */
    @Internal
    @Option(option = "move-keys", description = "Moves these keys of the game's own under properties.")
    public abstract Property<String> getMoveKeys();

    /** The other tools' dry run, which is a name that Gradle keeps for itself. */
    @Internal
    @Option(option = "preview", description = "Shows the diff, and writes nothing.")
    public abstract Property<Boolean> getPreview();

    @TaskAction
    final void fix() {
        if (!getFile().isPresent()) {
            throw new GradleException("Name the temple's file, as in fixTemples --file=src/main/temples/crypt.json");
        }
        submit(FixWork.class, parameters -> {
            parameters.getFile().set(getFile());
            parameters.getRepair().set(getRepair());
            parameters.getMoveKeys().set(getMoveKeys());
            parameters.getPreview().set(getPreview().orElse(false));
        });
    }
}
