package dev.temples.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Patterns as Maven writes them. One that matches a folder matches everything in it. */
final class PathPatterns {
    private final List<Pattern> patterns = new ArrayList<>();

    PathPatterns(List<String> texts) {
        for (String text : texts) {
            if (!text.isBlank()) {
                patterns.add(compile(text.strip().replace('\\', '/')));
            }
        }
    }

    boolean isEmpty() {
        return patterns.isEmpty();
    }

    /** Whether any pattern matches this relative path, written with forward slashes. */
    boolean match(String path) {
        for (Pattern pattern : patterns) {
            if (pattern.matcher(path + "/").lookingAt()) {
                return true;
            }
        }
        return false;
    }

    private static Pattern compile(String text) {
        StringBuilder regex = new StringBuilder();
        for (String name : text.split("/", -1)) {
            if (name.equals("**")) {
                regex.append("(?:[^/]+/)*");
            } else if (!name.isEmpty() && !name.equals(".")) {
                regex.append(Pattern.quote(name).replace("*", "\\E[^/]*\\Q").replace("?", "\\E[^/]\\Q"));
                regex.append('/');
            }
        }
        return Pattern.compile(regex.toString());
    }
}
