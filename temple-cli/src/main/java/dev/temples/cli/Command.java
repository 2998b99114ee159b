package dev.temples.cli;

import dev.temples.compiler.SetupException;
import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/** One of the words that may follow {@code temples}. */
interface Command {
    /** A sentence for the help. */
    String description();

    /** Adds its options, which hold their values once the arguments are parsed. */
    void declare(CommandSpec spec);

    ExitStatus run(Terminal terminal) throws SetupException, IOException, InterruptedException;
}
