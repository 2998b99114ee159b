package dev.temples.cli;

import dev.temples.compiler.Sarif;
import dev.temples.compiler.SetupException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of {@code temples.jar}. */
public final class Main {
    private final Terminal terminal = new Terminal();
    private final Map<String, Command> commands = new LinkedHashMap<>();

    private Main() {
        commands.put("check", new CheckCommand());
        commands.put("generate", new GenerateCommand());
        commands.put("watch", new WatchCommand());
        commands.put("fix", new FixCommand());
        commands.put("init", new InitCommand());
    }

    /** Runs one command, and exits with its status. */
    public static void main(String[] args) {
        // picocli would load the classes of every type that it can convert to.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time).*");
        System.setProperty("picocli.disable.closures", "true");
        Main main = new Main();
        if (args.length > 0 && args[0].equals("help")) {
            args[0] = "--help";
        }
        ExitStatus status = main.runGuarded(args);
        main.terminal.flush();
        System.exit(status.code);
    }

    private ExitStatus runGuarded(String[] args) {
        try {
            return run(parser().parseArgs(args));
        } catch (ParameterException misuse) {
            complain(args, misuse.getMessage() + suggestion(misuse));
            terminal.aside("See \"" + misuse.getCommandLine().getCommandSpec().qualifiedName() + " --help\".");
        } catch (SetupException | IOException fault) {
            complain(args, String.valueOf(fault.getMessage()));
        } catch (InvalidPathException unspellable) {
            complain(
                    args,
                    unspellable.getInput() + " is no path on this system. If it has letters outside ASCII,"
                            + " use a UTF-8 locale, such as LC_ALL=C.UTF-8, or name the folder above it.");
        } catch (OutOfMemoryError exhausted) {
            complain(args, "Java ran out of memory. Give it more, as in java -Xmx2g -jar temples.jar");
        } catch (InterruptedException | RuntimeException | LinkageError | StackOverflowError bug) {
            complain(args, "Stopped by a bug in Temples: " + bug);
        }
        return ExitStatus.CANNOT_RUN;
    }

    /** A job that uploads SARIF needs a document whatever happens, also when the arguments could not be parsed. */
    private void complain(String[] args, String message) {
        terminal.aside("temples: " + message.replaceAll("[\\p{Cc}&&[^\\n]]", " "));
        if (String.join("\n", args).matches("(?is)(.*\\n)?--format[=\\n]sarif(\\n.*)?")) {
            try {
                Sarif.writeFailure(message, terminal.bytes());
            } catch (IOException outputIsShut) {
                // Standard error and the exit status have told of the failure.
            }
        }
    }

    private ExitStatus run(ParseResult parsed) throws SetupException, IOException, InterruptedException {
        ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (parsed.isVersionHelpRequested()) {
            String version = Main.class.getPackage().getImplementationVersion();
            terminal.line("temples " + Objects.requireNonNullElse(version, "(not from its jar)"));
            return ExitStatus.PASSED;
        } else if (parsed.isUsageHelpRequested() || last.isUsageHelpRequested()) {
            terminal.line(usage(last));
            return ExitStatus.PASSED;
        } else if (!parsed.hasSubcommand()) {
            terminal.aside(usage(parsed));
            return ExitStatus.CANNOT_RUN;
        }
        return Objects.requireNonNull(commands.get(last.commandSpec().name())).run(terminal);
    }

    /** Built in code: reading annotations by reflection would cost every run a tenth of a second. */
    private CommandLine parser() {
        CommandSpec top =
                described("Proves that no play of a dungeon can get stuck.").name("temples");
        top.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Prints the version.")
                .build());
        top.usageMessage()
                .footer(
                        "%nExit status: 0 for a pass, 1 for findings that fail, 2 for bad usage or a path that cannot be"
                                + " read or written.");
        for (Map.Entry<String, Command> command : commands.entrySet()) {
            CommandSpec spec = described(command.getValue().description());
            command.getValue().declare(spec);
            top.addSubcommand(command.getKey(), spec);
        }
        // A path may start with @.
        return new CommandLine(top).setExpandAtFiles(false);
    }

    private static CommandSpec described(String description) {
        CommandSpec spec = CommandSpec.create().interpolateVariables(false);
        spec.usageMessage()
                .description(description)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100)
                .longOptionsMaxWidth(30);
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Prints this help.")
                .build());
    }

    private String usage(ParseResult command) {
        return command.commandSpec()
                .commandLine()
                .getUsageMessage(terminal.hasColour() ? Ansi.ON : Ansi.OFF)
                .stripTrailing();
    }

    private static String suggestion(ParameterException misuse) {
        return misuse instanceof UnmatchedArgumentException unmatched
                        && !unmatched.getSuggestions().isEmpty()
                ? ". Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?"
                : "";
    }
}
