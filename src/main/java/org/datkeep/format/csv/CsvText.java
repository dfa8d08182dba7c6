package org.datkeep.format.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Text;

/** The text of a sheet or a list. Refuses a workbook, and any other file that is not text. */
public final class CsvText {
    private CsvText() {}

    public static String decode(byte[] bytes) {
        return decode(bytes, Text.charsetOf(bytes, Text.WINDOWS_1252));
    }

    public static String decode(byte[] bytes, Charset charset) {
        String head = new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
        if (head.equals("PK\3\4") || head.equals("\u00D0\u00CF\u0011\u00E0")) {
            throw new FormatException(
                    FormatException.Code.UNKNOWN_FORMAT, "This is a workbook or a zip. Save the sheet as CSV.");
        }
        String text = new String(bytes, charset);
        if (text.indexOf(0) >= 0) {
            throw new FormatException(FormatException.Code.UNKNOWN_FORMAT, "This is not text. Save the sheet as CSV.");
        }
        // DOS tools end a file with Ctrl+Z.
        return text.replaceAll("^\\uFEFF+|\\x1A\\z", "");
    }
}
