package dev.temples.cli;

import dev.temples.compiler.SetupException;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

final class WatchCommand implements Command {
    private final TempleOptions temples = new TempleOptions();

    @Override
    public String description() {
        return "Checks again whenever a temple, plan, map or tileset is saved, until Ctrl+C.";
    }

    @Override
    public void declare(CommandSpec spec) {
        temples.declare(spec);
    }

    @Override
    public ExitStatus run(Terminal terminal) throws SetupException, IOException, InterruptedException {
        // Bad usage ends it now. Whatever goes wrong later, the next save may mend.
        temples.settings.settings();
        temples.find(Optional.empty());
        temples.warnOfIdleIncludes(terminal);
        Watcher watcher = new Watcher(temples, terminal);
        while (true) {
            watcher.checkWhatChanged();
            watcher.awaitChange();
        }
    }
}
