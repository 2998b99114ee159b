package dev.temples.maven;

import dev.temples.convert.ConvertRequest;
import dev.temples.convert.ConvertResult;
import dev.temples.convert.Converted;
import dev.temples.convert.Converter;
import dev.temples.convert.recipe.Game;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Converts classic dungeons from checkouts of their public sources, and writes them among the temples. */
@Mojo(name = "convert", requiresProject = false, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class ConvertMojo extends AbstractMojo {
    /** A checkout of aerinon/ALttPDoorRandomizer, for the dungeons of A Link to the Past. */
    @Parameter(property = "temples.alttp")
    private @Nullable File alttp;

    /** A checkout of TheVGLC/TheVGLC, for the levels of The Legend of Zelda. */
    @Parameter(property = "temples.vglc")
    private @Nullable File vglc;

    /** The folder of conversion files. Each names a dungeon and holds its overrides, and is named after its temple. */
    @Parameter(property = "temples.conversionDirectory", defaultValue = "src/main/conversions")
    private File conversionDirectory;

    /** The folder of temples, where the converted files go. */
    @Parameter(property = "temples.sourceDirectory", defaultValue = "src/main/temples")
    private File sourceDirectory;

    /** The ids of the temples to convert. Default: all. */
    @Parameter(property = "temples.only")
    private List<String> only = List.of();

    /** Whether to read a checkout of another version or commit than the converter was written for. */
    @Parameter(property = "temples.anyVersion", defaultValue = "false")
    private boolean anyVersion;

    /** Whether to replace a dungeon that was written or changed by hand. */
    @Parameter(property = "temples.force", defaultValue = "false")
    private boolean force;

    @Parameter(defaultValue = "${basedir}", readonly = true)
    private File basedir;

    @Override
    public void execute() throws MojoFailureException {
        try {
            ConvertResult result = Converter.convert(request());
            result.problems().stream().map(Object::toString).forEach(getLog()::error);
            if (!result.problems().isEmpty()) {
                throw new MojoFailureException("The conversion stopped, and no file was changed.");
            }
            result.skipped().forEach(getLog()::warn);
            for (Converted dungeon : result.dungeons()) {
                getLog().info(dungeon.id() + ": " + dungeon.summary());
                if (dungeon.write()) {
                    getLog().info("  wrote " + dungeon.file());
                }
            }
        } catch (IOException e) {
            throw new MojoFailureException(e.getMessage(), e);
        }
    }

    private ConvertRequest request() {
        Map<Game, Path> checkouts = new EnumMap<>(Game.class);
        if (alttp != null) {
            checkouts.put(Game.ALTTP, alttp.toPath());
        }
        if (vglc != null) {
            checkouts.put(Game.ZELDA, vglc.toPath());
        }
        return new ConvertRequest(
                basedir.toPath(),
                conversionDirectory.toPath(),
                sourceDirectory.toPath(),
                checkouts,
                only.stream().map(String::strip).toList(),
                anyVersion,
                force);
    }
}
