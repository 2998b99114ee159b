package dev.temples.cli;

import dev.temples.compiler.PackageNames;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.Tool;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

final class GenerateCommand implements Command {
    private final Option packageName = Option.required("packageName", "NAME", "The package of the classes. Required.");
    private final Option output = Option.required("outputDirectory", "DIR", "The source root to write into. Required.");
    private final CheckRun check = new CheckRun();

    @Override
    public String description() {
        return "Checks temples and, if they pass, writes their Java.";
    }

    @Override
    public void declare(CommandSpec spec) {
        packageName.addTo(spec);
        output.addTo(spec);
        check.declare(spec);
    }

    @Override
    public ExitStatus run(Terminal terminal) throws SetupException, IOException {
        String name = PackageNames.checked(packageName.text().orElseThrow(), Tool.COMMAND_LINE);
        return check.run(terminal, Optional.of(name), output.path());
    }
}
