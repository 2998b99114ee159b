package dev.temples.compiler.read.map;

import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.Faults.Culprit;
import dev.temples.compiler.read.map.Targets.Miss;
import dev.temples.compiler.read.map.Targets.Target;
import dev.temples.compiler.read.map.editor.value.FieldValue;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.legend.Destination;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Points each warp at one object. A place becomes an ignored object, and a warp that leads nowhere is ignored itself. */
final class Warps {
    private final Targets targets;
    private final Placing placing;
    private final Faults faults;
    private final Map<String, Map<String, MapObject>> landings = new HashMap<>();

    private Warps(Targets targets, Placing placing, Faults faults) {
        this.targets = targets;
        this.placing = placing;
        this.faults = faults;
    }

    /** The levels, in which each warp's {@link Meaning#to} is one reference to an object that is there. */
    static List<MatchedLevel> aim(
            List<MatchedLevel> levels, Targets targets, Placing placing, Meaning ignored, Faults faults) {
        Warps warps = new Warps(targets, placing, faults);
        List<MatchedLevel> aimed = new ArrayList<>();
        for (MatchedLevel level : levels) {
            aimed.add(warps.aim(level));
        }
        for (int i = 0; i < aimed.size(); i++) {
            Map<String, MapObject> places = warps.landings.get(aimed.get(i).name());
            if (places != null) {
                aimed.set(
                        i,
                        aimed.get(i).plus(List.copyOf(places.values()), Collections.nCopies(places.size(), ignored)));
            }
        }
        return aimed;
    }

    private MatchedLevel aim(MatchedLevel level) {
        List<MatchedLevel.Tiles> layers = new ArrayList<>();
        for (MatchedLevel.Tiles layer : level.layers()) {
            List<Meaning> palette = new ArrayList<>(layer.palette());
            for (int i = 0; i < palette.size(); i++) {
                int kind = i;
                if (palette.get(i).role == Role.WARP) {
                    Supplier<String> subject = () -> new TileCensus(layer.tiles(), level.name()).describe(kind);
                    Location location = layer.tiles().layer().location();
                    palette.set(
                            i, aim(level, palette.get(i), new Culprit(location, subject, palette.get(i).rule, "", "")));
                }
            }
            layers.add(new MatchedLevel.Tiles(layer.tiles(), palette));
        }
        List<Meaning> objects = new ArrayList<>(level.objects());
        for (int i = 0; i < objects.size(); i++) {
            if (objects.get(i).role == Role.WARP) {
                MapObject object = level.level().objects().get(i);
                Supplier<String> subject = new Target(level, object)::describe;
                objects.set(
                        i,
                        aim(
                                level,
                                objects.get(i),
                                new Culprit(
                                        object.location(), subject, objects.get(i).rule, level.name(), object.id())));
            }
        }
        return new MatchedLevel(level.level(), level.name(), layers, objects);
    }

    private Meaning aim(MatchedLevel level, Meaning warp, Culprit culprit) {
        List<Miss> misses = new ArrayList<>();
        Map<String, Target> found = new LinkedHashMap<>();
        for (Target target : find(level, warp, culprit.location(), misses)) {
            found.put(target.object().key(), target);
        }
        if (misses.isEmpty() && found.size() == 1) {
            Meaning aimed = warp.copy();
            aimed.to =
                    List.of(new FieldValue.Reference(found.keySet().iterator().next(), ""));
            return aimed;
        }
        if (misses.isEmpty()) {
            misses.add(
                    found.isEmpty()
                            ? new Miss(
                                    "nowhere",
                                    () -> "is a warp that leads nowhere; give it a target in the editor",
                                    true)
                            : new Miss(
                                    "several",
                                    () -> "is a warp with " + found.size() + " targets, "
                                            + References.listed(List.copyOf(found.values()), Target::describe)
                                            + "; \"to\" must fit one object, so give it more selectors, such as \"class\" or \"id\"",
                                    false));
        }
        for (Miss miss : misses) {
            if (miss.isMissing() && warp.mayDangle) {
                faults.breaks(
                        Rule.DANGLING_WARP,
                        miss.kind(),
                        culprit,
                        () -> miss.complaint().get().replaceFirst("; (?!did you mean).*", ""),
                        "The proof leaves it out.");
            } else if (miss.isMissing()) {
                faults.add(
                        culprit,
                        "to" + miss.kind(),
                        miss.complaint(),
                        "If the game leaves such a warp unused, add \"mayDangle\": true to its rule.");
            } else {
                faults.add(culprit, "to" + miss.kind(), miss.complaint());
            }
        }
        return new Meaning(warp.rule, Role.IGNORE);
    }

    private List<Target> find(MatchedLevel level, Meaning warp, Location location, List<Miss> misses) {
        if (warp.destination.isPresent()) {
            List<Target> found = targets.find(level, warp.destination.get(), placing, location, misses);
            for (Target target : warp.destination.get() instanceof Destination.Place ? found : List.<Target>of()) {
                landings.computeIfAbsent(target.level().name(), none -> new LinkedHashMap<>())
                        .putIfAbsent(target.object().key(), target.object());
            }
            return found;
        }
        List<Target> found = new ArrayList<>();
        for (FieldValue to : warp.to) {
            found.addAll(targets.find(level, "to", to, misses));
        }
        return found;
    }
}
