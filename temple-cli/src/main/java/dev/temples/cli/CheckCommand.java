package dev.temples.cli;

import dev.temples.compiler.SetupException;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

final class CheckCommand implements Command {
    private final CheckRun check = new CheckRun();

    @Override
    public String description() {
        return "Checks temples. It writes nothing but with --report.";
    }

    @Override
    public void declare(CommandSpec spec) {
        check.declare(spec);
    }

    @Override
    public ExitStatus run(Terminal terminal) throws SetupException, IOException {
        return check.run(terminal, Optional.empty(), Optional.empty());
    }
}
