package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.write.LayoutWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that is drawn of one temple: its section of the page, and its own files. */
final class TempleDrawing {
    private final byte[] section;
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    private TempleDrawing(TempleReport report, boolean compressed) {
        RoomIndex index = new RoomIndex(report.temple());
        List<FloorMap> maps = FloorMap.of(report.checked(), index);
        section = TempleSection.of(report, index, maps, compressed).getBytes(UTF_8);
        add(report.layoutFile(), LayoutWriter.write(report.checked().source()));
        for (int floor = 0; floor < maps.size(); floor++) {
            add(report.mapFiles().get(floor), MapFile.of(report.temple(), maps.get(floor)));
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
