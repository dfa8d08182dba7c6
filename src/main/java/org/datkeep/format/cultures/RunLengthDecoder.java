package org.datkeep.format.cultures;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.datkeep.format.binary.EightBytes;

/**
 * Expands an array section. Most tokens are short, so it writes more bytes than one has, and lets the next overwrite.
 * Each width of element has a loop of its own without calls, because only then does its state stay in registers.
 */
final class RunLengthDecoder {
    static final int HEADER_BYTES = 21;
    static final int DECLARED_AT = 13;
    static final int LONGEST_TOKEN = 127;
    static final int RUN = 0x80;

    /** No token writes further than this past its end, and a longer literal is left to {@link #expandOne}. */
    private static final int STRIDE = 32;
    /** More than a round of the quick loops reads, so that no token in them can be wrong. */
    private static final int READ_MARGIN = STRIDE + 16;
    /** More than such a round writes. */
    private static final int WRITE_MARGIN = 2 * STRIDE + 2 * LONGEST_TOKEN;

    private final byte[] in;
    private final int end;
    private final byte[] out;
    private int at;
    private int filled;

    private RunLengthDecoder(Body body, int size) {
        in = body.bytes().array();
        at = body.bytes().arrayOffset() + HEADER_BYTES;
        end = body.bytes().arrayOffset() + body.length();
        out = new byte[size];
    }

    static byte[] tag(int elementBytes) {
        return (elementBytes == 1 ? "kcpX8elr" : "kcpX6elr").getBytes(StandardCharsets.US_ASCII);
    }

    /** Checks the array's header, and returns how many bytes it claims to expand to. */
    static long declaredBytes(Body body) {
        body.require(body.length() >= HEADER_BYTES, 0, "is too short to be an array");
        body.require(body.u8(0) == 1, 0, "does not start as an array does");
        body.require(body.i32(1) == body.length() - 5, 1, "disagrees with itself about its length");
        byte[] tag = tag(body.section().shape().elementBytes());
        body.require(body.bytes().slice(5, tag.length).equals(ByteBuffer.wrap(tag)), 5, "has the wrong coding");
        body.require(body.i32(17) == body.length() - 5, 17, "disagrees with itself about its length");
        return body.u32(DECLARED_AT);
    }

    static byte[] decode(Body body, int size) {
        int shift = body.section().shape().elementBytes() - 1;
        long mostTokens = ((long) body.length() - HEADER_BYTES) / (2 + shift);
        body.require((mostTokens * LONGEST_TOKEN) << shift >= size, body.length(), "ends before its array is full");

        RunLengthDecoder decoder = new RunLengthDecoder(body, size);
        while (decoder.at < decoder.end) {
            if (shift == 0) {
                decoder.expandBytes();
            } else {
                decoder.expandWords();
            }
            decoder.expandOne(body, shift);
        }
        body.require(decoder.filled == size, body.length(), "ends before its array is full");
        return decoder.out;
    }

    private void expandOne(Body body, int shift) {
        int control = in[at];
        int length = (control & LONGEST_TOKEN) << shift;
        int stored = control < 0 ? 1 + shift : length;
        int place = at++ - body.bytes().arrayOffset();
        body.require(length <= out.length - filled, place, "holds more than its array has room for");
        body.require(stored <= end - at, place, "ends inside a token");
        if (control >= 0) {
            System.arraycopy(in, at, out, filled, length);
        } else if (in[at] == in[at + shift]) {
            Arrays.fill(out, filled, filled + length, in[at]);
        } else {
            for (int i = 0; i < length; i++) {
                out[filled + i] = in[at + (i & 1)];
            }
        }
        at += stored;
        filled += length;
    }

    /** Each round takes a short literal, if one is next, and the run after it. */
    private void expandBytes() {
        byte[] in = this.in;
        byte[] out = this.out;
        int lastFrom = end - READ_MARGIN;
        int from = at;
        int to = filled;
        while (from < lastFrom && to < out.length - WRITE_MARGIN) {
            int literal = in[from];
            if (literal > STRIDE) {
                break;
            } else if (literal >= 0) {
                copy(in, from + 1, out, to, literal);
                from += 1 + literal;
                to += literal;
            }
            int control = in[from];
            if (control >= 0) {
                break;
            }
            int run = control & LONGEST_TOKEN;
            fill(out, to, run, (in[from + 1] & 0xFF) * EightBytes.ONES);
            from += 2;
            to += run;
        }
        at = from;
        filled = to;
    }

    private void expandWords() {
        byte[] in = this.in;
        byte[] out = this.out;
        int lastFrom = end - READ_MARGIN;
        int from = at;
        int to = filled;
        while (from < lastFrom && to < out.length - WRITE_MARGIN) {
            int literal = 2 * in[from];
            if (literal > STRIDE) {
                break;
            } else if (literal >= 0) {
                copy(in, from + 1, out, to, literal);
                from += 1 + literal;
                to += literal;
            }
            int control = in[from];
            if (control >= 0) {
                break;
            }
            int run = 2 * (control & LONGEST_TOKEN);
            fill(out, to, run, (EightBytes.get(in, from + 1) & 0xFFFF) * 0x0001000100010001L);
            from += 3;
            to += run;
        }
        at = from;
        filled = to;
    }

    private static void copy(byte[] in, int from, byte[] out, int to, int length) {
        EightBytes.set(out, to, EightBytes.get(in, from));
        if (length > 8) {
            EightBytes.set(out, to + 24, EightBytes.get(in, from + 24));
            EightBytes.set(out, to + 8, EightBytes.get(in, from + 8));
            EightBytes.set(out, to + 16, EightBytes.get(in, from + 16));
        }
    }

    /** Beyond the first stride, the array still has its zeros. */
    private static void fill(byte[] out, int to, int length, long pattern) {
        EightBytes.set(out, to, pattern);
        EightBytes.set(out, to + 24, pattern);
        EightBytes.set(out, to + 8, pattern);
        EightBytes.set(out, to + 16, pattern);
        if (length > STRIDE && pattern != 0) {
            for (int next = to + STRIDE; next < to + length; next += 16) {
                EightBytes.set(out, next, pattern);
                EightBytes.set(out, next + 8, pattern);
            }
        }
    }
}
