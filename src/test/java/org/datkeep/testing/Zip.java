package org.datkeep.testing;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Builds a zip. */
public final class Zip {
    private final Map<String, byte[]> entries = new LinkedHashMap<>();

    public static byte[] of(Map<String, byte[]> entries) {
        Zip zip = new Zip();
        entries.forEach(zip::add);
        return zip.bytes();
    }

    /** By the JDK's reader, which is not the one that Datkeep uses. */
    public static Map<String, byte[]> read(byte[] zip) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                entries.put(entry.getName(), in.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return entries;
    }

    public Zip add(String name, byte[] content) {
        entries.put(name, content);
        return this;
    }

    public byte[] bytes() {
        return bytes(StandardCharsets.UTF_8, name -> name);
    }

    /** Writes the names in this charset without saying so, as Windows and macOS do. */
    public byte[] unmarked(String charset) {
        return bytes(
                StandardCharsets.ISO_8859_1,
                name -> new String(name.getBytes(Charset.forName(charset)), StandardCharsets.ISO_8859_1));
    }

    private byte[] bytes(Charset charset, UnaryOperator<String> spelling) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, charset)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(spelling.apply(entry.getKey())));
                zip.write(entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
