package dev.temples.compiler.files;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern as Maven reads it, except that one which ends in a folder's bare name also covers all that is in it. */
public final class PathPattern {
    private static final String REGEX = "%regex[";
    private static final String ANT = "%ant[";

    private final Pattern regex;

    private PathPattern(Pattern regex) {
        this.regex = regex;
    }

    /**
     * Reads a pattern.
     *
     * @throws IllegalArgumentException with the reason, if it is none
     */
    public static PathPattern of(String typed) {
        String text = typed.strip();
        if (text.startsWith(REGEX)) {
            try {
                return new PathPattern(Pattern.compile(inside(text, REGEX)));
            } catch (PatternSyntaxException broken) {
                throw new IllegalArgumentException("it is no regular expression: " + broken.getDescription(), broken);
            }
        }
        if (text.startsWith("!")) {
            throw new IllegalArgumentException("\"!\" does not negate a pattern. List the pattern among the excludes,"
                    + " or write ./" + text + " for a name that starts with it");
        }
        return new PathPattern(wildcards((text.startsWith(ANT) ? inside(text, ANT) : text).replace('\\', '/')));
    }

    /** Whether it matches this relative path, written with forward slashes. */
    public boolean matches(String path) {
        return regex.matcher(path).matches();
    }

    private static String inside(String text, String opening) {
        if (!text.endsWith("]")) {
            throw new IllegalArgumentException("it has no closing \"]\". A comma ends a pattern in a list");
        }
        return text.substring(opening.length(), text.length() - 1);
    }

    private static Pattern wildcards(String text) {
        StringBuilder regex = new StringBuilder();
        List<String> names = new ArrayList<>(List.of(text.split("/", -1)));
        names.removeAll(List.of("", "."));
        // "**" at the end stands for any number of names, none included, so "*/**" takes every file.
        boolean coversContents = text.endsWith("/");
        while (!names.isEmpty() && names.get(names.size() - 1).equals("**")) {
            names.remove(names.size() - 1);
            coversContents = true;
        }
        String last = "";
        for (String name : names) {
            regex.append(last.isEmpty() || last.equals("**") ? "" : "/");
            regex.append(
                    name.equals("**")
                            ? "(?:[^/]+/)*"
                            : Pattern.quote(name).replace("*", "\\E[^/]*\\Q").replace("?", "\\E[^/]\\Q"));
            last = name;
        }
        if (last.isEmpty()) {
            regex.append(".*");
        } else if (coversContents || !(last.contains("*") || last.contains("?"))) {
            regex.append("(?:/.*)?");
        }
        return Pattern.compile(regex.toString(), Pattern.DOTALL);
    }
}
