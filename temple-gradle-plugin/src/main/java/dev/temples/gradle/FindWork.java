package dev.temples.gradle;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Settings;
import dev.temples.compiler.TempleCompiler;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.gradle.api.file.RegularFileProperty;

abstract class FindWork extends Work<FindWork.Own> {
    interface Own extends Parameters {
        RegularFileProperty getFound();

        RegularFileProperty getConsulted();
    }

    @Inject
    public FindWork() {}

    @Override
    void run(Build build) throws Exception {
        Instant start = Instant.now();
        Settings given = build.settings();
        Settings noSearch = new Settings(1, given.severities(), false, true, given.ownKeys(), given.usesLibgdx());
        Compilation read = TempleCompiler.compile(
                build.request(noSearch, Optional.empty(), Optional.empty()).withoutRepairs());

        // What was read counts too, as it can differ for the same files: by what lies beside them, or by which are
        // temples.
        String messages = read.messages().stream()
                .map(message -> message.file().getFileName() + " " + message.text())
                .collect(Collectors.joining("\n"));
        Stamps.write(
                getParameters().getFound().get().getAsFile().toPath(),
                build.root(),
                read.inputs().stream().filter(Files::isRegularFile).toList(),
                messages,
                start);
        Stamps.write(
                getParameters().getConsulted().get().getAsFile().toPath(), build.root(), read.consulted(), "", start);
    }
}
