package org.datkeep.map;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.FilePayload;
import io.restassured.path.json.JsonPath;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.datkeep.format.cultures.MapParser;
import org.datkeep.format.cultures.VertexInfo;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RaisingAHillIT extends BrowserTest {
    private static final int WIDTH = 64;
    private static final int HEIGHT = 50;
    private static final int HILL_X = 20;
    private static final int HILL_Y = 30;
    private static final int RADIUS = 5;

    /** Drops a file or a folder, and returns the tools that the page then offers. */
    private List<String> choicesFor(Path file) {
        dropFromDisk(".drop", file);
        see("Choose what to do with " + file.getFileName());
        return page.locator(".tool-choices button:visible").allInnerTexts();
    }

    private byte[] run(String tool) throws IOException {
        press(tool);
        return Files.readAllBytes(
                page.waitForDownload(() -> page.locator("a[download]").click()).path());
    }

    private BufferedImage preview() throws IOException {
        String address = page.locator(".map-picture").getAttribute("src");
        return ImageIO.read(
                new ByteArrayInputStream(Base64.getDecoder().decode(address.substring(address.indexOf(',') + 1))));
    }

    /** Unpacks the extract, paints, and deletes the shading, which is now stale. */
    private static Path withHill(byte[] extracted, Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : Zip.read(extracted).entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getKey().equals("lmhe.png") ? paintHill(file.getValue()) : file.getValue());
        }
        Files.delete(folder.resolve("embr.png"));
        return folder;
    }

    /** Saved as RGB, as image editors do. */
    private static byte[] paintHill(byte[] png) throws IOException {
        BufferedImage heights = ImageIO.read(new ByteArrayInputStream(png));
        BufferedImage painted = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                int rise = (int) (25 * Math.max(0, RADIUS - Math.hypot(x - HILL_X, y - HILL_Y)));
                painted.setRGB(
                        x, y, 0x010101 * Math.min(255, heights.getRaster().getSample(x, y, 0) + rise));
            }
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(painted, "png", out);
        return out.toByteArray();
    }

    /** The share of the pixels around a cell that differ. */
    private static double changedAround(BufferedImage before, BufferedImage after, int cellX, int cellY) {
        int x = before.getWidth() * cellX / WIDTH;
        int y = before.getHeight() * cellY / HEIGHT;
        return IntStream.range(0, 1600)
                        .filter(i -> before.getRGB(x - 20 + i % 40, y - 20 + i / 40)
                                != after.getRGB(x - 20 + i % 40, y - 20 + i / 40))
                        .count()
                / 1600.0;
    }

    @Test
    void aMakerPaintsAHillIntoAnExtractPacksItAddsItAsARevisionAndGoesBack(@TempDir Path dir) throws IOException {
        byte[] original = Zip.of(
                Map.of("Lakes/map.dat", SampleMaps.bytes("syn-lakes-old-64x50.dat"), "Lakes/horn.wav", new byte[] {7}));
        JsonPath map = upload(original).post("/api/v1/maps").jsonPath();
        page.navigate("/map-tools");
        assertThat(page.locator(".tool-choices button:visible").count()).isZero();
        assertThat(choicesFor(Files.write(dir.resolve("lakes.zip"), original)))
                .containsExactly("Extract", "Update", "Repaint", "Get its picture");
        byte[] extracted = run("Extract");
        BufferedImage before = preview();
        assertThat(choicesFor(withHill(extracted, dir.resolve("my map")))).containsExactly("Pack");
        byte[] packed = run("Pack");

        assertThat(Zip.read(packed)).containsEntry("Lakes/horn.wav", new byte[] {7});
        assertThat(VertexInfo.at(
                                MapParser.parse(Zip.read(packed).get("Lakes/map.dat"))
                                        .map(),
                                2 * HILL_X,
                                2 * HILL_Y)
                        .height())
                .isGreaterThanOrEqualTo(25 * RADIUS);
        assertThat(changedAround(before, preview(), HILL_X, HILL_Y)).isGreaterThan(0.5);
        assertThat(changedAround(before, preview(), 50, 12)).isZero();
        assertThat(page.locator(".sections").isVisible()).isFalse();
        page.getByText("What the update did to each section").click();
        see("exact");
        assertFitsAPhone();

        page.navigate(map.getString("manageUrl"));
        choose("hill.zip", packed);
        press("Add the revision");
        see("Revision 2");
        assertThat(given().get(map.getString("fileUrl")).asByteArray()).isEqualTo(packed);
        press("Go back to revision 1");
        see("Revision 1");
        assertThat(given().get(map.getString("fileUrl")).asByteArray()).isEqualTo(original);
        assertFitsAPhone();
    }

    @Test
    void aDroppedMapOrPictureOpensInThePainter(@TempDir Path dir) throws IOException {
        page.navigate("/map-tools");
        choicesFor(Files.write(dir.resolve("tiny.dat"), SampleMaps.bytes("syn-tiny-24x18.dat")));
        Path picture = Files.write(dir.resolve("tiny.png"), run("Get its picture"));
        press("Repaint");
        see("24 × 18 cells");
        see("You are painting on an existing map");

        page.navigate("/map-tools");
        assertThat(choicesFor(picture)).containsExactly("Paint");
        press("Paint");
        see("Download as a folder");
        assertThat(page.inputValue("[name=mapName]")).isEqualTo("tiny");
    }

    @Test
    void withoutScriptsOneFormRunsEachToolAndShowsAPaintingsWarnings() throws IOException {
        page = newPage(new Browser.NewContextOptions().setJavaScriptEnabled(false));
        byte[] extracted = sent("tiny.dat", SampleMaps.bytes("syn-tiny-24x18.dat"), "Extract");
        assertThat(Zip.read(extracted)).containsKeys("lmhe.png", "legend.txt");
        byte[] updated = sent("map.dat", sent("tiny.zip", extracted, "Pack"), "Update");
        byte[] picture = sent("map.dat", updated, "Get its picture");
        assertThat(preview().getWidth()).isEqualTo(7 * 24);

        assertThat(Zip.read(sent("tiny.png", picture, "Paint")).keySet()).anyMatch(name -> name.endsWith("map.dat"));
        assertThat(page.locator(".notice.warn").allInnerTexts()).anyMatch(warning -> warning.contains("start"));
    }

    private byte[] sent(String name, byte[] file, String tool) throws IOException {
        page.navigate("/map-tools");
        page.setInputFiles("[name=file]", new FilePayload(name, "application/octet-stream", file));
        return run(tool);
    }
}
