package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Picture;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Dungeon;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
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

    private final OutputStream out;
    private long size;

    private Payload(OutputStream out) {
        this.out = out;
    }

    /**
     * Writes a template element, with the payload as its content or else compressed in an attribute. Returns the size of
     * the payload.
     */
    static long write(
            CheckedTemple checked,
            Pictures pictures,
            Map<String, Integer> backdrops,
            boolean compressed,
            OutputStream page)
            throws IOException {
        long size;
        if (compressed) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (OutputStream deflating = deflating(bytes)) {
                size = new Payload(deflating).write(checked, pictures, backdrops);
            }
            page.write(("<template data-deflated=\"" + Base64.getEncoder().encodeToString(bytes.toByteArray()) + "\">")
                    .getBytes(UTF_8));
        } else {
            page.write("<template>".getBytes(UTF_8));
            size = new Payload(page).write(checked, pictures, backdrops);
        }
        page.write("</template>".getBytes(UTF_8));
        return size;
    }

    /** Compresses for speed, in the format that {@code inflated} in {@code dom.js} reads. */
    static OutputStream deflating(OutputStream out) {
        return new DeflaterOutputStream(out) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        };
    }

    private long write(CheckedTemple checked, Pictures pictures, Map<String, Integer> backdrops) throws IOException {
        Atlas atlas = pictures.atlas();
        for (FloorMap map : pictures.floors()) {
            picture(atlas.isLayout() ? "floor" : "floor level", map.picture(), CROP);
        }
        for (Picture logic : pictures.logic()) {
            picture("logic", logic, 0);
        }
        List<Room> entrances = checked.temple().rooms(RoomType.ENTRANCE);
        text("<script type=\"application/json\">{\"start\": "
                + (entrances.isEmpty() ? 0 : atlas.placeAt(entrances.get(0).position())));
        member("floors", floors(pictures.floors(), backdrops));
        member("rooms", Cards.of(checked.source(), pictures));
        member(
                "dungeons",
                checked.temple().mechanics().dungeons().stream()
                        .map(Dungeon::name)
                        .toList());
        member(
                "outOfReach",
                pictures.plays().isEmpty() ? pictures.spotsWithin(pictures.outOfReach(), checked.temple()) : List.of());
        member("plays", JsonTree.list(pictures.plays(), play -> Replay.of(checked.temple(), play, pictures)));
        text("}</script>");
        return size;
    }

    private void picture(String kind, Picture picture, int crop) throws IOException {
        String view = crop + " " + crop + " " + (picture.width() - crop) + " " + (picture.height() - crop);
        text("<svg class=\"picture " + kind + "\" viewBox=\"" + view + "\">\n");
        text(picture.body());
        text("</svg>");
    }

    private static JsonTree floors(List<FloorMap> maps, Map<String, Integer> backdrops) {
        return JsonTree.list(
                maps,
                map -> JsonTree.object()
                        .put("name", map.name())
                        .put("backdrop", backdrops.getOrDefault(map.name(), Backdrops.NONE))
                        .put("rows", map.grid().rows().ruler())
                        .put("columns", map.grid().columns().ruler()));
    }

    private void member(String key, Object value) throws IOException {
        text(", \"" + key + "\": ");
        // No "<" may reach a script element: "</script" would end it and "<!--" would hide its end.
        text(JsonTree.inline(value).replace("<", "\\u003c"));
    }

    private void text(String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.write(bytes);
        size += bytes.length;
    }
}
