package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.editor.value.LoaderQuirk;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.util.List;
import java.util.Optional;

/** Tells where libGDX would give the game another map than the one that is proved. Each breaks {@code ambiguous-map}. */
final class EngineCheck {
    private record Origin(Location at, Optional<TileKind> tile) {}

    private final ListsByKey<Origin, LoaderQuirk> untold = new ListsByKey<>();
    private final Faults faults;

    EngineCheck(Faults faults) {
        this.faults = faults;
    }

    /** Tells at once of what keeps a map from loading. */
    void add(List<LoaderQuirk> quirks) {
        for (LoaderQuirk quirk : quirks) {
            if (quirk.kind().stopsLoading()) {
                tell(quirk, "libGDX cannot load this map: it");
            } else {
                untold.add(new Origin(quirk.at(), quirk.tile()), quirk);
            }
        }
    }

    /** For what plays a part. */
    void check(Match match) {
        if (!untold.keys().isEmpty()) {
            Origin site = new Origin(match.object.location(), match.traits().tile());
            untold.get(site).forEach(quirk -> tell(quirk, match.describe()));
            untold.keys().remove(site);
        }
    }

    private void tell(LoaderQuirk quirk, String subject) {
        faults.ambiguous(
                "engine " + quirk.kind(),
                quirk.at(),
                subject + " " + quirk.kind().complaint,
                "If the game makes up for this itself, add this to the top of the temple file:",
                "\"engine\": \"tiled\",");
    }
}
