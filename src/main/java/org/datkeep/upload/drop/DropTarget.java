package org.datkeep.upload.drop;

import io.quarkus.qute.TemplateInstance;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.datkeep.upload.FileType;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;

/** What the site does with a dropped file of one type. Each game has one such bean. */
public interface DropTarget {
    /** The field in which a page sends back what it was told of earlier files, in place of those files. */
    String KNOWN = "known";

    /** @param earlier how many files it shows that came only as {@link #KNOWN} */
    record Overview(TemplateInstance page, int earlier) {}

    /** A file's part of a page. It is drawn when all files have been seen, since a later one may change what it says. */
    interface Card {
        /** @param files how many the page shows */
        TemplateInstance draw(String name, int files);
    }

    /** One form's files of this type. */
    interface Batch {
        /** Says what the file is, and stores nothing. */
        Card check(ReceivedFile file);

        /** @param link takes the secret link of a file that is new, in the transaction that stores it */
        Card publish(ReceivedFile file, Consumer<SecretLink> link);

        /**
         * All of its checked files together, in place of their cards. This is asked once, after the last of them.
         *
         * @param files how many the form has, of any type
         */
        default Optional<Overview> overview(int files) {
            return Optional.empty();
        }

        /** How many of the checked files could be published. */
        int publishable();

        /** Buttons and fields to go beside Publish. */
        default Optional<TemplateInstance> controls() {
            return Optional.empty();
        }

        /** Whether one of those is a button, which is then offered even if nothing can be published. */
        default boolean hasOwnAction() {
            return false;
        }

        /** What leads to another page in place of the cards, if the form asked for that. It returns that page. */
        default Optional<Supplier<String>> onward() {
            return Optional.empty();
        }
    }

    FileType<?> type();

    Batch begin(Upload form);

    /** What {@code POST /inspect} answers. */
    default Object inspect(ReceivedFile file) {
        return file.report();
    }
}
