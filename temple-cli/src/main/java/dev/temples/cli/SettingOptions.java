package dev.temples.cli;

import dev.temples.compiler.SettingKey;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.Tool;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** An option for each {@link SettingKey}. */
final class SettingOptions {
    private final Map<SettingKey, Option> options = new EnumMap<>(SettingKey.class);

    /** Kept, so that each request of a watch has the very same settings, and they need not be compared. */
    private @Nullable Settings parsed;

    void declare(CommandSpec spec) {
        for (SettingKey setting : SettingKey.values()) {
            Option option = optionFor(setting);
            option.addTo(spec);
            options.put(setting, option);
        }
    }

    Settings settings() throws SetupException {
        if (parsed == null) {
            parsed = parse();
        }
        return parsed;
    }

    private Settings parse() throws SetupException {
        Map<SettingKey, String> typed = new EnumMap<>(SettingKey.class);
        for (Map.Entry<SettingKey, Option> option : options.entrySet()) {
            Optional<String> text = option.getValue().text();
            if (text.isPresent()) {
                typed.put(option.getKey(), text.get());
            }
        }
        return Settings.parse(typed, Tool.COMMAND_LINE);
    }

    private static Option optionFor(SettingKey setting) {
        String key = setting.key();
        return switch (setting) {
            case SEARCH_BUDGET ->
                Option.text(key, "STEPS", "The solver's steps for one temple before its verdict is undecided.");
            case SEVERITIES -> Option.list(key, "RULE=LEVEL,...", "Rules at another severity: error, warning or off.");
            case OWN_KEYS -> Option.list(key, "KEY,...", "The keys that are the game's own data in every file.");
            case ENGINE -> Option.text(key, "NAME", "What loads the maps, unless a legend says: libgdx or tiled.");
            case FAIL_ON_WARNING -> Option.flag(key, "Counts a warning as an error.");
            case FAIL_ON_ERROR -> Option.flag(key, "With =false, an error is printed and does not fail.");
        };
    }
}
