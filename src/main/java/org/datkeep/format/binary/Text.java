package org.datkeep.format.binary;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Set;
import org.apache.tika.parser.txt.CharsetDetector;

/** Text whose encoding nobody wrote down. */
public final class Text {
    public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /** The Latin code pages are left out, since a short text cannot tell them apart. */
    private static final Set<String> DETECTED = Set.of("UTF-8", "UTF-16LE", "UTF-16BE", "GB18030", "windows-1251");
    /** The detector's confidence in a charset that the bytes merely do not rule out. */
    private static final int POSSIBLE = 10;

    private Text() {}

    /** The charset of a file that an editor or a spreadsheet saved: the expected one, unless it shows another. */
    public static Charset charsetOf(byte[] file, Charset expected) {
        if (new String(file, 0, Math.min(3, file.length), StandardCharsets.UTF_8).equals("\uFEFF")) {
            return StandardCharsets.UTF_8; // the detector lets one stray byte overrule the mark
        }
        // Without a byte after it, a last accented letter would pass for the start of a UTF-8 sequence.
        byte[] ended = Arrays.copyOf(file, file.length + 1);
        ended[file.length] = '\n';
        return Arrays.stream(new CharsetDetector().setText(ended).detectAll())
                .filter(match -> match.getConfidence() > POSSIBLE && DETECTED.contains(match.getName()))
                .map(match -> Charset.forName(match.getName()))
                .findFirst()
                .orElse(expected);
    }

    /** Replaces what would steer a terminal, break a line or reverse the text around it. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]", "\uFFFD");
    }
}
