package org.datkeep.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.datkeep.database.Jdbc;
import org.datkeep.format.binary.Sha256;
import org.datkeep.testing.AtOnce;
import org.datkeep.testing.Corpus;

/** What a request with a real replay costs, over the least that its work could take. */
final class RequestBenchmark {
    private static final int WARM_ROUNDS = 8;
    private static final int ROUNDS = 3;
    private static final int CLIENTS = 4;

    private RequestBenchmark() {}

    static void run() throws Exception {
        // One file is in the corpus under two tracks.
        List<byte[]> replays = List.copyOf(Corpus.finishedReplays().values().stream()
                .collect(Collectors.toMap(Sha256::of, bytes -> bytes, (first, same) -> first, LinkedHashMap::new))
                .values());
        try (Site site = new Site();
                Client client = new Client(site.service.port());
                Connection database = site.database.login().connect()) {
            int count = replays.size();
            System.out.println("One SHA-256, and POST /inspect: "
                    + Turns.compare(
                            3 * WARM_ROUNDS * count,
                            ROUNDS * count,
                            round -> Sha256.of(replays.get(round % count)),
                            round -> client.send("/api/v1/inspect", replays.get(round % count), 200)));
            System.out.println("One SHA-256, and POST /inspect on a new connection: "
                    + Turns.compare(count, ROUNDS * count, round -> Sha256.of(replays.get(round % count)), round -> {
                        try (Client once = new Client(site.service.port())) {
                            once.send("/api/v1/inspect", replays.get(round % count), 200);
                        }
                    }));

            Jdbc.update(database, "create table bare (bytes bytea); alter table bare alter bytes set storage external");
            // They take turns by whole sets, since what a publication leaves running would slow the next bare commit.
            double[][] millis = new double[2][(WARM_ROUNDS + ROUNDS) * count];
            for (int set = 0; set < WARM_ROUNDS + ROUNDS; set++) {
                empty(database);
                for (int i = 0; i < count; i++) {
                    millis[0][set * count + i] = Turns.time(
                            n -> Jdbc.update(database, "insert into bare values (?)", (Object) replays.get(n)), i);
                }
                empty(database);
                for (int i = 0; i < count; i++) {
                    millis[1][set * count + i] = Turns.time(n -> client.send("/api/v1/runs", replays.get(n), 201), i);
                }
            }
            System.out.println("PostgreSQL alone committing the bytes, and publishing them: "
                    + Turns.medians(millis, WARM_ROUNDS * count));

            double[] seconds = new double[2];
            for (int round = 0; round < 2 * ROUNDS; round++) {
                empty(database);
                seconds[round % 2] += publish(site, replays, round % 2 == 0 ? 1 : CLIENTS);
            }
            System.out.printf(
                    "Publications a second: %.0f from one client, %.0f from four, ratio %.2f%n",
                    ROUNDS * count / seconds[0], ROUNDS * count / seconds[1], seconds[0] / seconds[1]);
        }
    }

    private static void empty(Connection database) throws SQLException {
        Jdbc.update(database, "truncate stored_file, player, event, bare cascade; checkpoint");
    }

    /** The replays are in the order of their tracks, so each client's quarter is of other tracks than the next one's. */
    private static double publish(Site site, List<byte[]> replays, int clients) {
        long began = System.nanoTime();
        AtOnce.run(clients, number -> {
            try (Client client = new Client(site.service.port())) {
                for (byte[] replay :
                        replays.subList(number * replays.size() / clients, (number + 1) * replays.size() / clients)) {
                    client.send("/api/v1/runs", replay, 201);
                }
                return number;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        return (System.nanoTime() - began) / 1e9;
    }
}
