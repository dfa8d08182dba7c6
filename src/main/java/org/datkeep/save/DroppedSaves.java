package org.datkeep.save;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.datkeep.text.Refusal;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.drop.DropTarget;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.form.Form;

/** Saves in the drop zone. They are never published, and lead on to the editor instead. */
@ApplicationScoped
class DroppedSaves implements DropTarget {
    public record CheckedSave(String name, SaveReport report) {}

    @CheckedTemplate(basePath = "save")
    private static final class Templates {
        static native TemplateInstance checkedSaves(List<CheckedSave> files, int count);
    }

    @Override
    public SaveType type() {
        return SaveType.SAVE;
    }

    @Override
    public Check check(Upload upload, List<SecretLink> links) {
        return new Check() {
            private final List<CheckedSave> checked = new ArrayList<>();

            @Override
            public void add(String name, ReceivedFile file) {
                checked.add(new CheckedSave(name, SaveReport.of(file.as(type()))));
            }

            @Override
            public Optional<Section> draw(int allFiles) {
                return checked.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new Section(Templates.checkedSaves(checked, allFiles), checked.size(), 0));
            }
        };
    }

    @Override
    public Published publish(ReceivedFile file, Form form) {
        throw Refusal.unusable(
                "wrong-kind", "A save stays private. " + type().names().whereToSend());
    }
}
