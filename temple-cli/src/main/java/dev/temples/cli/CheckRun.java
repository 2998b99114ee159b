package dev.temples.cli;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Request;
import dev.temples.compiler.Sarif;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.TempleCompiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

/** What {@code check} and {@code generate} share: one compilation, its output and its status. */
final class CheckRun {
    private enum Format {
        TEXT,
        JSON,
        SARIF
    }

    private final TempleOptions temples = new TempleOptions();
    private final Option format = Option.text("format", "FORMAT", "What to print: text (the default), json or sarif.");

    void declare(CommandSpec spec) {
        format.addTo(spec);
        temples.declare(spec);
    }

    /** With a package and a source root, it also writes the Java, unless the check fails. */
    ExitStatus run(Terminal terminal, Optional<String> packageName, Optional<Path> sourceRoot)
            throws SetupException, IOException {
        Format chosen = format();
        Request request = temples.request(packageName);
        temples.warnOfIdleIncludes(terminal);
        TextLog log = new TextLog(terminal);
        List<String> written = new ArrayList<>();
        Compilation compilation;
        try (Progress progress = Progress.of(terminal, request)) {
            compilation = TempleCompiler.compile(request, progress);
            if (chosen == Format.TEXT) {
                log.temples(compilation.messages(), compilation);
            }
            Optional<Path> reports = temples.reportDirectory();
            if (reports.isPresent()) {
                written.add("Report: "
                        + request.name(compilation.writeReports(reports.get().toAbsolutePath())));
            }
            if (sourceRoot.isPresent() && !compilation.failed()) {
                compilation.writeSources(sourceRoot.get().toAbsolutePath());
                written.add("Java: " + request.name(sourceRoot.get()));
            }
        }
        written.add(log.lastWord(compilation));
        if (chosen == Format.TEXT) {
            terminal.line(String.join(System.lineSeparator(), written));
        } else {
            printDocument(chosen, compilation, terminal);
            terminal.aside(String.join(System.lineSeparator(), written));
        }
        return status(compilation);
    }

    private Format format() throws SetupException {
        String typed = format.text().orElse("text");
        try {
            return Format.valueOf(typed.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException unknown) {
            throw new SetupException(format.name() + " must be text, json or sarif, not \"" + typed + "\".");
        }
    }

    private static void printDocument(Format format, Compilation compilation, Terminal terminal) throws IOException {
        try {
            if (format == Format.JSON) {
                compilation.writeJson(terminal.bytes());
            } else {
                Sarif.write(compilation, TempleOptions.CURRENT_FOLDER, terminal.bytes());
            }
            terminal.bytes().flush();
        } catch (IOException failure) {
            throw new IOException("Cannot write the output: " + failure.getMessage() + ".", failure);
        }
    }

    /** A file that cannot be opened is among the findings, but says nothing about its temple. */
    private static ExitStatus status(Compilation compilation) {
        if (compilation.hasUnreadableFiles()) {
            return ExitStatus.CANNOT_RUN;
        }
        return compilation.failed() ? ExitStatus.FAILED : ExitStatus.PASSED;
    }
}
