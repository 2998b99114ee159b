package dev.temples.maven;

import dev.temples.audit.Severity;
import dev.temples.compiler.Compilation;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.pipeline.FileOutcome;
import java.io.File;
import java.nio.file.Path;
import org.codehaus.plexus.build.BuildContext;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;

/** The IDE that runs the build, if any. */
final class Ide {
    private final BuildContext context;
    private final boolean present;

    /** An IDE makes itself known by replacing the older interface's implementation, which the newer one wraps. */
    Ide(BuildContext context, org.sonatype.plexus.build.incremental.BuildContext wrapped) {
        this.context = context;
        this.present = !(wrapped instanceof DefaultBuildContext);
    }

    /** An IDE builds on every save. Only then, and only if no temple was touched, is there nothing to do. */
    boolean needsRun(File sourceDirectory) {
        return !context.isIncremental() || context.hasDelta(sourceDirectory);
    }

    /** Replaces the markers on the temples' files. Without an IDE each would be a second line in the log. */
    void mark(Compilation compilation, Path baseDirectory) {
        if (!present) {
            return;
        }
        for (FileOutcome outcome : compilation.outcomes()) {
            context.removeMessages(outcome.file().path().toFile());
            outcome.file().plans().forEach(plan -> context.removeMessages(plan.toFile()));
            for (Diagnostic diagnostic : outcome.diagnostics()) {
                Location at = diagnostic.location();
                boolean error = diagnostic.severity() == Severity.ERROR;
                context.addMessage(
                        baseDirectory.resolve(at.file()).toFile(),
                        at.line(),
                        at.column(),
                        diagnostic.text(),
                        error ? BuildContext.SEVERITY_ERROR : BuildContext.SEVERITY_WARNING,
                        null);
            }
        }
    }

    void refresh(Path folder) {
        context.refresh(folder.toFile());
    }
}
