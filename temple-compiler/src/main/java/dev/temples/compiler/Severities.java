package dev.temples.compiler;

import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The severity of each rule in one project. */
public final class Severities {
    /** Each rule at its own severity. */
    public static final Severities DEFAULT = new Severities(Map.of());

    private final Map<Rule, Optional<Severity>> changed;

    private Severities(Map<Rule, Optional<Severity>> changed) {
        this.changed = changed;
    }

    /** Reads entries such as {@code map=off} and {@code pointless-lock=error}. A later entry wins. */
    public static Severities parse(List<String> entries) throws SetupException {
        return parse(entries, Tool.MAVEN);
    }

    static Severities parse(List<String> entries, Tool tool) throws SetupException {
        Map<Rule, Optional<Severity>> changed = new EnumMap<>(Rule.class);
        for (String entry : entries) {
            if (entry.isBlank()) {
                continue;
            }
            String text = entry.strip().toLowerCase(Locale.ROOT).replace('_', '-');
            int equals = text.indexOf('=');
            String subject = SettingKey.SEVERITIES.nameIn(tool) + " has \"" + entry.strip() + "\"";
            if (equals < 0) {
                throw refusal(
                        subject, "write rule=severity, with commas between entries: map=off, pointless-lock=error");
            }
            changed.put(
                    rule(text.substring(0, equals).strip(), subject),
                    severity(text.substring(equals + 1).strip(), subject));
        }
        return new Severities(changed);
    }

    /** The rules that the project has changed. An empty severity turns its rule off. */
    Map<Rule, Optional<Severity>> changed() {
        return changed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Severities that && changed.equals(that.changed);
    }

    @Override
    public int hashCode() {
        return changed.hashCode();
    }

    private static Rule rule(String id, String subject) throws SetupException {
        Optional<Rule> rule = Rule.withId(id);
        if (rule.isEmpty()) {
            String known = Stream.of(Rule.values())
                    .filter(other -> !other.isVerdict())
                    .map(Rule::keyword)
                    .collect(Collectors.joining(", "));
            throw refusal(subject, "there is no such rule. The rules are " + known);
        }
        if (rule.get().isVerdict()) {
            throw refusal(subject, id + " is a verdict (R2), and is always an error");
        }
        return rule.get();
    }

    private static Optional<Severity> severity(String word, String subject) throws SetupException {
        return switch (word) {
            case "error" -> Optional.of(Severity.ERROR);
            case "warning" -> Optional.of(Severity.WARNING);
            case "off" -> Optional.empty();
            default -> throw refusal(subject, "a severity is error, warning or off");
        };
    }

    private static SetupException refusal(String subject, String cause) {
        return new SetupException(subject + ": " + cause + ".");
    }
}
