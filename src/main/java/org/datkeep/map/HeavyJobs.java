package org.datkeep.map;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.function.Function;
import java.util.function.Supplier;
import org.datkeep.setting.Setting;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Uploads;
import org.datkeep.web.limit.JobLimit;

/** Makes the drawing, checking and updating of maps take turns. */
@ApplicationScoped
public class HeavyJobs {
    /** On a small heap there is no room for two larger maps, and each would make the other fail. */
    private static final int MAX_CELLS_IN_COMPANY = 512 * 512;

    private final JobLimit jobs = new JobLimit("heavy jobs", Math.toIntExact(Setting.HEAVY_JOBS.get()), 50);
    private final Uploads uploads;

    HeavyJobs(Uploads uploads) {
        this.uploads = uploads;
    }

    public <T> T run(Supplier<T> job) {
        return jobs.run(job);
    }

    /** Parses a stored map, and works on it. */
    public <T> T on(MapRevision revision, Function<ReceivedFile, T> job) {
        return inTurn(revision, () -> uploads.reread(revision.sha256, job));
    }

    <T> T inTurn(MapRevision revision, Supplier<T> job) {
        return jobs.run(revision.cells() > MAX_CELLS_IN_COMPANY, job);
    }
}
