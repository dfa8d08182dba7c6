package org.datkeep.upload;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.datkeep.web.Refusal;

/** Lets only a few jobs that keep a core busy run at once, so that pages go on answering. */
@ApplicationScoped
public class HeavyJobs {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    /** Each one that waits holds a thread. */
    private static final int MAX_WAITING = 50;

    /** On a small heap there is no room for two larger maps, and each would make the other fail. */
    private static final int MAX_CELLS_IN_COMPANY = 512 * 512;

    private final Semaphore turns;
    private final int allTurns;

    HeavyJobs(UploadSettings settings) {
        allTurns = (int) settings.of("heavy-jobs", 2);
        turns = new Semaphore(allTurns, true);
    }

    public <T> T run(Supplier<T> job) {
        return inTurn(1, job);
    }

    /** For a map whose size is known already. */
    public <T> T run(int cells, Supplier<T> job) {
        return inTurn(cells > MAX_CELLS_IN_COMPANY ? allTurns : 1, job);
    }

    private <T> T inTurn(int count, Supplier<T> job) {
        try {
            if (turns.getQueueLength() >= MAX_WAITING
                    || !turns.tryAcquire(count, PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                throw busy();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw busy();
        }
        try {
            return job.get();
        } finally {
            turns.release(count);
        }
    }

    private static Refusal busy() {
        return new Refusal(503, "busy", "Too many maps are being worked on. Try again in a moment.")
                .retryAfter(Duration.ofSeconds(10));
    }
}
