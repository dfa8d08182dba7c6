package org.datkeep.web.limit;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.datkeep.text.Refusal;

/** Lets only a few jobs of one kind run at once, so that they leave memory and a core for the rest of the site. */
public class JobLimit {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private final Semaphore free;
    private final int all;
    private final int maxWaiting;

    /** @param maxWaiting each of which holds a thread */
    public JobLimit(int all, int maxWaiting) {
        this.maxWaiting = maxWaiting;
        this.all = all;
        this.free = new Semaphore(all, true);
    }

    public <T> T run(Supplier<T> job) {
        return run(false, job);
    }

    /** @param alone whether it takes all the turns */
    public <T> T run(boolean alone, Supplier<T> job) {
        int count = alone ? all : 1;
        try {
            if (free.getQueueLength() >= maxWaiting
                    || !free.tryAcquire(count, PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                throw Refusal.busy("Too many files are being worked on. Try again in a moment.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.busy("The site is stopping. Try again in a moment.");
        }
        try {
            return job.get();
        } finally {
            free.release(count);
        }
    }
}
