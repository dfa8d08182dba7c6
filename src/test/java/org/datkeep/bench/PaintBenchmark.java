package org.datkeep.bench;

import com.sun.management.ThreadMXBean;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import javax.imageio.ImageIO;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.MapWriter;
import org.datkeep.format.cultures.paint.Painting;
import org.datkeep.format.cultures.paint.Sketch;
import org.datkeep.format.cultures.picture.MapPicture;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.text.MapInfo;
import org.datkeep.testing.SampleMaps;

/** Paints the sample island from a picture of one pixel a cell, as the painter in the browser sends it. */
final class PaintBenchmark {
    private static final int USUAL_SIDE = 200;

    private PaintBenchmark() {}

    static void run() throws Exception {
        Sketch usual = isle(USUAL_SIDE);
        Painting painted = paint(usual, USUAL_SIDE);
        CulturesMap map = painted.map();
        MapInfo info = painted.files().texts().info(map.width(), map.height());
        Turns.Result preview =
                Turns.compareCpu(100, 50, round -> MapPicture.png(map, info, MapPicture.Size.PAGE), round -> {
                    Painting painting = paint(usual, USUAL_SIDE);
                    painting.warnings();
                    painting.preview(MapPicture.Size.PAGE);
                });
        System.out.println("The picture alone, and a preview: " + preview);

        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int side : new int[] {USUAL_SIDE, 100, 400, 632}) {
            Sketch sketch = isle(side);
            Turns.Result times =
                    Turns.compareCpu(3, 7, round -> whole(usual, USUAL_SIDE), round -> whole(sketch, side));
            long before = threads.getCurrentThreadAllocatedBytes();
            whole(sketch, side);
            System.out.printf(
                    "The whole map of 200 and of %d cells a side, with %.2f times the area: %s, and %d bytes allocated a cell%n",
                    side,
                    (double) side * side / (USUAL_SIDE * USUAL_SIDE),
                    times,
                    (threads.getCurrentThreadAllocatedBytes() - before) / side / side);
        }
    }

    private static void whole(Sketch sketch, int side) {
        Painting painting = paint(sketch, side);
        MapWriter.write(painting.map());
        painting.files();
        painting.warnings();
    }

    private static Painting paint(Sketch sketch, int side) {
        return Painting.of(sketch, new Grid(side, side), "Isle", GameTables.inferred());
    }

    /** The sample is a JPEG, so it is painted once and drawn back, which leaves only the brushes' exact colours. */
    private static Sketch isle(int side) throws IOException {
        Painting first = paint(scaled(SampleMaps.bytes("painted-isle.jpg"), USUAL_SIDE), USUAL_SIDE);
        return scaled(Painting.picture(first.map(), first.files()), side);
    }

    private static Sketch scaled(byte[] picture, int side) throws IOException {
        BufferedImage small = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        small.createGraphics().drawImage(ImageIO.read(new ByteArrayInputStream(picture)), 0, 0, side, side, null);
        var png = new ByteArrayOutputStream();
        ImageIO.write(small, "png", png);
        return new Sketch(png.toByteArray(), null, 0);
    }
}
