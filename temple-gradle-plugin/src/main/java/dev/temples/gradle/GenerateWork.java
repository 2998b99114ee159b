package dev.temples.gradle;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.PackageNames;
import dev.temples.compiler.Request;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.TempleCompiler;
import dev.temples.compiler.Tool;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.gradle.api.GradleException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.Property;

abstract class GenerateWork extends Work<GenerateWork.Own> {
    interface Own extends Parameters {
        Property<String> getDefaultPackage();

        DirectoryProperty getOutputDirectory();

        DirectoryProperty getReportDirectory();

        DirectoryProperty getBuildDirectory();
    }

    @Inject
    public GenerateWork() {}

    @Override
    void run(Build build) throws Exception {
        Own own = getParameters();
        boolean writesJava = own.getOutputDirectory().isPresent();
        String packageName = PackageNames.checked(
                build.text("packageName")
                        .orElse(PackageNames.defaultFor(own.getDefaultPackage().get(), "")),
                Tool.GRADLE);
        Path reports = path(own.getReportDirectory());
        Request request = build.request(
                build.settings(), Optional.of(packageName).filter(name -> writesJava), Optional.of(reports));
        SourceFolder.idleIncludes(List.of(build.sources()), build.list("includes"))
                .forEach(LOG::warn);

        Compilation compilation = TempleCompiler.compile(request);
        build.print(compilation.messages());
        compilation.ownKeysHint().ifPresent(LOG::warn);
        String report = "Report: " + compilation.writeReports(reports).toUri();
        if (compilation.failed()) {
            throw new GradleException(compilation.faultSummary() + " " + report);
        }
        LOG.lifecycle(report);
        if (writesJava && path(own.getOutputDirectory()).startsWith(path(own.getBuildDirectory()))) {
            compilation.replaceSources(path(own.getOutputDirectory()));
        } else if (writesJava) {
            compilation.writeSources(path(own.getOutputDirectory()));
        }
        if (compilation.hasFaults()) {
            LOG.error(compilation.faultSummary());
        }
    }
}
