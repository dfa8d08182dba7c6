package org.datkeep.format.binary;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Treats eight bytes of an array as one number, with the first byte lowest, so that one operation works on them all. */
public final class EightBytes {
    /** Every byte of this is 1. */
    public static final long ONES = 0x0101010101010101L;

    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long LOW_BITS = 0x7F * ONES;

    private EightBytes() {}

    public static long get(byte[] bytes, int at) {
        return (long) LONG.get(bytes, at);
    }

    public static void set(byte[] bytes, int at, long eight) {
        LONG.set(bytes, at, eight);
    }

    /** Each byte of the result is 1 where the two are equal, and 0 elsewhere. */
    public static long equal(long one, long other) {
        long difference = one ^ other;
        return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS) >>> 7;
    }

    /** Lowers each of a range of distances, all under 127, to at most one more than its counterpart in another range. */
    public static void limit(byte[] steps, int first, int firstNeighbour, int count) {
        int n = 0;
        for (; n <= count - 8; n += 8) {
            long own = get(steps, first + n);
            long through = get(steps, firstNeighbour + n) + ONES;
            // A byte keeps its top bit where the way through the neighbour is no longer.
            long shorter = 0xFF * ((((own | ~LOW_BITS) - through) >>> 7) & ONES);
            set(steps, first + n, (through & shorter) | (own & ~shorter));
        }
        for (; n < count; n++) {
            steps[first + n] = (byte) Math.min(steps[first + n], steps[firstNeighbour + n] + 1);
        }
    }

    /** Packs eight bytes that are each 0 or 1 into eight bits. */
    public static byte bits(long flags) {
        return (byte) ((flags * 0x0102040810204080L) >>> 56);
    }
}
