package org.datkeep.bench;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import javax.tools.ToolProvider;
import org.datkeep.format.cultures.MapJobs;
import org.datkeep.testing.Corpus;

/**
 * Times the work on the corpus's real maps beside an earlier commit, whose {@code format} package it takes from git and
 * compiles into a class loader of its own.
 */
final class BaselineBenchmark {
    private static final String COMMIT = "9758f2d";
    private static final String SOURCES = "src/main/java/org/datkeep/format";

    private BaselineBenchmark() {}

    static void run() throws Exception {
        List<byte[]> files = Corpus.table("maps/expected.tsv").stream()
                .map(row -> row.get("file"))
                .filter(file -> file.startsWith("real/") && file.endsWith("map.dat"))
                .map(file -> Corpus.bytes("maps/" + file))
                .toList();
        try (URLClassLoader then = loader(compile());
                URLClassLoader now = loader()) {
            List<Map<String, Runnable>> old = jobs(then, files);
            List<Map<String, Runnable>> current = jobs(now, files);
            for (String work : List.of("decode", "encode", "load", "save", "update", "picture")) {
                int rounds = work.equals("picture") ? 7 : 21;
                Turns.Result result = Turns.compareCpu(
                        rounds,
                        rounds,
                        round -> current.forEach(jobs -> jobs.get(work).run()),
                        round -> old.forEach(jobs -> jobs.get(work).run()));
                System.out.printf("%s, %d maps, now and at %s: %s%n", work, files.size(), COMMIT, result);
            }
        }
    }

    @SuppressWarnings("unchecked") // Only the JDK's types are the same in both class loaders.
    private static List<Map<String, Runnable>> jobs(ClassLoader loader, List<byte[]> files) throws Exception {
        Object jobs = loader.loadClass(MapJobs.class.getName()).getConstructor().newInstance();
        return files.stream()
                .map((Function<byte[], Map<String, Runnable>>) jobs)
                .toList();
    }

    private static URLClassLoader loader(Path... first) throws IOException {
        List<Path> paths = new ArrayList<>(List.of(first));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .forEach(paths::add);
        List<URL> urls = new ArrayList<>();
        for (Path path : paths) {
            urls.add(path.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    /** Returns a folder with the commit's classes and its tables. */
    private static Path compile() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "baseline");
        Process git = new ProcessBuilder("git", "archive", "--format=zip", COMMIT, SOURCES, "src/main/resources/maps")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Path classes = folder.resolve("src/main/resources");
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString()));
        try (var zip = new ZipInputStream(git.getInputStream())) {
            for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path path = folder.resolve(entry.getName());
                if (!entry.isDirectory()) {
                    Files.createDirectories(path.getParent());
                    Files.copy(zip, path);
                }
                if (entry.getName().endsWith(".java")) {
                    arguments.add(path.toString());
                }
            }
            git.getInputStream().readAllBytes();
        }
        if (git.waitFor() != 0
                || ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)) != 0) {
            throw new IllegalStateException("Commit " + COMMIT + " could not be built. A shallow clone lacks it.");
        }
        return classes;
    }
}
