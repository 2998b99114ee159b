package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Picture;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.internal.Graphs;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.List;
import java.util.zip.Deflater;

/** What the page's scripts get of a temple: its pictures, and data that they show without working anything out. */
final class Payload {
    /** The page has rulers of its own, so its maps leave out most of the margin for numbers. */
    private static final int CROP = Axis.MARGIN - 8;

    private Payload() {}

    /** Writes a template element, with the payload as its content or else compressed in an attribute. */
    static void write(CheckedTemple checked, Pictures pictures, boolean compressed, Markup html) {
        if (compressed) {
            Markup content = new Markup();
            content(checked, pictures, content);
            html.raw("<template data-deflated=\"")
                    .raw(deflated(content.toString()))
                    .raw("\">");
        } else {
            content(checked, pictures, html.raw("<template>"));
        }
        html.raw("</template>");
    }

    private static void content(CheckedTemple checked, Pictures pictures, Markup html) {
        for (FloorMap map : pictures.atlas().floors()) {
            picture(checked.temple().map().isPresent() ? "floor level" : "floor", map.picture(), CROP, html);
        }
        if (pictures.logic().isPresent()) {
            picture("logic", pictures.logic().get(), 0, html);
        }
        // No "<" may reach a script element: "</script" would end it and "<!--" would hide its end.
        String data = data(checked, pictures).toString().replace("<", "\\u003c");
        html.raw("<script type=\"application/json\">").raw(data).raw("</script>");
    }

    private static void picture(String kind, Picture picture, int crop, Markup html) {
        html.raw("<svg class=\"picture ")
                .raw(kind)
                .raw("\" viewBox=\"")
                .number(crop)
                .raw(" ")
                .number(crop)
                .raw(" ");
        html.number(picture.width() - crop)
                .raw(" ")
                .number(picture.height() - crop)
                .raw("\">\n");
        html.raw(picture.body()).raw("</svg>");
    }

    private static JsonTree data(CheckedTemple checked, Pictures pictures) {
        Atlas atlas = pictures.atlas();
        JsonTree floors = JsonTree.list();
        for (FloorMap map : atlas.floors()) {
            floors.add(JsonTree.object()
                    .put("name", map.name())
                    .put("rows", map.grid().rows().ruler())
                    .put("columns", map.grid().columns().ruler()));
        }
        JsonTree outOfReach = JsonTree.list();
        for (int room : Graphs.members(pictures.outOfReach())) {
            outOfReach.add(room);
        }
        List<Room> entrances = checked.temple().rooms(RoomType.ENTRANCE);
        JsonTree data = JsonTree.object()
                .put(
                        "start",
                        entrances.isEmpty() ? 0 : atlas.spot(entrances.get(0).position()))
                .put("floors", floors)
                .put("rooms", atlas.cards())
                .put("outOfReach", outOfReach);
        if (!Replay.moves(checked).isEmpty()) {
            data.put("play", Replay.of(checked, atlas, pictures.badges()));
        }
        return data.oneLine();
    }

    private static String deflated(String text) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        deflater.setInput(text.getBytes(UTF_8));
        deflater.finish();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 14];
        while (!deflater.finished()) {
            bytes.write(buffer, 0, deflater.deflate(buffer));
        }
        deflater.end();
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
