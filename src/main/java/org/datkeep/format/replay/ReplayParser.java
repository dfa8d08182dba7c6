package org.datkeep.format.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.datkeep.format.binary.FormatException.damaged;
import static org.datkeep.format.binary.FormatException.require;
import static org.datkeep.format.binary.FormatException.truncated;
import static org.datkeep.format.binary.LittleEndian.i32;

import java.util.Arrays;
import java.util.Locale;
import org.datkeep.format.binary.Text;
import org.jspecify.annotations.Nullable;

/** Reads a replay from pieces of any size, and refuses it at the first bad byte. */
public final class ReplayParser {
    private static final int NAME_OFFSET = 24;
    private static final int TIMES_BYTES = 12;
    private static final int MAX_NAME_BYTES = 256;
    /** A day of riding. A count beyond it is damage, whatever the size limit is. */
    private static final int MAX_FRAMES = 8_640_000;

    /** Grows with what has arrived, never with what the header declares. */
    private byte[] bytes = new byte[0];

    private int length;
    private @Nullable ReplayHeader header;
    private int framesOffset;
    private int expectedLength = Integer.MAX_VALUE;
    private int framesChecked;

    /** The replay reads from the array itself, which must not change afterwards. */
    public static Replay parse(byte[] file) {
        ReplayParser parser = new ReplayParser();
        parser.bytes = file;
        parser.length = file.length;
        parser.check();
        return parser.finish();
    }

    public void feed(byte[] piece) {
        append(piece);
        check();
    }

    private void check() {
        if (header == null) {
            header = readHeader();
        }
        if (header != null) {
            checkFrames(Math.min(header.frames(), (length - framesOffset) / Frames.BYTES));
            if (length > expectedLength) {
                throw damaged(
                        expectedLength, "The replay has extra bytes after its end: " + declaredSize(header) + ".");
            }
        }
    }

    /** Null until enough has arrived. */
    public @Nullable ReplayHeader header() {
        return header;
    }

    public Replay finish() {
        if (header == null) {
            throw truncated(length, "The replay is cut off: it ends inside its header, after " + length + " bytes.");
        }
        if (length < expectedLength) {
            throw truncated(
                    length,
                    "The replay is cut off: " + declaredSize(header) + ", but it has only " + grouped(length) + ".");
        }
        return new Replay(header, new Frames(bytes, framesOffset, header.frames()));
    }

    private void append(byte[] piece) {
        int needed = Math.addExact(length, piece.length);
        if (needed > bytes.length) {
            bytes = Arrays.copyOf(bytes, (int) Math.max(needed, Math.min(2L * bytes.length, expectedLength)));
        }
        System.arraycopy(piece, 0, bytes, length, piece.length);
        length = needed;
    }

    private @Nullable ReplayHeader readHeader() {
        requireValue(0, "format version", 5, 5);
        int frames = requireValue(4, "frame count", 1, MAX_FRAMES);
        int nameBytes = requireValue(8, "name length", 1, MAX_NAME_BYTES);
        requireValue(12, "first constant", 1, 1);
        requireValue(16, "second constant", 3, 3);
        requireValue(20, "third constant", 4, 4);

        int times = NAME_OFFSET + nameBytes;
        if (length < times) {
            return null;
        }
        require(bytes[times - 1] == 0, times - 1, "The replay is damaged: the player's name has no end mark.");
        int start = requireValue(times, "start frame", 0, frames - 1);
        int checkpoint1 = requireValue(times + 4, "checkpoint 1 frame", 0, frames - 1);
        int finish = requireValue(times + 8, "finish frame", 0, frames - 1);
        if (length < times + TIMES_BYTES) {
            return null;
        }
        require(
                finish == 0 || finish > start,
                times + 8,
                "The replay is damaged: its finish, frame " + finish + ", is not after its start, frame " + start
                        + ".");

        framesOffset = times + TIMES_BYTES;
        expectedLength = framesOffset + Frames.BYTES * (frames + 1); // the trailer is as long as a frame
        return new ReplayHeader(readName(), frames, start, checkpoint1, finish);
    }

    /** A field that has not arrived yet counts as its lowest value, so that those before it need not wait. */
    private int requireValue(int offset, String field, int min, int max) {
        if (length < offset + Integer.BYTES) {
            return min;
        }
        int value = i32(bytes, offset);
        if (value < min || value > max) {
            String rule = min == max ? grouped(min) : "from " + grouped(min) + " to " + grouped(max);
            throw damaged(
                    offset,
                    "The replay is damaged: its " + field + " is " + grouped(value) + ", and must be " + rule + ".");
        }
        return value;
    }

    /** A name is a player's key, so the same bytes must always give the same name. That rules out a detector. */
    private String readName() {
        int end = NAME_OFFSET;
        while (bytes[end] != 0) {
            end++;
        }
        byte[] name = Arrays.copyOfRange(bytes, NAME_OFFSET, end);
        String utf8 = new String(name, UTF_8);
        return Text.printable(Arrays.equals(utf8.getBytes(UTF_8), name) ? utf8 : new String(name, Text.WINDOWS_1252));
    }

    private void checkFrames(int arrived) {
        Frames.requireFinite(bytes, framesOffset, framesChecked, arrived);
        framesChecked = arrived;
    }

    private String declaredSize(ReplayHeader header) {
        return "a frame count of " + grouped(header.frames()) + " makes it " + grouped(expectedLength) + " bytes long";
    }

    private static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
