package org.datkeep.upload;

import org.datkeep.file.Spool;
import org.datkeep.text.Refusal;
import org.datkeep.web.limit.MemoryBudget;

/**
 * A whole file that its parser accepted. The bytes can be read until the action that was given it returns.
 *
 * @param memory the lease that counts the parsed content. Work on the file must take its memory from this lease
 */
public record ReceivedFile(String name, Spool bytes, FileType<?> type, Object content, MemoryBudget.Lease memory) {
    public String sha256() {
        return bytes.sha256();
    }

    /** Refuses a file of another type, and names the right place for it. */
    @SuppressWarnings("unchecked") // The content came from this type's parser.
    public <T> T as(FileType<T> wanted) {
        if (!type.equals(wanted)) {
            throw Refusal.unusable(
                    "wrong-kind",
                    "This is " + type.names().one() + ", and not a "
                            + wanted.names().slug() + ". " + type.names().whereToSend());
        }
        return (T) content;
    }

    public Object report() {
        return ownType().report(content);
    }

    public String text() {
        return ownType().text(content);
    }

    long bytesInAList() {
        return ownType().bytesInAList(content);
    }

    @SuppressWarnings("unchecked") // The content came from this type's parser.
    private FileType<Object> ownType() {
        return (FileType<Object>) type;
    }
}
