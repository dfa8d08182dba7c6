package org.datkeep.map;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.function.Function;
import java.util.function.Supplier;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.UploadSettings;
import org.datkeep.upload.Uploads;
import org.datkeep.web.limit.ClientQueue;
import org.datkeep.web.limit.Clients;
import org.datkeep.web.limit.JobLimit;

/** The turns that drawing, checking and updating maps take. */
@ApplicationScoped
public class HeavyJobs {
    /** On a small heap there is no room for two larger maps, and each would make the other fail. */
    private static final int MAX_CELLS_IN_COMPANY = 512 * 512;

    /** One job for each address, so that there is always a turn left for another. */
    private final ClientQueue ofClient = new ClientQueue(1, 2);

    private final JobLimit turns;
    private final Uploads uploads;
    private final Clients clients;

    HeavyJobs(UploadSettings settings, Uploads uploads, Clients clients) {
        this.clients = clients;
        this.turns = new JobLimit((int) settings.of("heavy-jobs", 2), 50);
        this.uploads = uploads;
    }

    public <T> T run(Supplier<T> job) {
        return inTurn(false, job);
    }

    /** Parses a stored map, and works on it. */
    public <T> T on(MapRevision revision, Function<ReceivedFile, T> job) {
        return inTurn(revision, () -> uploads.reread(revision.sha256, job));
    }

    <T> T inTurn(MapRevision revision, Supplier<T> job) {
        return inTurn(revision.cells() > MAX_CELLS_IN_COMPANY, job);
    }

    private <T> T inTurn(boolean alone, Supplier<T> job) {
        ClientQueue.Turn own = ofClient.enter(clients.current()).join();
        try (own) {
            return turns.run(alone, job);
        }
    }
}
