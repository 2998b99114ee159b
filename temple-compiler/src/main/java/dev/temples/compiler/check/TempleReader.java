package dev.temples.compiler.check;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.dress.Dresser;
import dev.temples.compiler.plan.Plan;
import dev.temples.compiler.plan.PlanReader;
import dev.temples.compiler.read.TempleFile;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.source.SourcedTemple;
import java.util.Optional;

/** Reads a temple's file and its plan, and dresses the temple if it needs it. */
public final class TempleReader {
    /** The temple's id, as far as it could be read, and the temple, unless its files have a fault that hides it. */
    public record Result(String id, Optional<UncheckedTemple> temple) {}

    private TempleReader() {}

    /** Notes every fault that it finds. */
    public static Result read(InputFile input, Optional<InputFile> planInput, MapFiles maps, Diagnostics problems) {
        TempleFile file = TempleFile.read(input.shown, input.bytes, maps, problems);
        boolean mayBeDungeon = file.kind().orElse(SourcedTemple.Kind.DUNGEON) == SourcedTemple.Kind.DUNGEON;
        Optional<Plan> plan = planInput.isPresent()
                ? PlanReader.read(planInput.get().shown, planInput.get().bytes, mayBeDungeon, problems)
                : Optional.of(Plan.NONE);

        // A layout is the same temple whatever its plan says, so a faulty plan does not hide its findings.
        Optional<SourcedTemple> temple = file.dungeon().isPresent() && plan.isPresent()
                ? Dresser.dress(file.dungeon().get(), plan.get(), problems)
                : file.temple();
        if (temple.isPresent() && plan.isPresent()) {
            temple = Optional.of(plan.get().addPropertiesTo(temple.get()));
        }
        return new Result(
                file.id(),
                temple.isPresent()
                        ? Optional.of(new UncheckedTemple(
                                temple.get(), plan.orElse(Plan.NONE), input, file.dungeon(), file.drawing()))
                        : Optional.empty());
    }
}
