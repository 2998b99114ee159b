package dev.temples.compiler.names;

import java.util.Optional;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import javax.lang.model.SourceVersion;

/** Names the package of the generated classes. */
public final class PackageNames {
    private PackageNames() {}

    /** {@code <group id>.<artifact id>.temples}, made legal in the way that the Java Language Specification suggests. */
    public static String defaultFor(String groupId, String artifactId) {
        return legal(groupId + "." + artifactId + ".temples");
    }

    /** Why generated classes cannot live in this package, with a name that would do; empty if they can. */
    public static Optional<String> problem(String name) {
        String legal = legal(name);
        if (legal.equals(name)) {
            return Optional.empty();
        }
        return Optional.of("\"" + name + "\" is not a legal package name" + (legal.isEmpty() ? "" : "; try " + legal));
    }

    private static String legal(String name) {
        StringJoiner legal = new StringJoiner(".");
        for (StringTokenizer parts = new StringTokenizer(name, "./"); parts.hasMoreTokens(); ) {
            String part = identifier(parts.nextToken());
            // The JVM refuses to load a game's classes from java.*.
            boolean reserved = SourceVersion.isKeyword(part) || (legal.length() == 0 && part.equals("java"));
            legal.add(reserved ? part + "_" : part);
        }
        return legal.toString();
    }

    private static String identifier(String part) {
        StringBuilder identifier = new StringBuilder();
        for (int i = 0; i < part.length(); i = part.offsetByCodePoints(i, 1)) {
            int c = part.codePointAt(i);
            boolean allowed = Character.isJavaIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
            identifier.appendCodePoint(allowed ? c : '_');
        }
        return Character.isJavaIdentifierStart(identifier.codePointAt(0)) ? identifier.toString() : "_" + identifier;
    }
}
