package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.Scenery;
import dev.temples.compiler.read.map.editor.value.Scenery.Sprite;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.source.Backdrop;
import dev.temples.moves.Move;
import dev.temples.world.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Embeds in the page what an editor shows of its levels, for {@code backdrop.js} to draw. Each image and each level is a
 * numbered block of text, which costs a browser almost nothing until it is used. Temples share their images.
 */
final class Backdrops {
    /** The most that one page embeds, before Base64 adds a third. */
    static final int MOST_BYTES = 16 << 20;

    /** In place of a block's number: there is nothing to show. */
    static final int NONE = -1;

    /** In place of a block's number: it is past a limit. */
    static final int LEFT_OUT = -2;

    /** The most tiles of one level, in all its layers. A browser draws this many in a few seconds. */
    private static final int MOST_SPRITES = 1_000_000;

    private final MapFiles files;
    private final OutputStream page;
    private final Map<Path, Integer> images = new HashMap<>();
    private int blocks;
    private int bytesLeft = MOST_BYTES;

    Backdrops(MapFiles files, OutputStream page) {
        this.files = files;
        this.page = page;
    }

    /** Writes a temple's levels, first those that its play and its findings visit. Returns their blocks by name. */
    Map<String, Integer> write(Pictures pictures) throws IOException {
        Map<String, Backdrop> all = pictures.report.checked().source().backdrops();
        Map<String, Integer> numbers = new HashMap<>();
        for (String name : all.isEmpty() ? List.<String>of() : byInterest(pictures)) {
            Backdrop backdrop = all.get(name);
            if (backdrop != null && !numbers.containsKey(name)) {
                numbers.put(name, write(backdrop));
            }
        }
        return numbers;
    }

    private static List<String> byInterest(Pictures pictures) {
        List<String> names = new ArrayList<>();
        names.add(World.of(pictures.temple).start().position().floor());
        for (Play play : pictures.plays) {
            for (Move move : play.moves()) {
                names.add(move.room().floor());
            }
        }
        for (Diagnostic finding : Notes.errorsFirst(pictures.report.checked().findings())) {
            if (!finding.rooms().isEmpty()) {
                names.add(finding.rooms().get(0).floor());
            }
        }
        names.addAll(pictures.report.atlas().floorNames());
        return names;
    }

    private int write(Backdrop backdrop) throws IOException {
        Strokes strokes = new Strokes(backdrop.tileWidth());
        for (Scenery part : backdrop.scenery()) {
            part.draw(strokes);
        }
        JsonTree sprites = JsonTree.list();
        boolean found = false;
        for (Sprite sprite : strokes.sprites) {
            int image = image(sprite.image());
            if (image == LEFT_OUT || (image != NONE && strokes.count > MOST_SPRITES)) {
                return LEFT_OUT;
            }
            found |= image != NONE;
            Flip flip = sprite.flip();
            int flips = (flip.horizontal() ? 1 : 0) | (flip.vertical() ? 2 : 0) | (flip.diagonal() ? 4 : 0);
            sprites.add(List.of(
                    image,
                    sprite.transparent(),
                    box(sprite.source()),
                    box(sprite.target()),
                    flips,
                    brief(sprite.rotation()),
                    brief(sprite.opacity())));
        }
        if (!found) {
            return NONE;
        }
        String json = "[" + backdrop.tileWidth() + "," + backdrop.tileHeight() + "," + JsonTree.inline(sprites) + ",["
                + strokes.text + "]]";
        return embed(Payload.deflated(out -> out.write(json.getBytes(UTF_8))));
    }

    private static List<Number> box(Box box) {
        return List.of(brief(box.x()), brief(box.y()), brief(box.width()), brief(box.height()));
    }

    private static Number brief(double number) {
        return number == (int) number ? (Number) (int) number : (Number) number;
    }

    /** A map may name any file, and a page is passed around, so only what is an image gets in. */
    private int image(Path path) throws IOException {
        Integer number = images.get(path);
        if (number == null) {
            byte[] bytes = read(path);
            String type = URLConnection.guessContentTypeFromStream(new ByteArrayInputStream(bytes));
            number =
                    Set.of("image/png", "image/jpeg", "image/gif").contains(String.valueOf(type)) ? embed(bytes) : NONE;
            images.put(path, number);
        }
        return number;
    }

    private byte[] read(Path path) {
        try (InputStream in = files.open(path)) {
            return in.readNBytes(MOST_BYTES + 1);
        } catch (IOException notFound) {
            return new byte[0];
        }
    }

    private int embed(byte[] bytes) throws IOException {
        if (bytes.length > bytesLeft) {
            return LEFT_OUT;
        }
        bytesLeft -= bytes.length;
        page.write(("<script type=\"text/plain\" id=\"block-" + blocks + "\">").getBytes(UTF_8));
        page.write(Base64.getEncoder().encode(bytes));
        page.write("</script>\n".getBytes(UTF_8));
        return blocks++;
    }

    /** The number of each sprite that is put. The pen moves on by a tile, and {@code -1,x,y} moves it elsewhere. */
    private static final class Strokes implements Scenery.Pen {
        private final int step;
        private final List<Sprite> sprites = new ArrayList<>();
        private final IdentityHashMap<Sprite, Integer> numbers = new IdentityHashMap<>();
        private final StringBuilder text = new StringBuilder("-1,0,0");
        private double nextX;
        private double nextY;
        private int count;

        Strokes(int step) {
            this.step = step;
        }

        @Override
        public void put(Sprite sprite, double x, double y) {
            if (++count > MOST_SPRITES) {
                return;
            }
            if (x != nextX || y != nextY) {
                text.append(",-1,").append(Math.round(x)).append(',').append(Math.round(y));
            }
            Integer number = numbers.get(sprite);
            if (number == null) {
                number = sprites.size();
                numbers.put(sprite, number);
                sprites.add(sprite);
            }
            text.append(',').append((int) number);
            nextX = x + step;
            nextY = y;
        }
    }
}
