package dev.temples.compiler.json;

/** The names of temples' and plans' files, whose endings may be in any letter case. */
public final class JsonNames {
    private static final String JSON = ".json";
    private static final String PLAN = ".plan.json";

    private JsonNames() {}

    /** Whether the name ends in {@code .json}, as a plan's does too. */
    public static boolean isJson(String name) {
        return endsWith(name, JSON);
    }

    /** Whether it is a plan's name. */
    public static boolean isPlan(String name) {
        return endsWith(name, PLAN);
    }

    /** The name without {@code .json}; unchanged if it has another ending. */
    public static String withoutEnding(String name) {
        return isJson(name) ? name.substring(0, name.length() - JSON.length()) : name;
    }

    /** What a temple's name and its plan's have in common. */
    public static String stem(String name) {
        return isPlan(name) ? name.substring(0, name.length() - PLAN.length()) : withoutEnding(name);
    }

    /** The name of the plan of the temple in this file. */
    public static String planOf(String name) {
        return stem(name) + PLAN;
    }

    private static boolean endsWith(String name, String suffix) {
        return name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length());
    }
}
