package dev.temples.maven;

import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.build.BuildContext;

/** Checks every temple and writes the reports, but no Java. It also runs in a folder with no POM. */
@Mojo(
        name = "check",
        defaultPhase = LifecyclePhase.VALIDATE,
        requiresProject = false,
        requiresDependencyCollection = ResolutionScope.COMPILE,
        threadSafe = true)
public final class CheckMojo extends CheckingMojo {
    @Inject
    CheckMojo(BuildContext context, org.sonatype.plexus.build.incremental.BuildContext wrapped) {
        super(new Ide(context, wrapped));
    }

    @Override
    Optional<String> javaPackage() {
        return Optional.empty();
    }
}
