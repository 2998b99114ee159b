package dev.temples.compiler.repair;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.LayoutReader;
import dev.temples.compiler.read.fields.Heading;
import dev.temples.compiler.source.SourcedTemple;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Makes tweaks in a layout's JSON and reads that again, so that what is solved is what the author is told to type. */
final class LayoutBench extends GridBench {
    private static final int STEPS_A_BYTE = 10;

    private final JsonValue root;
    private final int size;

    LayoutBench(byte[] file, SourcedTemple source) {
        super(source);
        root = JsonFile.parse(source.location().file(), file, new Diagnostics()).orElseThrow();
        size = file.length;
    }

    @Override
    public long overhead() {
        return (long) STEPS_A_BYTE * size;
    }

    @Override
    public Optional<Draft> draft(List<Tweak> tweaks) {
        LayoutCopy copy = new LayoutCopy(root, source);
        return Phrases.made(tweaks, new LayoutTweaker(copy, source.temple())::make)
                .map(summary -> new Draft(
                        summary,
                        copy.instructions(),
                        Optional.empty(),
                        copy::edits,
                        () -> marks(tweaks),
                        () -> read(copy.text())))
                .filter(draft -> !draft.edits().isEmpty());
    }

    private Optional<SourcedTemple> read(String layout) {
        Diagnostics problems = new Diagnostics();
        return JsonFile.parse(source.location().file(), layout.getBytes(StandardCharsets.UTF_8), problems)
                .flatMap(top -> LayoutReader.read(
                        top, new Heading(source.temple().id(), top.peek("id").keyLocation(), problems, 0)));
    }
}
