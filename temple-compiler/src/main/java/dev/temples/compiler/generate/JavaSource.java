package dev.temples.compiler.generate;

/**
 * One generated file.
 *
 * @param className the qualified name of its class
 * @param text its content, which is ASCII with Unix line ends
 */
public record JavaSource(String className, String text) {
    /** Where it goes under a source root, with forward slashes. */
    public String path() {
        return className.replace('.', '/') + ".java";
    }
}
