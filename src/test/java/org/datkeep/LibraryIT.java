package org.datkeep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/library.md as a programmer would, in a project outside the checkout. */
class LibraryIT {
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>example</groupId><artifactId>example</artifactId><version>1</version>
              <dependencies>%s</dependencies>
            </project>""";

    @TempDir
    Path project;

    private static List<String> blocks(String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/library.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static String run(Path folder, String... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.onExit().join().exitValue()).as(printed).isZero();
        return printed;
    }

    @Test
    void theExamplesRunAgainstTheInstalledJar() throws IOException {
        Path checkout = Path.of("").toAbsolutePath();
        run(checkout, "sh", "-c", blocks("sh").get(0));
        Path pom = Files.writeString(
                project.resolve("pom.xml"), POM.formatted(blocks("xml").get(0)));
        run(
                checkout,
                "./mvnw",
                "-q",
                "-f",
                pom.toString(),
                "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                "-Dmdep.outputFile=path.txt");
        String classPath = Files.readString(project.resolve("path.txt"));
        FileUtils.copyDirectory(new File("samples"), project.toFile());
        List<String> java = blocks("java");
        Files.writeString(
                project.resolve("Examples.java"),
                java.get(0) + "class Examples { public static void main(String[] a) throws Exception {\n"
                        + String.join("", java.subList(1, java.size())) + "}}");

        assertThat(run(
                        project,
                        Path.of(System.getProperty("java.home"), "bin/java").toString(),
                        "-cp",
                        classPath,
                        "Examples.java"))
                .isEqualTo(String.join("", blocks("text")));
        assertThat(classPath).doesNotContain("quarkus", checkout.toString());
        Map.of("", "WholeMap.class", "-sources", "WholeMap.java", "-javadoc", "WholeMap.html")
                .forEach((kind, file) -> assertThat(entries("target/formats/datkeep-formats-0.2.0" + kind + ".jar"))
                        .contains("org/datkeep/format/" + file)
                        .noneMatch(name -> name.startsWith("org/datkeep/run/")));
    }

    private static List<String> entries(String jar) {
        try (ZipFile zip = new ZipFile(jar)) {
            return zip.stream().map(ZipEntry::getName).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
