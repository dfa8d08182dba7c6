package org.datkeep.format.cultures.derive;

import static org.datkeep.format.binary.EightBytes.ONES;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.datkeep.format.binary.EightBytes;

/** One bit for each vertex, so that a search can treat a whole row of two sectors as one number. */
final class BitPlane {
    private final ByteBuffer bits;

    /** Set where {@code (value & mask) >= least}. The length of a micro array is a multiple of four. */
    BitPlane(byte[] values, int mask, int least) {
        ByteBuffer source = ByteBuffer.wrap(values).order(ByteOrder.LITTLE_ENDIAN);
        byte[] packed = new byte[values.length / Long.BYTES + Long.BYTES];
        for (int at = 0; at < values.length; at += Long.BYTES) {
            long eight = (at + Long.BYTES <= values.length ? source.getLong(at) : source.getInt(at)) & (mask * ONES);
            // Each byte carries into its top bit when it is large enough.
            long carried = eight | ((eight & (0x7F * ONES)) + (0x80 - least) * ONES);
            packed[at / Long.BYTES] = EightBytes.bits((carried >>> 7) & ONES);
        }
        bits = ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** At least 57 bits, the lowest for this vertex. */
    long from(int vertex) {
        return bits.getLong(vertex >> 3) >>> (vertex & 7);
    }
}
