package org.datkeep.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.datkeep.testing.Visitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashSoak {

    private static final int ROUNDS = Integer.getInteger("soak.rounds", 20);

    @TempDir
    Path folder;

    @Test
    void nothingIsLostWhenTheServiceIsKilled() throws Exception {
        try (Site site = new Site(folder)) {
            for (int round = 0; round < ROUNDS; round++) {
                site.killTheService();
            }
            site.assertNothingIsLostOrHalfStored();
        }
    }

    @Test
    void nothingIsLostWhenTheDatabaseIsKilled() throws Exception {
        try (Site site = new Site(folder);
                Visitor bot = Visitor.at(site.port(), "127.0.0.1")) {
            // An open stream makes a scheduled task ask the database every second.
            bot.hold(bot.head("GET /api/v1/events/stream"));
            for (int round = 0; round < ROUNDS; round++) {
                site.killTheDatabase(round % 2 == 1);
            }
            site.assertNothingIsLostOrHalfStored();
            assertThat(site.log()).doesNotContain("ERROR");
            assertThat(site.log().lines()).hasSizeLessThan(15 + 5 * ROUNDS);
        }
    }
}
