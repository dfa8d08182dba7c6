package org.datkeep.save;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.datkeep.file.StoredFiles;
import org.datkeep.format.gamecube.SaveFile;
import org.datkeep.upload.RequestMemory;
import org.datkeep.web.Refusal;
import org.datkeep.web.Secrets;

/** Makes edits. Each starts from the file's latest version, so edits to the two games of a card add up. */
@ApplicationScoped
class SaveEditor {
    private static final int MAX_VERSIONS = 300;
    /** The file, its edited copy, and the reading back of that. */
    private static final int COPIES_IN_MEMORY = 4;

    private final Saves saves;
    private final StoredFiles files;
    private final RequestMemory memory;

    SaveEditor(Saves saves, StoredFiles files, RequestMemory memory) {
        this.saves = saves;
        this.files = files;
        this.memory = memory;
    }

    @Transactional
    SaveView.Version setPlaytime(String id, int index, long seconds) {
        SaveUpload upload = saves.find(id, LockModeType.PESSIMISTIC_WRITE);
        List<SaveVersion> versions = upload.versions();
        SaveVersion latest = versions.stream()
                .filter(version -> version.report.save(index).isPresent())
                .reduce((older, newer) -> newer)
                .orElseThrow(() -> Refusal.invalid("This upload has no save with the index " + index + "."));
        if (versions.size() >= MAX_VERSIONS) {
            throw Refusal.invalid(
                    "An upload keeps at most " + MAX_VERSIONS + " versions. Download the latest, and upload it anew.");
        }
        upload.changedAt = Instant.now().truncatedTo(ChronoUnit.MILLIS);

        SaveVersion edit = new SaveVersion();
        edit.uploadId = upload.id;
        edit.number = versions.size();
        edit.fileNumber = latest.fileNumber;
        edit.fileName = latest.fileName;
        edit.fileKey = Secrets.generate();
        edit.editedIndex = index;
        edit.madeAt = upload.changedAt;
        memory.take(COPIES_IN_MEMORY * files.size(latest.fileKey));
        edit.report = write(latest, index, seconds, edit.fileKey);
        edit.persist();
        return SaveView.version(id, edit);
    }

    private SaveReport write(SaveVersion from, int index, long seconds, String key) {
        SaveFile file = SaveFile.read(files.bytes(from.fileKey));
        int inFile = index - from.report.firstIndex();
        try {
            file.saves().get(inFile).game().requireAllowed(seconds);
        } catch (IllegalArgumentException e) {
            throw Refusal.invalid(String.valueOf(e.getMessage()));
        }
        byte[] edited = file.withPlaytime(inFile, seconds);
        files.store(key, edited);
        return SaveReport.of(SaveFile.read(edited), from.report.firstIndex());
    }
}
