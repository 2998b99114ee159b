package dev.temples.maven;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Message;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.codehaus.plexus.build.BuildContext;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;

/** The IDE that runs the build, if any. */
final class Ide {
    // What an IDE keeps between builds, for each execution.
    private static final String INPUTS = "dev.temples.inputs:";
    private static final String PASSED = "dev.temples.passed:";

    private final BuildContext context;
    private final boolean present;

    /** An IDE makes itself known by replacing the older interface's implementation, which the newer one wraps. */
    Ide(BuildContext context, org.sonatype.plexus.build.incremental.BuildContext wrapped) {
        this.context = context;
        this.present = !(wrapped instanceof DefaultBuildContext);
    }

    /**
     * An IDE builds on every save. Only then is there ever nothing to do: if the execution's last run passed with this
     * configuration, and none of these files, nor any that it read, has been touched since.
     */
    boolean needsRun(String execution, String configuration, List<File> watched) {
        if (!context.isIncremental()) {
            return true;
        }
        List<File> inputs = inputs(execution);
        // The IDE reports no change to a map outside the project, which only its time and size give away.
        return !stamp(configuration, inputs).equals(context.getValue(PASSED + execution))
                || watched.stream().anyMatch(context::hasDelta)
                || inputs.stream().anyMatch(context::hasDelta);
    }

    /** Notes that a run has begun. Until it has {@link #passed}, every build runs again. */
    void started(String execution) {
        if (present) {
            context.setValue(PASSED + execution, "");
        }
    }

    void passed(String execution, String configuration) {
        if (present) {
            context.setValue(PASSED + execution, stamp(configuration, inputs(execution)));
        }
    }

    /** Replaces the markers on the temples' files and maps. Without an IDE each would be a second line in the log. */
    void mark(String execution, Compilation compilation, Path baseDirectory) {
        if (!present) {
            return;
        }
        List<File> inputs = compilation.inputs().stream().map(Path::toFile).toList();
        // All are cleared first, since two temples may share a map.
        Set<File> marked = new LinkedHashSet<>(inputs(execution));
        marked.addAll(inputs);
        marked.forEach(context::removeMessages);
        context.setValue(INPUTS + execution, inputs.toArray(File[]::new));

        for (Message message : compilation.messages()) {
            if (message.isFinding()) {
                context.addMessage(
                        baseDirectory.resolve(message.file()).normalize().toFile(),
                        message.line(),
                        message.column(),
                        message.text(),
                        message.kind() == Message.Kind.ERROR
                                ? BuildContext.SEVERITY_ERROR
                                : BuildContext.SEVERITY_WARNING,
                        null);
            }
        }
    }

    void refresh(Path folder) {
        context.refresh(folder.toFile());
    }

    private List<File> inputs(String execution) {
        return context.getValue(INPUTS + execution) instanceof File[] files ? List.of(files) : List.of();
    }

    private static String stamp(String configuration, List<File> inputs) {
        StringBuilder stamp = new StringBuilder(configuration);
        for (File input : inputs) {
            stamp.append('\n').append(input.lastModified()).append(' ').append(input.length());
        }
        return stamp.toString();
    }
}
