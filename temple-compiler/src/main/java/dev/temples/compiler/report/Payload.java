package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Picture;
import dev.temples.model.Dungeon;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * What the page's scripts get of a temple: its pictures, and data that they show without working anything out. It is
 * written in parts, since that of 20,000 rooms is too large to be copied about.
 */
final class Payload {
    /** The page has rulers of its own, so its maps leave out most of the margin for numbers. */
    private static final int CROP = Axis.MARGIN - 8;

    private final Pictures pictures;
    private final Map<String, Integer> backdrops;
    private long size;

    Payload(Pictures pictures, Map<String, Integer> backdrops) {
        this.pictures = pictures;
        this.backdrops = backdrops;
    }

    /** Writes a template element, with this as its content or else compressed in an attribute. Returns its size uncompressed. */
    long writeTo(OutputStream page, boolean compressed) throws IOException {
        if (compressed) {
            String text = Base64.getEncoder().encodeToString(deflated(this::writeContent));
            page.write(("<template data-deflated=\"" + text + "\">").getBytes(UTF_8));
        } else {
            page.write("<template>".getBytes(UTF_8));
            writeContent(page);
        }
        page.write("</template>".getBytes(UTF_8));
        return size;
    }

    /** Compresses for speed, in the format that {@code inflated} in {@code dom.js} reads. */
    static byte[] deflated(Reports.Content content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(bytes, deflater)) {
            content.writeTo(out);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }

    private void writeContent(OutputStream out) throws IOException {
        JsonTree floors = JsonTree.list();
        for (FloorMap map : pictures.maps.floors()) {
            picture(pictures.maps.style(), map.picture(), CROP, out);
            floors.add(JsonTree.object()
                    .put("name", map.name())
                    .put("backdrop", backdrops.getOrDefault(map.name(), Backdrops.NONE))
                    .put("rows", map.rows().ruler())
                    .put("columns", map.columns().ruler()));
        }
        for (Picture logic : pictures.logic) {
            picture("logic", logic, 0, out);
        }
        List<Room> entrances = pictures.temple.rooms(RoomType.ENTRANCE);
        int start = entrances.isEmpty()
                ? 0
                : World.of(pictures.temple).number(entrances.get(0).position());
        text("<script type=\"application/json\">{\"start\": " + start, out);
        member("floors", floors, out);
        member("rooms", Cards.of(pictures), out);
        JsonTree dungeons = JsonTree.list();
        for (Dungeon dungeon : pictures.temple.mechanics().dungeons()) {
            dungeons.add(dungeon.name());
        }
        member("dungeons", dungeons, out);
        member("outOfReach", pictures.plays.isEmpty() ? pictures.spotsWithin(pictures.outOfReach) : List.of(), out);
        JsonTree plays = JsonTree.list();
        for (int play = 0; play < pictures.plays.size(); play++) {
            plays.add(Replay.of(pictures, play));
        }
        member("plays", plays, out);
        text("}</script>", out);
    }

    private void picture(String kind, Picture picture, int crop, OutputStream out) throws IOException {
        String view = crop + " " + crop + " " + (picture.width() - crop) + " " + (picture.height() - crop);
        text("<svg class=\"picture " + kind + "\" viewBox=\"" + view + "\">\n", out);
        text(picture.body(), out);
        text("</svg>", out);
    }

    private void member(String key, Object value, OutputStream out) throws IOException {
        text(", \"" + key + "\": ", out);
        // No "<" may reach a script element: "</script" would end it and "<!--" would hide its end.
        text(JsonTree.inline(value).replace("<", "\\u003c"), out);
    }

    private void text(String text, OutputStream out) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.write(bytes);
        size += bytes.length;
    }
}
