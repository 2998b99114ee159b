package dev.temples.compiler.repair;

import dev.temples.compiler.read.map.MapDrawing;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Area;
import dev.temples.model.Level;
import dev.temples.model.Position;
import dev.temples.model.TileMap;
import dev.temples.model.Tiles;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Makes tweaks in a copy of what was read from an editor's map, and floods that into areas again. */
final class MapBench implements Workbench {
    private static final int STEPS_A_TILE = 3;

    /** A body's positions are flooded by runs in a row, each of which costs about as much as so many tiles. */
    private static final int TILES_A_RUN = 8;

    private final MapDrawing drawing;
    private final SourcedTemple source;

    MapBench(MapDrawing drawing, SourcedTemple source) {
        this.drawing = drawing;
        this.source = source;
    }

    @Override
    public List<Tweak> ownProposals(Loss loss) {
        return List.of();
    }

    @Override
    public ToIntFunction<Position> trouble(SourcedTemple tweaked) {
        return place -> MapTiles.isPlain(tweaked.temple().areaAt(place).orElseThrow()) ? 0 : UNFIT;
    }

    @Override
    public Optional<Draft> draft(List<Tweak> tweaks) {
        MapTweaker tweaker = new MapTweaker(source);
        return Phrases.made(tweaks, tweaker::make)
                .map(summary -> new Draft(
                        summary,
                        List.of(),
                        Optional.empty(),
                        List::of,
                        () -> List.copyOf(tweaker.marks),
                        () -> drawing.edited(tweaker.edits).map(source::with)));
    }

    @Override
    public long overhead() {
        TileMap map = source.temple().map().orElseThrow();
        long tiles = 0;
        for (Level level : map.levels()) {
            tiles += (long) level.bounds().rows()
                    * (map.gait().hasBody() ? TILES_A_RUN : level.bounds().cols());
        }
        for (Area area : map.gait().hasBody() ? map.areas() : List.<Area>of()) {
            for (Tiles rectangle : area.tiles()) {
                tiles += (long) TILES_A_RUN * rectangle.rows();
            }
        }
        return STEPS_A_TILE * tiles;
    }
}
