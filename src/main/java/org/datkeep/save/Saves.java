package org.datkeep.save;

import io.quarkus.scheduler.Scheduled;
import io.smallrye.config.ConfigMapping;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import org.datkeep.file.Downloads;
import org.datkeep.file.StoredFiles;
import org.datkeep.web.Refusal;
import org.datkeep.web.Secrets;
import org.jspecify.annotations.Nullable;

/** Keeps saves, which only the secret in their link reaches. */
@ApplicationScoped
@Transactional
public class Saves {
    @ConfigMapping(prefix = "datkeep.saves")
    interface Settings {
        /** Counted from the last edit. Unset, a save is kept until its owner deletes it. */
        OptionalInt retentionDays();
    }

    private final Settings settings;
    private final StoredFiles files;

    Saves(Settings settings, StoredFiles files) {
        this.settings = settings;
        this.files = files;
    }

    @Transactional(Transactional.TxType.SUPPORTS)
    public @Nullable Integer retentionDays() {
        return settings.retentionDays().stream().boxed().findFirst().orElse(null);
    }

    public SaveView view(String id) {
        SaveUpload upload = find(id, LockModeType.NONE);
        return SaveView.of(id, upload, expiry(upload).orElse(null));
    }

    Downloads.Download download(String id, int number) {
        SaveVersion version = SaveVersion.<SaveVersion>find(
                        "uploadId = ?1 and number = ?2", find(id, LockModeType.NONE).id, number)
                .firstResultOptional()
                .orElseThrow(() -> Refusal.notFound("file"));
        return new Downloads.Download(version.fileKey, version.downloadName());
    }

    void delete(String id) {
        erase(find(id, LockModeType.PESSIMISTIC_WRITE));
    }

    SaveUpload find(String id, LockModeType lock) {
        return SaveUpload.<SaveUpload>find("secretHash", Secrets.hash(id))
                .withLock(lock)
                .firstResultOptional()
                .filter(upload -> expiry(upload).map(Instant.now()::isBefore).orElse(true))
                .orElseThrow(() -> new Refusal(404, "not-found", "There is no such save. It may have been deleted."));
    }

    private Optional<Instant> expiry(SaveUpload upload) {
        return Optional.ofNullable(retentionDays()).map(days -> upload.changedAt.plus(Duration.ofDays(days)));
    }

    private void erase(SaveUpload upload) {
        upload.versions().forEach(version -> files.delete(version.fileKey));
        upload.delete();
    }

    @Scheduled(every = "${datkeep.saves.sweep-every:1m}", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void eraseExpired() {
        settings.retentionDays()
                .ifPresent(days -> SaveUpload.<SaveUpload>find(
                                "changedAt < ?1 order by id", Instant.now().minus(Duration.ofDays(days)))
                        .withLock(LockModeType.PESSIMISTIC_WRITE)
                        .page(0, 100)
                        .list()
                        .forEach(this::erase));
    }
}
