package org.datkeep.save;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.datkeep.file.StoredFiles;
import org.datkeep.format.gamecube.Container;
import org.datkeep.upload.Item;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.web.Problem;
import org.datkeep.web.Refusal;
import org.datkeep.web.Secrets;

/** Stores the saves among an upload's files, and ignores the rest. */
@ApplicationScoped
public class SaveIntake {
    private static final int MAX_FILES = 100;

    private final Saves saves;
    private final StoredFiles files;

    SaveIntake(Saves saves, StoredFiles files) {
        this.saves = saves;
        this.files = files;
    }

    /** Refuses an upload without a save, and then stores nothing. */
    @Transactional
    public SaveView open(Upload source) {
        String id = Secrets.generate();
        SaveUpload upload = new SaveUpload();
        upload.secretHash = Secrets.hash(id);
        upload.skipped = new String[0];
        upload.changedAt = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        upload.persist();

        List<SaveVersion> stored = new ArrayList<>();
        List<Item<Boolean>> items = source.eachFile(file -> stored.add(store(upload, file, stored)));
        List<Item<Boolean>> failed =
                items.stream().filter(item -> item.error() != null).toList();
        for (Item<Boolean> item : failed) {
            Problem problem = requireNonNull(item.error());
            if (items.size() == 1 || problem.status() >= 500 || problem.code().equals("invalid-request")) {
                throw Refusal.of(problem);
            }
        }
        upload.skipped = failed.stream()
                .filter(item -> isAboutASave(requireNonNull(item.error()), stored.isEmpty()))
                .map(item -> item.name() + ": " + requireNonNull(item.error()).detail())
                .toArray(String[]::new);
        if (stored.isEmpty()) {
            throw new Refusal(
                    422,
                    "no-save",
                    ("None of these files is a Pokémon Colosseum or XD save that can be edited. "
                                    + Arrays.stream(upload.skipped).limit(5).collect(Collectors.joining(" ")))
                            .strip());
        }
        return saves.view(id);
    }

    /** Other games' saves are worth a word only when there is nothing else. */
    private static boolean isAboutASave(Problem problem, boolean nothingFound) {
        return switch (problem.code()) {
            case "unknown-format", "wrong-kind" -> false;
            case "unsupported" -> nothingFound;
            default -> true;
        };
    }

    private SaveVersion store(SaveUpload upload, ReceivedFile file, List<SaveVersion> earlier) {
        SaveVersion version = new SaveVersion();
        version.report = SaveReport.of(
                file.as(SaveType.SAVE),
                earlier.stream().mapToInt(other -> other.report.saves().size()).sum());
        if (earlier.size() == MAX_FILES) {
            throw Refusal.invalid("One upload may hold at most " + MAX_FILES + " save files.");
        }
        version.uploadId = upload.id;
        version.number = earlier.size();
        version.fileNumber = earlier.size();
        version.fileName = file.name().isBlank()
                ? "save." + usualExtension(file.as(SaveType.SAVE).container())
                : file.name();
        version.fileKey = Secrets.generate();
        version.madeAt = upload.changedAt;
        files.store(version.fileKey, file.bytes());
        version.persist();
        return version;
    }

    private static String usualExtension(Container container) {
        return Map.of("card", "raw", "bare", "bin").getOrDefault(container.slug(), container.slug());
    }
}
