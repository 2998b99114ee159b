package dev.temples.compiler;

import java.util.Locale;

/** What runs the compiler. A message spells a setting as that tool's user types it. */
public enum Tool {
    /** The Maven plugin, whose settings are properties such as {@code temples.searchBudget}. */
    MAVEN,
    /** The annotation processor, whose options have the names of the plugin's properties. */
    PROCESSOR,
    /** The command line, whose options are such as {@code --search-budget} and {@code --report}. */
    COMMAND_LINE,
    /** The Gradle plugin, whose settings are such as {@code temples.searchBudget}, and whose tasks take options. */
    GRADLE;

    /** The setting with this key, such as {@code searchBudget}, as the user types it. */
    public String nameOf(String key) {
        return this == COMMAND_LINE || (this == GRADLE && (key.equals("repair") || key.equals("moveKeys")))
                ? "--" + key.replace("Directory", "").replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT)
                : "temples." + key;
    }

    /** What to add to a command to give this key a value. */
    String option(String key, String value) {
        String name = nameOf(key);
        String prefix = switch (this) {
            case MAVEN -> "-D";
            case PROCESSOR -> "-A";
            case GRADLE, COMMAND_LINE -> name.startsWith("--") ? "" : "-P";
        };
        return prefix + name + "=" + value;
    }

    /** Tells the user what to paste, and where, to give a setting this value. */
    String instruction(SettingKey setting, String value) {
        String key = setting.key();
        String option = option(key, value);
        return switch (this) {
            case MAVEN ->
                "put this in the plugin's <configuration>: <" + key + ">"
                        + value.replace("&", "&amp;").replace("<", "&lt;") + "</" + key + ">";
            case GRADLE ->
                "add this line to the build file: " + nameOf(key) + ".addAll(\""
                        + value.replaceAll("[\\\\\"$]", "\\\\$0").replace(",", "\", \"") + "\")";
            case PROCESSOR -> "give the compiler this option: " + option;
            case COMMAND_LINE ->
                "add this option: "
                        + (option.matches("[\\w=,.-]*") ? option : "'" + option.replace("'", "'\\''") + "'");
        };
    }
}
