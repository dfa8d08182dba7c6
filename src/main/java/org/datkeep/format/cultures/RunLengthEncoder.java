package org.datkeep.format.cultures;

import static org.datkeep.format.cultures.RunLengthDecoder.HEADER_BYTES;
import static org.datkeep.format.cultures.RunLengthDecoder.LONGEST_TOKEN;
import static org.datkeep.format.cultures.RunLengthDecoder.RUN;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.datkeep.format.binary.EightBytes;

/**
 * Cuts an array into the tokens that the game would. It first notes, with a bit for each byte, which elements equal the
 * next one, and then finds the ends of tokens by counting bits. Positions and lengths are in bytes.
 */
final class RunLengthEncoder {
    /** Room to read and write past the end. */
    private static final int SLACK = 64;

    private static final int LAST_PAIR_SOUGHT = 125;
    /** How many of a window's bits are always valid. */
    private static final int WINDOW = 56;

    private final byte[] words;
    private final byte[] pairs;
    private final byte[] out;
    /** How far the tokens cover the array. */
    private int covered;

    private int written;

    RunLengthEncoder(int largestArrayBytes) {
        words = new byte[largestArrayBytes];
        pairs = new byte[largestArrayBytes / 8 + SLACK];
        // At worst, a single byte and a pair take four bytes.
        out = new byte[HEADER_BYTES + largestArrayBytes + largestArrayBytes / 3 + SLACK];
    }

    byte[] encode(byte[] elements) {
        for (int i = 0; i < (elements.length - 1) >> 3; i++) {
            long next = EightBytes.get(elements, 8 * i + 1);
            pairs[i] = EightBytes.bits(EightBytes.equal(EightBytes.get(elements, 8 * i), next));
        }
        return body(elements, elements.length, 1);
    }

    byte[] encode(char[] elements) {
        ByteBuffer.wrap(words).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().put(elements);
        for (int i = 0; i < (elements.length - 1) >> 2; i++) {
            long equal = EightBytes.equal(EightBytes.get(words, 8 * i), EightBytes.get(words, 8 * i + 2));
            // A word equals the next only if both of its bytes do.
            pairs[i] = EightBytes.bits((equal & equal >> 8 & 0x0001000100010001L) * 0x101);
        }
        return body(words, 2 * elements.length, 2);
    }

    private byte[] body(byte[] in, int size, int element) {
        findLastPairs(in, size - element, element);
        covered = 0;
        written = HEADER_BYTES;
        while (covered < size) {
            writeShort(in, size - SLACK, element);
            writeAny(in, size, element);
        }
        ByteBuffer.wrap(out)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((byte) 1)
                .putInt(written - 5)
                .put(RunLengthDecoder.tag(element))
                .putInt(size)
                .putInt(written - 5);
        return Arrays.copyOf(out, written);
    }

    private void findLastPairs(byte[] in, int last, int element) {
        Arrays.fill(pairs, last >> 3, (last >> 3) + SLACK, (byte) 0);
        for (int at = last & ~7; at < last; at += element) {
            if (Arrays.equals(in, at, at + element, in, at + element, at + 2 * element)) {
                pairs[at >> 3] |= (byte) ((2 * element - 1) << (at & 7));
            }
        }
    }

    /** Does what {@link #writeAny} does for as long as the tokens are short, without calls or inner loops. */
    private void writeShort(byte[] in, int end, int element) {
        byte[] pairs = this.pairs;
        byte[] out = this.out;
        int at = covered;
        int to = written;
        while (at < end) {
            long window = window(pairs, at);
            long starts = window & (element == 1 ? window >> 1 | -2 : window >> 2 | -4);
            int literal = Long.numberOfTrailingZeros(starts);
            // Adding a stretch's lowest bit to it carries into the bit after it.
            int length = Long.numberOfTrailingZeros(starts + (starts & -starts)) + element;
            if (length > WINDOW || literal > 16) {
                break;
            }
            out[to] = (byte) (element == 1 ? literal : literal >> 1);
            EightBytes.set(out, to + 1, EightBytes.get(in, at));
            if (literal > 8) {
                EightBytes.set(out, to + 9, EightBytes.get(in, at + 8));
            }
            to += literal + (-literal >>> 31);
            EightBytes.set(
                    out,
                    to,
                    EightBytes.get(in, at + literal) << 8
                            | RUN
                            | (element == 1 ? length - literal : (length - literal) >> 1));
            to += 1 + element;
            at += length;
        }
        covered = at;
        written = to;
    }

    /** Writes a literal, which may be absent, and the runs that end it. A mere pair at the start opens a literal. */
    private void writeAny(byte[] in, int size, int element) {
        int left = size - covered;
        int longest = LONGEST_TOKEN * element;
        int equal = Math.min(left, element + count(covered, -1, left));
        if (equal < 3 * element && equal < left) {
            int literal = element + count(covered + element, 0, longest);
            boolean ended = literal <= LAST_PAIR_SOUGHT * element;
            literal = ended ? literal : Math.min(longest, left);
            out[written] = (byte) (literal >> (element - 1));
            System.arraycopy(in, covered, out, written + 1, literal);
            written += 1 + literal;
            covered += literal;
            equal = ended ? element + count(covered, -1, left) : 0;
        }
        while (equal > 0) {
            int run = Math.min(longest, equal);
            out[written] = (byte) (RUN | run >> (element - 1));
            out[written + 1] = in[covered];
            out[written + element] = in[covered + element - 1];
            written += 1 + element;
            covered += run;
            equal = equal - run < 3 * element ? 0 : equal - run;
        }
    }

    /** How many bits from a position on are like those of {@code bits}. */
    private int count(int at, long bits, int limit) {
        int length = 0;
        int more;
        do {
            more = Long.numberOfTrailingZeros((window(pairs, at + length) ^ bits) | 1L << WINDOW);
            length += more;
        } while (more == WINDOW && length < limit);
        return Math.min(length, limit);
    }

    private static long window(byte[] pairs, int at) {
        return EightBytes.get(pairs, at >> 3) >>> (at & 7);
    }
}
