package org.datkeep.save;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.datkeep.format.gamecube.SaveFile;

/** What a file of saves holds. */
@RegisterForReflection
public record SaveReport(String kind, String container, String containerName, List<SaveInfo> saves) {
    public static SaveReport of(SaveFile file) {
        return of(file, 0);
    }

    static SaveReport of(SaveFile file, int firstIndex) {
        List<SaveInfo> saves = IntStream.range(0, file.saves().size())
                .mapToObj(i -> SaveInfo.of(firstIndex + i, file.saves().get(i)))
                .toList();
        return new SaveReport(
                SaveType.SAVE.names().slug(),
                file.container().slug(),
                file.container().title(),
                saves);
    }

    int firstIndex() {
        return saves.get(0).index();
    }

    Optional<SaveInfo> save(int index) {
        return saves.stream().filter(save -> save.index() == index).findFirst();
    }
}
