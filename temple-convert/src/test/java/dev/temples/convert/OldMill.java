package dev.temples.convert;

import java.io.IOException;
import java.nio.file.Path;

/** Conversion files for the made-up dungeon in the sample tables. */
final class OldMill {
    static final String LEDGE = place("Mill Ledge", "0x22", "north-west");

    private OldMill() {}

    static Workshop in(Path folder) throws IOException {
        Workshop workshop = new Workshop(folder, "tables");
        workshop.ask("mill", with(LEDGE));
        return workshop;
    }

    static String with(String... overrides) {
        return "{`alttp`: `Old Mill`,\n`overrides`: [" + String.join(",\n", overrides) + "]}";
    }

    static String place(String area, String supertile, String screen) {
        return "{`place`: `%s`, `supertile`: `%s`, `screens`: [`%s`], `reason`: `a test`}"
                .formatted(area, supertile, screen);
    }
}
