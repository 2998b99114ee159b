package dev.temples.compiler.read.map.editor;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The only class that names the zstd library, so that all other maps are read without it. */
final class ZstdStream extends FilterInputStream {
    private ZstdStream(InputStream packed) {
        super(new ZstdInputStream(packed));
    }

    static InputStream of(InputStream packed) {
        return new ZstdStream(packed);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        try {
            return in.read(buffer, offset, length);
        } catch (RuntimeException damaged) {
            // The library has several unchecked ways to say so.
            throw new IOException(damaged);
        }
    }
}
