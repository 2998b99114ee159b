package dev.temples.compiler.json;

/** The names of temples' and plans' files, which end in {@code .json} or {@code .jsonc} in any letter case. */
public final class JsonNames {
    private static final String JSON = ".json";
    private static final String JSONC = ".jsonc";
    private static final String PLAN = ".plan";

    private JsonNames() {}

    /** Whether the name has either ending, as a plan's does too. */
    public static boolean isJson(String name) {
        return endsWith(name, JSON) || endsWith(name, JSONC);
    }

    /** Whether it is a plan's name. */
    public static boolean isPlan(String name) {
        return isJson(name) && endsWith(withoutEnding(name), PLAN);
    }

    /** Whether it is the name of rules that a legend includes. */
    public static boolean isIncluded(String name) {
        return isJson(name) && endsWith(withoutEnding(name), ".legend");
    }

    /** The name without {@code .json} or {@code .jsonc}; unchanged if it has another ending. */
    public static String withoutEnding(String name) {
        return isJson(name) ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    /** What a temple's name and its plan's have in common. */
    public static String stem(String name) {
        String bare = withoutEnding(name);
        return isPlan(name) ? bare.substring(0, bare.length() - PLAN.length()) : bare;
    }

    /** The usual name of the plan of the temple in this file, which has the temple's own ending. */
    public static String planOf(String name) {
        return stem(name) + PLAN + (endsWith(name, JSONC) ? JSONC : JSON);
    }

    private static boolean endsWith(String name, String suffix) {
        return name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length());
    }
}
