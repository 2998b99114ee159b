package dev.temples.maven;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.ModelVersion;
import dev.temples.compiler.PackageNames;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.Tool;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.build.BuildContext;
import org.jspecify.annotations.Nullable;

/** Checks every temple, writes the reports and the Java, and adds the Java to the project's sources. */
@Mojo(
        name = "generate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyCollection = ResolutionScope.COMPILE,
        threadSafe = true)
public final class GenerateMojo extends CheckingMojo {
    /** The package of the generated classes. Default: the group id, the artifact id and "temples", made legal. */
    @Parameter(property = "temples.packageName")
    private @Nullable String packageName;

    /** The source root for the generated classes. Default: target/generated-sources/temples. */
    @Parameter(property = "temples.outputDirectory")
    private @Nullable File outputDirectory;

    @Inject
    GenerateMojo(BuildContext context, org.sonatype.plexus.build.incremental.BuildContext wrapped) {
        super(new Ide(context, wrapped));
    }

    @Override
    void prepare() {
        project.addCompileSourceRoot(sourceRoot().toString());
    }

    @Override
    void skipped() {
        String[] leftOver = sourceRoot().toFile().list();
        if (leftOver == null || leftOver.length == 0) {
            super.skipped();
        } else {
            getLog().warn("Temples are not checked: temples.skip is true. The classes in " + sourceRoot()
                    + " are from an earlier build, and are compiled unchecked: they may not match the temples' files.");
        }
    }

    @Override
    String ownConfiguration() {
        return packageName + " " + outputDirectory;
    }

    @Override
    Optional<String> javaPackage() throws SetupException {
        checkModel();
        return Optional.of(
                packageName == null
                        ? PackageNames.defaultFor(project.getGroupId(), project.getArtifactId())
                        : PackageNames.checked(packageName, Tool.MAVEN));
    }

    @Override
    void finish(Compilation compilation) throws SetupException {
        // Only the lifecycle's default folder is this execution's alone. A renamed package must not linger in it.
        if (outputDirectory == null && execution.getSource() != MojoExecution.Source.CLI) {
            compilation.replaceSources(sourceRoot());
        } else {
            compilation.writeSources(sourceRoot());
        }
        ide.refresh(sourceRoot());
    }

    private Path sourceRoot() {
        return outputFolder(outputDirectory, "outputDirectory", "generated-sources/temples");
    }

    private void checkModel() throws SetupException {
        String version = ArtifactUtils.toSnapshotVersion(execution.getVersion());
        Artifact model = project.getArtifactMap().get("dev.temples:temple-model");
        if (model != null) {
            ModelVersion.requireSame("temple-maven-plugin", version, model.getBaseVersion());
            return;
        }
        String missing = "The generated classes need temple-model to compile. Add to the POM's dependencies:\n"
                + "  <dependency>\n"
                + "    <groupId>dev.temples</groupId>\n"
                + "    <artifactId>temple-model</artifactId>\n"
                + "    <version>" + version + "</version>\n"
                + "  </dependency>\n";
        // Called by name, the goal has no compiler after it that would fail.
        if (execution.getSource() != MojoExecution.Source.CLI) {
            throw new SetupException(missing);
        }
        getLog().warn(missing);
    }
}
