package org.datkeep.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.restassured.specification.RequestSpecification;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.datkeep.database.Jdbc;
import org.datkeep.testing.PageForm;
import org.datkeep.testing.Ride;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.Zip;

/** Times each action of staff that changes many runs, and how long a publication would wait for the boards meanwhile. */
final class BulkBenchmark {
    private static final int FEW = 50;
    private static final int MANY = 500;

    /** Both are in milliseconds. */
    private record Cost(double whole, double longestWait) {}

    private final Site site;
    private final Connection database;
    private final Map<String, String> login;

    private BulkBenchmark(Site site, Connection database) {
        this.site = site;
        this.database = database;
        login = StaffLogin.attempt(visitor(), "admin", StaffLogin.PASSWORD).cookies();
    }

    static void run() throws Exception {
        try (Site site = new Site();
                Connection database = site.database.login().connect()) {
            BulkBenchmark benchmark = new BulkBenchmark(site, database);
            benchmark.costs(FEW); // warms the service up
            Map<String, Cost> few = benchmark.costs(FEW);
            Map<String, Cost> many = benchmark.costs(MANY);
            few.forEach((action, cost) -> System.out.printf(
                    Locale.ROOT,
                    "%s, %d and %d runs: %s. The longest wait for the boards: %s%n",
                    action,
                    FEW,
                    MANY,
                    new Turns.Result(cost.whole(), many.get(action).whole()),
                    new Turns.Result(cost.longestWait(), many.get(action).longestWait())));
        }
    }

    private Map<String, Cost> costs(int runs) throws Exception {
        Jdbc.update(database, "truncate stored_file, player, event cascade");
        Map<String, Cost> costs = new LinkedHashMap<>();
        costs.put("Importing", importing(runs));
        costs.put("Merging a player", merging(runs));
        costs.put("Approving a record that overtakes held runs", approving(runs));
        costs.put("Deleting the original of copies", deleting(runs));
        costs.put("Removing a sender", removing());
        return costs;
    }

    private Cost importing(int runs) throws Exception {
        Zip zip = new Zip();
        for (int n = 0; n < runs; n++) {
            zip.add(n + ".dat", ride("Annie", 56_000 + 10 * n).bytes());
        }
        byte[] history = zip.bytes();
        String fingerprint = admin().multiPart("file", "history.zip", history)
                .post("/admin/import/dry-run")
                .asString()
                .replaceFirst("(?s).*name=\"fingerprint\" value=\"(\\w+)\".*", "$1");
        Cost cost = cost(
                admin().multiPart("file", "history.zip", history).multiPart("fingerprint", fingerprint),
                "/admin/import");
        assertThat(count("imported and status = 'VERIFIED'")).isEqualTo(runs);
        return cost;
    }

    private Cost merging(int runs) throws Exception {
        site.submit(ride("Ann", 70_000).bytes());
        int alias = site.service.request().get("/api/v1/players?q=Annie").path("items[0].id");
        Cost cost = cost(admin().formParam("into", "Ann"), "/admin/players/" + alias + "/merge");
        assertThat(count("player_name = 'Ann'")).isEqualTo(runs + 1);
        return cost;
    }

    private Cost approving(int runs) throws Exception {
        JsonPath fastest = site.submit(ride("Bo", 50_000).bytes()).jsonPath();
        for (int n = 1; n <= runs; n++) {
            site.submit(ride("Rider " + n, 50_000 + 10 * n).bytes());
        }
        assertThat(count("held_as_record")).isEqualTo(runs + 1);
        Cost cost = deciding(fastest.getInt("id"), "approve");
        assertThat(count("held_as_record")).isZero();
        return cost;
    }

    private Cost deleting(int runs) throws Exception {
        int original = site.submit(ride("Cy", 65_000).seed(1).bytes()).path("id");
        for (int n = 0; n < runs; n++) {
            site.submit(ride("Thief " + n, 65_000).seed(1).bytes());
        }
        Cost cost = deciding(original, "delete");
        assertThat(count("copy_of is not null")).isEqualTo(runs - 1);
        return cost;
    }

    /** The admin is the sender of the imported runs. */
    private Cost removing() throws Exception {
        String sender = Jdbc.list(
                        database,
                        "select sender from stored_file join run using (sha256) where imported limit 1",
                        row -> row.getString(1))
                .get(0);
        PageForm removal = PageForm.on(PageForm.pageOf(sender), "Remove for good");
        Cost cost = cost(admin().formParams(removal.hidden()).formParam("reason", "Junk"), removal.action());
        assertThat(count("imported")).isZero();
        return cost;
    }

    private Cost deciding(int run, String action) throws Exception {
        int revision = site.service.request().get("/api/v1/runs/" + run).path("revision");
        return cost(admin().formParams("action", action, "revision", revision, "reason", "Seen"), "/admin/runs/" + run);
    }

    /** Sends a form, and takes the boards' lock every few milliseconds until the answer comes. */
    private Cost cost(RequestSpecification form, String path) throws Exception {
        long began = System.nanoTime();
        CompletableFuture<Double> whole = CompletableFuture.supplyAsync(() -> {
            assertThat(form.post(path).statusCode()).isIn(200, 303);
            return (System.nanoTime() - began) / 1e6;
        });
        double longestWait = 0;
        while (!whole.isDone()) {
            longestWait = Math.max(longestWait, Turns.time(round -> takeTheLock(), 0));
            Thread.sleep(5);
        }
        return new Cost(whole.get(), longestWait);
    }

    private void takeTheLock() throws SQLException {
        Jdbc.list(database, "select from pg_advisory_xact_lock(hashtextextended('boards', 0))", row -> true);
    }

    private int count(String condition) throws SQLException {
        return Jdbc.list(database, "select count(*) from run where " + condition, row -> row.getInt(1))
                .get(0);
    }

    private static Ride ride(String player, int milliseconds) {
        return Ride.on("alpine-easy").by(player).in(milliseconds);
    }

    private RequestSpecification visitor() {
        return site.service.request().header("Origin", site.url("")).redirects().follow(false);
    }

    private RequestSpecification admin() {
        return visitor().cookies(login);
    }
}
