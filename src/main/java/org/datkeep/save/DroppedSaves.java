package org.datkeep.save;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.datkeep.text.Refusal;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.drop.DropTarget;
import org.datkeep.upload.drop.SecretLink;

/** Saves in the drop zone. They are never published, and lead on to the editor instead. */
@ApplicationScoped
class DroppedSaves implements DropTarget {
    @CheckedTemplate(basePath = "save")
    private static final class Templates {
        static native TemplateInstance checkedSave(SaveReport report, String name);

        static native TemplateInstance openButton();
    }

    private final Saves saves;

    DroppedSaves(Saves saves) {
        this.saves = saves;
    }

    @Override
    public SaveType type() {
        return SaveType.SAVE;
    }

    @Override
    public Batch begin(Upload upload) {
        return new Batch() {
            private boolean any;

            @Override
            public Card check(ReceivedFile file) {
                SaveReport report = SaveReport.of(file.as(type()));
                any = true;
                return (name, count) -> Templates.checkedSave(report, name);
            }

            @Override
            public Card publish(ReceivedFile file, Consumer<SecretLink> link) {
                throw Refusal.unusable(
                        "wrong-kind", "A save stays private. " + type().names().whereToSend());
            }

            @Override
            public int publishable() {
                return 0;
            }

            @Override
            public boolean hasOwnAction() {
                return any;
            }

            @Override
            public Optional<TemplateInstance> controls() {
                return any ? Optional.of(Templates.openButton()) : Optional.empty();
            }

            @Override
            public Optional<Supplier<String>> onward() {
                return any && upload.form().field("openSaves") != null
                        ? Optional.of(() -> saves.open(upload).url())
                        : Optional.empty();
            }
        };
    }
}
