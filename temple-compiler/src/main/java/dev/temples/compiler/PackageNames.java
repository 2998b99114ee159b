package dev.temples.compiler;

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

    /** The name as this tool's user typed it, without spaces around. One that is not legal is refused with one that is. */
    public static String checked(String typed, Tool tool) throws SetupException {
        String name = typed.strip();
        String legal = legal(name);
        if (!legal.equals(name)) {
            throw new SetupException(tool.nameOf("packageName") + ": \"" + name + "\" is not a legal package name"
                    + (legal.isEmpty() ? "" : "; try " + legal));
        }
        return name;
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
