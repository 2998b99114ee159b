package dev.temples.cli;

import dev.temples.cli.Terminal.Colour;
import dev.temples.compiler.FixOrder;
import dev.temples.compiler.FixResult;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.TempleFix;
import dev.temples.compiler.Tool;
import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

final class FixCommand implements Command {
    private final PositionalParamSpec file = PositionalParamSpec.builder()
            .type(String.class)
            .index("0")
            .arity("1")
            .required(true)
            .paramLabel("FILE")
            .description("A temple's file, or its plan.")
            .build();
    private final Option repair = Option.text("repair", "N", "Applies the repair with this number.");
    private final Option moveKeys =
            Option.list("moveKeys", "KEY,...", "Moves these keys of the game's own under \"properties\".");
    private final Option dryRun = Option.flag("dryRun", "Shows the diff, and writes nothing.");
    private final SettingOptions settings = new SettingOptions();

    @Override
    public String description() {
        return "Lists a temple's proved repairs, or applies one.";
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addPositional(file);
        repair.addTo(spec);
        moveKeys.addTo(spec);
        dryRun.addTo(spec);
        settings.declare(spec);
    }

    @Override
    public ExitStatus run(Terminal terminal) throws SetupException {
        FixOrder order = FixOrder.parse(
                Path.of(file.<String>getValue()), repair.text(), moveKeys.text(), dryRun.isTrue(), Tool.COMMAND_LINE);
        FixResult result;
        Progress progress = Progress.of(terminal, 1);
        try (progress) {
            result = TempleFix.run(order, TempleOptions.CURRENT_FOLDER, settings.settings(), Tool.COMMAND_LINE);
        }
        for (String line : result.lines()) {
            boolean isChanged = line.startsWith("+") || line.startsWith("-");
            terminal.line(isChanged ? terminal.paint(line.startsWith("+") ? Colour.GREEN : Colour.RED, line) : line);
        }
        result.messages().forEach(new TextLog(terminal)::print);
        terminal.line(result.lastWord());
        return result.status() == FixResult.Status.DONE ? ExitStatus.PASSED : ExitStatus.FAILED;
    }
}
