package org.datkeep.upload.drop;

import io.quarkus.qute.TemplateInstance;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.datkeep.upload.FileType;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.web.form.Form;
import org.jspecify.annotations.Nullable;

/** What the site does with a dropped file of one type. Each game has one such bean. */
public interface DropTarget {
    /** Collects one form's files of this type, and stores nothing. */
    interface Check {
        void add(String name, ReceivedFile file);

        /** Draws the files that were added. {@code allFiles} counts the form's files of every type. */
        Optional<Section> draw(int allFiles);

        /** Tells whether it has drawn this file from what the form says of it, so that the file was not needed. */
        default boolean recalls(String sha256) {
            return false;
        }
    }

    /** A game's part of the page, with the number of files that it shows and of those that can be published. */
    record Section(TemplateInstance html, int files, int publishable, int withFaultyOptions) {
        public Section(TemplateInstance html, int files, int publishable) {
            this(html, files, publishable, 0);
        }
    }

    /**
     * @param card is drawn after the form's last file is stored, since a later file may change what it says
     * @param link is null if the file was here already
     */
    record Published(
            Supplier<TemplateInstance> card, @Nullable SecretLink link) {}

    /** Tells whether this is the form that a check drew, with all its fields, and not a new drop. */
    static boolean isSentBack(Form form) {
        return form.field("browser") != null;
    }

    FileType<?> type();

    /** @param links the secret links that the sender's browser holds */
    Check check(Upload upload, List<SecretLink> links);

    /** Stores the file, in the caller's transaction. */
    Published publish(ReceivedFile file, Form form);

    /** Returns the answer to {@code POST /inspect}. */
    default Object inspect(ReceivedFile file) {
        return file.report();
    }
}
