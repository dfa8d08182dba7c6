package org.datkeep.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.specification.RequestSpecification;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.ReplayFile;
import org.jsoup.Jsoup;

/** Measures the practice table with 20 and 200 attempts, from their files and from their summaries. */
final class PracticeBenchmark {
    private static final int FEW = 20;
    private static final int MANY = 200;
    private static final int PIECE = 100;

    private PracticeBenchmark() {}

    static void run() throws Exception {
        List<byte[]> rides = Corpus.finishedReplays().entrySet().stream()
                .filter(file -> file.getKey().contains("alpine-easy"))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
        try (Site site = new Site()) {
            site.submit(rides.get(0));
            List<byte[]> files = IntStream.range(0, MANY)
                    .mapToObj(number -> attempt(rides.get(1 + number % (rides.size() - 1)), number))
                    .toList();
            List<String> summaries = send(site, files);
            assertThat(summaries).hasSize(MANY);
            System.out.println("From 20 and 200 files: "
                    + Turns.compare(0, 3, round -> send(site, files.subList(0, FEW)), round -> send(site, files)));
            System.out.println("From 20 and 200 summaries: "
                    + Turns.compare(
                            15,
                            15,
                            round -> draw(site, summaries.subList(0, FEW), List.of()),
                            round -> draw(site, summaries, List.of())));
            System.out.println("Characters in a summary: "
                    + summaries.stream().mapToInt(String::length).summaryStatistics());
        }
    }

    /** Spaces after a name make another file of the same rider's. */
    private static byte[] attempt(byte[] ride, int number) {
        ReplayFile file = ReplayFile.of(ride);
        file.name = ("Ann" + " ".repeat(number / 7)).getBytes(US_ASCII);
        return file.bytes();
    }

    /** Sends the files in pieces as the browser does, each with the summaries so far, and returns all the summaries. */
    private static List<String> send(Site site, List<byte[]> files) {
        List<String> summaries = List.of();
        for (int from = 0; from < files.size(); from += PIECE) {
            String page = draw(site, summaries, files.subList(from, Math.min(files.size(), from + PIECE)));
            summaries = Jsoup.parse(page).select("[name=known]").eachAttr("value");
        }
        return summaries;
    }

    private static String draw(Site site, List<String> summaries, List<byte[]> files) {
        RequestSpecification request = site.service.request().multiPart("table", "true");
        summaries.forEach(summary -> request.multiPart("known", summary));
        files.forEach(file -> request.multiPart("file", "Replay.dat", file));
        String page = request.post("/check").asString();
        assertThat(page).contains("class=\"habits\"");
        return page;
    }
}
