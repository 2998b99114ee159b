package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.SvgFile;
import dev.temples.compiler.write.LayoutWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that is drawn of one temple: its section of the page, and its own files. */
final class TempleDrawing {
    private final byte[] section;
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    private TempleDrawing(TempleReport report, boolean compressed) {
        Pictures pictures = Pictures.of(report);
        section = TempleSection.of(report, pictures, compressed).getBytes(UTF_8);
        if (report.layoutFile().isPresent()) {
            add(report.layoutFile().get(), LayoutWriter.write(report.temple()));
        }
        List<FloorMap> maps = pictures.atlas().floors();
        for (int floor = 0; floor < maps.size(); floor++) {
            add(report.mapFiles().get(floor), SvgFile.of(report.temple(), maps.get(floor)));
        }
        if (report.graphFile().isPresent()) {
            add(
                    report.graphFile().get(),
                    SvgFile.ofLogic(report.temple(), pictures.logic().orElseThrow()));
        }
    }

    /** Draws a temple, whose maps and play the page may hold compressed. */
    static TempleDrawing of(TempleReport report, boolean compressed) {
        return new TempleDrawing(report, compressed);
    }

    private void add(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    byte[] section() {
        return section;
    }

    Map<String, byte[]> files() {
        return files;
    }

    long size() {
        long size = section.length;
        for (byte[] file : files.values()) {
            size += file.length;
        }
        return size;
    }
}
