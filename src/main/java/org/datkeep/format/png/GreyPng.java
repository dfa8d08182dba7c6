package org.datkeep.format.png;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineByte;
import ar.com.hjg.pngj.PngWriter;
import java.io.ByteArrayOutputStream;

/** An array of bytes as a greyscale picture, one pixel for each. */
public final class GreyPng {
    /** Higher levels take several times as long, and save little. */
    private static final int COMPRESSION = 2;

    private GreyPng() {}

    public static byte[] write(byte[] values, int width) {
        var info = new ImageInfo(width, values.length / width, 8, false, true, false);
        var file = new ByteArrayOutputStream();
        var writer = new PngWriter(file, info);
        var line = new ImageLineByte(info);
        writer.setCompLevel(COMPRESSION);
        for (int at = 0; at < values.length; at += width) {
            System.arraycopy(values, at, line.getScanlineByte(), 0, width);
            writer.writeRow(line);
        }
        writer.end();
        return file.toByteArray();
    }
}
