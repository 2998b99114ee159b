package dev.temples.gradle;

import dev.temples.compiler.Message;
import dev.temples.compiler.Request;
import dev.temples.compiler.SettingKey;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gradle.api.GradleException;

/** A project's settings in the compiler's terms. */
record Build(Work.Parameters parameters) {
    void run(Work<?> work) {
        try {
            work.run(this);
        } catch (RuntimeException failure) {
            throw failure;
        } catch (Exception fault) {
            throw new GradleException(
                    fault instanceof SetupException ? String.valueOf(fault.getMessage()) : fault.toString());
        }
    }

    Path root() {
        return Work.path(parameters.getRootDirectory());
    }

    Path sources() {
        return Work.path(parameters.getSourceDirectory());
    }

    Optional<String> text(String key) {
        return Optional.ofNullable(parameters.getSettings().get().get(key));
    }

    List<String> list(String key) {
        return Stream.of(text(key).orElse("").split(Work.SEPARATOR, -1))
                .filter(entry -> !entry.isBlank())
                .toList();
    }

    Settings settings() throws SetupException {
        Map<SettingKey, String> typed = new EnumMap<>(SettingKey.class);
        for (SettingKey setting : SettingKey.values()) {
            text(setting.key()).ifPresent(text -> typed.put(setting, text.replace(Work.SEPARATOR, ",")));
        }
        return Settings.parse(typed, Tool.GRADLE);
    }

    /** No build may pass by finding no temple. */
    Request request(Settings settings, Optional<String> packageName, Optional<Path> reports) throws SetupException {
        String cures = " \"gradle initTemples\" writes a first temple, and with --map drafts a map's legend.";
        SourceFolder folder;
        try {
            folder = SourceFolder.scan(sources(), reports);
        } catch (SetupException unlisted) {
            throw Files.exists(sources())
                    ? unlisted
                    : new SetupException("There is no temple: " + unlisted.getMessage() + cures);
        }
        Request.Group temples = new Request.Group(folder.select(list("includes"), list("excludes")), packageName);
        if (temples.files().isEmpty()) {
            boolean filtered = !list("includes").isEmpty() || !list("excludes").isEmpty();
            throw new SetupException("There is no temple (.json or .jsonc) in " + sources()
                    + (filtered ? " that the patterns let in." : "." + cures));
        }
        return new Request(root(), List.of(temples), settings, Tool.GRADLE);
    }

    void print(List<Message> messages) {
        for (Message message : messages) {
            switch (message.kind()) {
                case PASSED, FAILED -> Work.LOG.lifecycle("{}", message);
                case WARNING -> Work.LOG.warn("warning: {}", message);
                case ERROR -> Work.LOG.error("error: {}", message);
            }
        }
    }
}
