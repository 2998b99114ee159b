package dev.temples.gradle;

import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The block {@code temples { }}. */
public interface TemplesExtension {
    /** The folder of temples, which is searched with its subfolders. Default: {@code src/main/temples}. */
    DirectoryProperty getSourceDirectory();

    /** Patterns for the files to take. Default: all. */
    ListProperty<String> getIncludes();

    /** Patterns for the files to leave out. */
    ListProperty<String> getExcludes();

    /** The package of the generated classes. Default: the group, the project's name and {@code temples}, made legal. */
    Property<String> getPackageName();

    /** Their source root. Default: {@code build/generated/sources/temples}. */
    DirectoryProperty getOutputDirectory();

    /** Where the reports go, on failure too. Default: {@code build/reports/temples}. */
    DirectoryProperty getReportDirectory();

    /** Rules at another severity, such as {@code map=off}. */
    ListProperty<String> getSeverities();

    /** The keys that are the game's own data in every file. */
    ListProperty<String> getOwnKeys();

    /** What loads the maps, unless a legend says: libgdx or tiled. Default: libgdx if the project depends on it. */
    Property<String> getEngine();

    /** Whether a warning counts as an error. Default: false. */
    Property<Boolean> getFailOnWarning();

    /** Whether an error fails the build. Default: true. */
    Property<Boolean> getFailOnError();

    /** The solver's steps for one temple before its verdict is undecided. */
    Property<Number> getSearchBudget();

    /** Whether to check and write nothing. Default: false. */
    Property<Boolean> getSkip();
}
