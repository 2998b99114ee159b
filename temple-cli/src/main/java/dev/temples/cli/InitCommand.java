package dev.temples.cli;

import dev.temples.compiler.SetupException;
import dev.temples.compiler.TempleInit;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

final class InitCommand implements Command {
    private final Option map = Option.text(
            "map",
            "PATH",
            "Drafts a legend for this Tiled or LDtk map, or a folder or pattern of maps, in place of the starter.");

    @Override
    public String description() {
        return "Writes a starter temple in the current folder. It overwrites nothing.";
    }

    @Override
    public void declare(CommandSpec spec) {
        map.addTo(spec);
    }

    @Override
    public ExitStatus run(Terminal terminal) throws SetupException {
        Path here = TempleOptions.CURRENT_FOLDER;
        Optional<String> drawn = map.text();
        if (drawn.isPresent() && drawn.get().isBlank()) {
            throw new SetupException(map.name() + " needs a path, and was given none.");
        }
        for (TempleInit.Entry entry :
                drawn.isPresent() ? TempleInit.legend(here, drawn.get()) : TempleInit.starter(here)) {
            terminal.line(new TempleInit.Entry(here.relativize(entry.file()), entry.result()).summary());
        }
        return ExitStatus.PASSED;
    }
}
