package org.datkeep.format.png;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.zip.Adler32;
import org.datkeep.format.binary.EightBytes;

/**
 * Makes a zlib stream (RFC 1950 and 1951) of a PNG's filtered rows. The only repeat that it looks for is that of the
 * pixel before. A map's picture has few others, and zlib's search for them takes as long as drawing the picture.
 */
final class PixelDeflater {
    private static final VarHandle PIXEL = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final int BLOCK_TOKENS = 1 << 15;
    private static final int END_OF_BLOCK = 256;
    private static final int SYMBOLS = 286;
    private static final int LONGEST_CODE = 15;
    /** In pixels. */
    private static final int LONGEST_REPEAT = 85;

    /** A token's red part is this plus a number of repeats, if the token is no pixel. */
    private static final int REPEAT = 256;
    /** Or it is this plus a row's filter. */
    private static final int FILTER = REPEAT + LONGEST_REPEAT + 1;

    private static final int KINDS = FILTER + 5;

    private final Consumer<ByteBuffer> sink;
    private final Adler32 checksum = new Adler32();
    private final byte[] row;
    private final int[] tokens;
    private final byte[] out;
    private int tokenCount;
    private int written;
    private long bits;
    private int bitCount;

    /** The sink gets the stream in pieces, and must not keep them. */
    PixelDeflater(int width, Consumer<ByteBuffer> sink) {
        this.sink = sink;
        row = new byte[3 * width + 2];
        tokens = new int[BLOCK_TOKENS + width + 1];
        out = new byte[6 * tokens.length + SYMBOLS];
        put(0x0178, 16);
    }

    void row(int filter, int[] pixels) {
        if (tokenCount >= BLOCK_TOKENS) {
            writeBlock(false);
        }
        row[0] = (byte) filter;
        for (int x = 0; x < pixels.length; x++) {
            PIXEL.set(row, 3 * x + 1, pixels[x] << 8);
        }
        checksum.update(row, 0, row.length - 1);

        // Whether a pixel repeats is close to random, so this loop and that of writeTokens use masks and no branches.
        int last = tokenCount;
        tokens[last] = (FILTER + filter) << 16;
        int previous = 1 << 24;
        int repeats = 0;
        for (int pixel : pixels) {
            int same = ((pixel ^ previous) - 1) >> 31;
            repeats = (repeats + 1) & same;
            last += (repeats - 2) >>> 31;
            tokens[last] = (pixel & ~same) | ((REPEAT + repeats) << 16 & same);
            previous = pixel;
            if (repeats == LONGEST_REPEAT) {
                repeats = 0;
            }
        }
        tokenCount = last + 1;
    }

    void finish() {
        writeBlock(true);
        put(0, -bitCount & 7);
        put(Integer.toUnsignedLong(Integer.reverseBytes((int) checksum.getValue())), 32);
        sink.accept(ByteBuffer.wrap(out, 0, written));
    }

    private void writeBlock(boolean last) {
        int[] lengths = codeLengths(symbolCounts());
        int[] codes = codes(lengths);
        writeHeader(last, lengths);
        long[] table = new long[KINDS];
        for (int kind = 0; kind < KINDS; kind++) {
            long code = codes[symbol(kind)];
            int length = lengths[symbol(kind)];
            if (kind > REPEAT && kind < FILTER) {
                // The symbol is followed by the rest of the length, and by the distance's one bit.
                int bytes = 3 * (kind - REPEAT);
                int distance = 1 << extraBits(bytes);
                code |= (long) (distance | (bytes - 3) % distance) << length;
                length += extraBits(bytes) + 1;
            }
            table[kind] = code << 8 | length;
        }
        writeTokens(table);
        put(codes[END_OF_BLOCK], lengths[END_OF_BLOCK]);
        sink.accept(ByteBuffer.wrap(out, 0, written));
        written = 0;
        tokenCount = 0;
    }

    private int[] symbolCounts() {
        int[] reds = new int[512];
        int[] greens = new int[256];
        int[] blues = new int[256];
        for (int i = 0; i < tokenCount; i++) {
            int token = tokens[i];
            reds[token >> 16 & 511]++;
            greens[token >> 8 & 255]++;
            blues[token & 255]++;
        }
        int[] counts = new int[SYMBOLS];
        for (int kind = 0; kind < KINDS; kind++) {
            counts[symbol(kind)] += reds[kind];
            if (kind < REPEAT) {
                counts[kind] += greens[kind] + blues[kind];
            } else {
                counts[0] -= 2 * reds[kind];
            }
        }
        counts[END_OF_BLOCK] = 1;
        return counts;
    }

    /** Every code's length is written in four bits. Of the distances, only 2 and 3 have a code. */
    private void writeHeader(boolean last, int[] lengths) {
        put(last ? 0b101 : 0b100, 3);
        put(SYMBOLS - 257, 5);
        put(3 - 1, 5);
        put(19 - 4, 4);
        for (int i = 0; i < 19; i++) {
            put(i < 3 ? 0 : 4, 3);
        }
        for (int i = 0; i < SYMBOLS + 3; i++) {
            put(Integer.reverse(i < SYMBOLS ? lengths[i] : i == SYMBOLS ? 0 : 1) >>> 28, 4);
        }
    }

    /** The table holds a code above the eight bits of its length. This is {@link #put} with its state in registers. */
    private void writeTokens(long[] table) {
        long pending = bits;
        int count = bitCount;
        int at = written;
        for (int i = 0; i < tokenCount; i++) {
            int token = tokens[i];
            long isPixel = ((long) token - (REPEAT << 16)) >> 63;
            long red = table[token >> 16];
            long green = table[token >> 8 & 255] & isPixel;
            long blue = table[token & 255] & isPixel;
            // A shift reads only the low bits of its distance, which are the length.
            pending |= ((blue >> 8 << green | green >> 8) << red | red >> 8) << count;
            count += (byte) (red + green + blue);
            EightBytes.set(out, at, pending);
            at += count >> 3;
            pending >>>= count & ~7;
            count &= 7;
        }
        bits = pending;
        bitCount = count;
        written = at;
    }

    private void put(long value, int length) {
        long all = bits | value << bitCount;
        int count = bitCount + length;
        EightBytes.set(out, written, all);
        written += count >> 3;
        bits = all >>> (count & ~7);
        bitCount = count & 7;
    }

    private static int extraBits(int length) {
        return Math.max(0, 29 - Integer.numberOfLeadingZeros(length - 3));
    }

    private static int symbol(int kind) {
        if (kind <= REPEAT || kind >= FILTER) {
            return kind % FILTER;
        }
        int length = 3 * (kind - REPEAT);
        return 257 + 4 * extraBits(length) + ((length - 3) >> extraBits(length));
    }

    /** Huffman's lengths. If one is too long, rare symbols are counted as more common until none is. */
    private static int[] codeLengths(int[] counts) {
        for (long least = 4; ; least *= 2) {
            // An entry is a weight above a node's number.
            var lightest = new PriorityQueue<Long>();
            for (int symbol = 0; symbol < SYMBOLS; symbol++) {
                if (counts[symbol] > 0) {
                    lightest.add(Math.max(least, counts[symbol]) << 16 | symbol);
                }
            }
            int[] parents = new int[2 * SYMBOLS];
            for (int node = SYMBOLS; lightest.size() > 1; node++) {
                long one = lightest.remove();
                long other = lightest.remove();
                parents[(char) one] = node;
                parents[(char) other] = node;
                lightest.add(((one >> 16) + (other >> 16)) << 16 | node);
            }
            int[] depths = new int[parents.length];
            for (int node = parents.length - 1; node >= 0; node--) {
                depths[node] = parents[node] == 0 ? 0 : depths[parents[node]] + 1;
            }
            if (Arrays.stream(depths).allMatch(depth -> depth <= LONGEST_CODE)) {
                return Arrays.copyOf(depths, SYMBOLS);
            }
        }
    }

    /** The canonical codes, with their first bit lowest. */
    private static int[] codes(int[] lengths) {
        int[] codes = new int[SYMBOLS];
        for (int length = 1, next = 0; length <= LONGEST_CODE; length++, next *= 2) {
            for (int symbol = 0; symbol < SYMBOLS; symbol++) {
                if (lengths[symbol] == length) {
                    codes[symbol] = Integer.reverse(next++) >>> (32 - length);
                }
            }
        }
        return codes;
    }
}
