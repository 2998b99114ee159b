package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.Spelling;
import dev.temples.internal.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the tiles of a Tiled layer or chunk into global tile ids, flip bits included. */
final class TileData {
    private static final int BLOCK_BYTES = 16 * 1024;
    private static final int MOST_QUOTED = 20;

    private TileData() {}

    /**
     * Exactly {@code count} ids. No more than that is ever unpacked.
     *
     * @param holder the element or object that holds the data
     * @param settings the one that says how it is encoded
     */
    static int[] decode(Node holder, Node settings, int count) {
        String key = holder.isXml() ? Node.CONTENT : "data";
        if (holder.require(key).get(key) instanceof int[] gids) {
            return counted(gids, gids.length, count, holder);
        }
        String encoding = settings.text("encoding");
        String text = holder.text(key);
        return switch (encoding) {
            case "csv" -> csv(text, count, holder);
            case "base64" -> unpack(base64(text, holder), settings.text("compression"), count, holder);
            case "" ->
                throw holder.fault(text.isBlank() ? miscount("no tiles", count) : "the tile data names no encoding");
            default ->
                throw settings.fault(
                        "the encoding " + Spelling.quote(encoding) + " is unknown; Tiled writes csv and base64");
        };
    }

    /** The unsigned number in a part of a text. */
    static int gid(String text, int from, int to, Location at) {
        long gid = from < to ? 0 : -1;
        for (int i = from; i < to && gid >>> Integer.SIZE == 0; i++) {
            char digit = text.charAt(i);
            gid = digit >= '0' && digit <= '9' ? gid * 10 + (digit - '0') : -1;
        }
        if (gid >>> Integer.SIZE != 0) {
            throw new MapFault(at, noTile(text.substring(from, Math.min(to, from + MOST_QUOTED))));
        }
        return (int) gid;
    }

    static String noTile(String text) {
        return Spelling.quote(text) + " is not the number of a tile";
    }

    static int[] counted(int[] tiles, int found, int count, Node holder) {
        if (found != count) {
            throw holder.fault(miscount(Wording.count(found, "tile"), count));
        }
        return tiles;
    }

    private static String miscount(String found, int count) {
        return "the data holds " + found + ", but its width and height make " + count;
    }

    private static int[] csv(String text, int count, Node holder) {
        int[] gids = new int[count];
        int found = 0;
        Location line = holder.location();
        for (int i = 0; i < text.length(); ) {
            char c = text.charAt(i);
            if (c <= ' ') {
                line = c == '\n' ? new Location(line.file(), line.line() + 1, 1) : line;
                i++;
                continue;
            }
            int from = i;
            while (i < text.length() && text.charAt(i) > ' ' && text.charAt(i) != ',') {
                i++;
            }
            int gid = gid(text, from, i, line);
            if (found < count) {
                gids[found] = gid;
            }
            found++;
            while (i < text.length() && text.charAt(i) == ' ') {
                i++;
            }
            i += i < text.length() && text.charAt(i) == ',' ? 1 : 0;
        }
        return counted(gids, found, count, holder);
    }

    private static byte[] base64(String text, Node holder) {
        byte[] letters = new byte[text.length()];
        int length = 0;
        for (int i = 0; i < letters.length; i++) {
            char c = text.charAt(i);
            if (c > ' ') {
                letters[length++] = (byte) Math.min(c, Byte.MAX_VALUE);
            }
        }
        try {
            return Base64.getDecoder().decode(Arrays.copyOf(letters, length));
        } catch (IllegalArgumentException e) {
            throw holder.fault("the tile data is not valid base64");
        }
    }

    private static int[] unpack(byte[] packed, String compression, int count, Node holder) {
        int[] gids = new int[count];
        byte[] block = new byte[(int) Math.min(BLOCK_BYTES, (long) count * Integer.BYTES)];
        try (InputStream in = unpacking(new ByteArrayInputStream(packed), compression, holder)) {
            for (int found = 0; found < count; ) {
                int wanted = Math.min(block.length / Integer.BYTES, count - found);
                int got = in.readNBytes(block, 0, wanted * Integer.BYTES) / Integer.BYTES;
                ByteBuffer.wrap(block)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asIntBuffer()
                        .get(gids, found, got);
                found += got;
                if (got < wanted) {
                    return counted(gids, found, count, holder);
                }
            }
            if (in.read() >= 0) {
                throw holder.fault(miscount("more than " + Wording.count(count, "tile"), count));
            }
            return gids;
        } catch (IOException e) {
            throw holder.fault("the tile data is damaged: it cannot be unpacked as " + compression);
        }
    }

    private static InputStream unpacking(InputStream packed, String compression, Node holder) throws IOException {
        return switch (compression) {
            case "" -> packed;
            case "gzip" -> new GZIPInputStream(packed);
            case "zlib" -> new InflaterInputStream(packed);
            case "zstd" -> zstd(packed, holder);
            default ->
                throw holder.fault("the compression " + Spelling.quote(compression)
                        + " is unknown; Tiled writes gzip, zlib and zstd");
        };
    }

    private static InputStream zstd(InputStream packed, Node holder) {
        String orElse = ", or choose another Tile Layer Format in Tiled";
        try {
            if ("deny".equals(System.getProperty("sun.misc.unsafe.memory.access"))) {
                throw holder.fault(
                        "this layer is packed with zstd, whose library needs sun.misc.Unsafe, which this Java"
                                + " denies; run Java with --sun-misc-unsafe-memory-access=allow" + orElse);
            }
            return ZstdStream.of(packed);
        } catch (NoClassDefFoundError e) {
            throw holder.fault("this layer is packed with zstd, which needs io.airlift:aircompressor beside"
                    + " temple-compiler on the path; add it" + orElse);
        }
    }
}
