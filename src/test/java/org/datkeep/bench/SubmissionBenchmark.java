package org.datkeep.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.replay.copy.Fingerprint;
import org.datkeep.format.replay.copy.HonestKeys;
import org.datkeep.format.replay.copy.Probe;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Disguise;
import org.datkeep.testing.Ride;

/**
 * Submits the same runs to a site with 1,000 runs and to one with 100,000. Generated rides show the cost of a crowded board.
 * Real runs show that of the search for copies, which meets the crowd as if all of it had ridden the real run's track.
 */
final class SubmissionBenchmark {
    private static final String TRACK = "alpine-easy";
    private static final int MEASURED = 50;
    private static final int RIDES = 80;
    private static final List<Disguise> DISGUISES =
            List.of(Disguise.SLID_WITH_EVERYTHING, Disguise.SLID_WITH_EVERYTHING_BUT_SCRUBBED);

    @SuppressWarnings("ArrayRecordComponent") // compared only by identity
    private record Real(String track, byte[] bytes, Fingerprint fingerprint) {}

    private SubmissionBenchmark() {}

    static void run() throws Exception {
        List<Real> all = realRuns();
        Real first =
                all.stream().filter(run -> run.track.equals(TRACK)).findFirst().orElseThrow();
        List<Real> real = all.stream().filter(run -> !run.equals(first)).toList();
        List<byte[]> rides = IntStream.range(0, RIDES)
                .mapToObj(n ->
                        Ride.on(TRACK).by("Rider " + n).in(80_000 + 250 * n).bytes())
                .toList();

        Map<Long, double[]> chances = new LinkedHashMap<>();
        for (Real run : real) {
            List<Fingerprint> rivals = rivalsOf(run, all);
            HonestKeys.chances(run.bytes, rivals).forEach(chances::putIfAbsent);
            DISGUISES.forEach(disguise ->
                    HonestKeys.chances(disguise.of(run.bytes), rivals).forEach(chances::putIfAbsent));
        }
        rides.forEach(ride -> HonestKeys.chances(ride, rivalsOf(first, all)).forEach(chances::putIfAbsent));

        try (Site small = new Site();
                Site large = new Site()) {
            small.submit(first.bytes);
            large.submit(first.bytes);
            CrowdedTrack.fill(small.database.login(), 1_000, chances);
            CrowdedTrack.fill(large.database.login(), 100_000, chances);
            compare("Generated rides", small, large, rides);
            List<Integer> sources = compare(
                    "Real runs", small, large, real.stream().map(Real::bytes).toList());

            // A fast search that finds nothing would be no result.
            for (Disguise disguise : DISGUISES) {
                int found = 0;
                for (int i = 0; i < real.size(); i++) {
                    Integer named = large.submit(disguise.of(real.get(i).bytes)).path("copyOf");
                    found += Objects.equals(named, sources.get(i)) ? 1 : 0;
                }
                System.out.printf("%s: %d of %d sources were found among the 100,000.%n", disguise, found, real.size());
                assertThat(found).isGreaterThanOrEqualTo(real.size() * 95 / 100);
                // The next copies could otherwise be traced to these.
                try (Connection connection = large.database.login().connect();
                        Statement sql = connection.createStatement()) {
                    sql.execute("delete from fingerprint where run_id > " + sources.get(sources.size() - 1));
                }
            }
        }
    }

    /** Returns the runs' ids on the large site. */
    private static List<Integer> compare(String name, Site small, Site large, List<byte[]> runs) throws Exception {
        List<String> onSmall = new ArrayList<>();
        List<String> onLarge = new ArrayList<>();
        System.out.println(name + ", with 1,000 and with 100,000 runs: "
                + Turns.compare(
                        runs.size() - MEASURED,
                        MEASURED,
                        round -> onSmall.add(small.submit(runs.get(round)).asString()),
                        round -> onLarge.add(large.submit(runs.get(round)).asString())));
        assertThat(onSmall).allMatch(answer -> answer.contains("\"copyOf\":null"));
        assertThat(onLarge).allMatch(answer -> answer.contains("\"copyOf\":null"));
        return onLarge.stream()
                .map(answer -> JsonPath.from(answer).getInt("id"))
                .toList();
    }

    private static List<Real> realRuns() {
        List<Real> runs = new ArrayList<>();
        Set<ByteBuffer> seen = new HashSet<>();
        Corpus.finishedReplays().forEach((path, bytes) -> {
            if (seen.add(ByteBuffer.wrap(bytes))) {
                runs.add(new Real(
                        path.substring(0, path.indexOf('/')),
                        bytes,
                        new Probe(ReplayParser.parse(bytes)).fingerprint()));
            }
        });
        return runs;
    }

    private static List<Fingerprint> rivalsOf(Real run, List<Real> all) {
        return all.stream()
                .filter(other -> other.track.equals(run.track) && !other.equals(run))
                .map(Real::fingerprint)
                .toList();
    }
}
