package dev.temples.maven;

import dev.temples.compiler.FixOrder;
import dev.temples.compiler.FixResult;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.TempleFix;
import dev.temples.compiler.Tool;
import java.io.File;
import java.util.Optional;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Lists a temple's proved repairs, applies one, or moves keys of the game's own under "properties". It also runs in a folder with no POM. */
@Mojo(name = "fix", requiresProject = false, aggregator = true, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class FixMojo extends SettingsMojo {
    /** The temple's file, or its plan. */
    @Parameter(property = "temples.file")
    private @Nullable File file;

    /** The number of the repair to apply. Without it, the repairs are listed. */
    @Parameter(property = "temples.repair")
    private @Nullable String repair;

    /** The keys to move under "properties", with commas between them. */
    @Parameter(property = "temples.moveKeys")
    private @Nullable String moveKeys;

    /** Whether to show the diff and write nothing. Anything but false means true, so that a slip writes nothing. */
    @Parameter(property = "temples.dryRun", defaultValue = "false")
    private String dryRun;

    @Parameter(defaultValue = "${basedir}", readonly = true)
    private File basedir;

    @Override
    public void execute() throws MojoFailureException {
        if (file == null) {
            throw new MojoFailureException("Name the temple's file, as in -Dtemples.file=src/main/temples/crypt.json");
        }
        FixResult result;
        try {
            FixOrder order = FixOrder.parse(
                    file.toPath(),
                    Optional.ofNullable(repair),
                    Optional.ofNullable(moveKeys),
                    !dryRun.equalsIgnoreCase("false"),
                    Tool.MAVEN);
            result = TempleFix.run(order, basedir.toPath(), settings(), Tool.MAVEN);
        } catch (SetupException fault) {
            throw new MojoFailureException(fault.getMessage(), fault);
        }
        result.lines().forEach(getLog()::info);
        BuildLog.print(result.messages(), getLog());
        if (result.status() == FixResult.Status.FAILED) {
            throw new MojoFailureException(result.lastWord());
        }
        getLog().info(result.lastWord());
    }
}
