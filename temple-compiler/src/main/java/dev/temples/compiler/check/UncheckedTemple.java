package dev.temples.compiler.check;

import dev.temples.compiler.dungeon.Dungeon;
import dev.temples.compiler.plan.Plan;
import dev.temples.compiler.read.map.MapDrawing;
import dev.temples.compiler.source.SourcedTemple;
import java.util.Optional;

/**
 * A finished temple, ready to be checked.
 *
 * @param source the temple
 * @param plan its plan, which holds its waivers
 * @param input its file, in whose terms repairs are given
 * @param dungeon the dungeon in that file, before the plan's edits
 * @param drawing the editor's map that the file names
 */
public record UncheckedTemple(
        SourcedTemple source, Plan plan, InputFile input, Optional<Dungeon> dungeon, Optional<MapDrawing> drawing) {}
