package org.datkeep.site;

import static java.util.Objects.requireNonNull;

import io.quarkus.arc.All;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.datkeep.save.SaveType;
import org.datkeep.text.Refusal;
import org.datkeep.upload.FileType;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.drop.DropTarget;
import org.datkeep.upload.drop.SecretLink;

/** Leads each dropped file to its game, and gathers what the games say of them. */
@ApplicationScoped
public class DropZone {
    /**
     * What a form's files are.
     *
     * @param sections has a part of the page for each game that has something to show
     * @param hashes has the SHA-256 of each file that could be read
     */
    public record Checked(Map<FileType<?>, DropTarget.Section> sections, List<Refused> refused, Set<String> hashes) {
        public List<String> html() {
            return sections.values().stream()
                    .map(section -> section.html().render())
                    .toList();
        }

        public int files() {
            return sections.values().stream()
                            .mapToInt(DropTarget.Section::files)
                            .sum()
                    + refused.size();
        }

        public int publishable() {
            return sections.values().stream()
                    .mapToInt(DropTarget.Section::publishable)
                    .sum();
        }

        /** Counts the files that are here already, unfinished or private. */
        public int others() {
            return files() - publishable() - refused.size();
        }

        public boolean hasSaves() {
            return sections.containsKey(SaveType.SAVE);
        }
    }

    public record Refused(String name, String why) {}

    private final List<DropTarget> targets;

    public DropZone(@All List<DropTarget> targets) {
        // The page shows the games in the order of their list.
        this.targets = targets.stream()
                .sorted(Comparator.comparingInt(target -> Games.TYPES.all().indexOf(target.type())))
                .toList();
    }

    DropTarget targetOf(ReceivedFile file) {
        return targets.stream()
                .filter(target -> target.type().equals(file.type()))
                .findFirst()
                .orElseThrow();
    }

    public Object inspect(ReceivedFile file) {
        return targetOf(file).inspect(file);
    }

    Checked check(Upload upload, List<SecretLink> links) {
        Map<FileType<?>, DropTarget.Check> checks = new LinkedHashMap<>();
        targets.forEach(target -> checks.put(target.type(), target.check(upload, links)));

        // A form may come without files, to have a game draw again what it said of earlier ones.
        List<Upload.Entry> entries = upload.has(Upload.FILE_FIELD) ? upload.entries() : List.of();
        List<Refused> refused = new ArrayList<>();
        Set<String> hashes = new HashSet<>();
        for (Upload.Entry entry : entries) {
            try {
                hashes.add(entry.read(file -> {
                    requireNonNull(checks.get(file.type())).add(entry.name(), file);
                    return file.sha256();
                }));
            } catch (Refusal refusal) {
                refused.add(new Refused(entry.name(), refusal.problem().detail()));
            }
        }

        Map<FileType<?>, DropTarget.Section> sections = new LinkedHashMap<>();
        checks.forEach((type, check) -> check.draw(entries.size()).ifPresent(section -> sections.put(type, section)));
        if (sections.isEmpty() && refused.isEmpty()) {
            throw Refusal.invalid("Choose a file first.");
        }
        return new Checked(sections, refused, hashes);
    }
}
