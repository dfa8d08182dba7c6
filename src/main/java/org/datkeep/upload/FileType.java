package org.datkeep.upload;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.datkeep.file.Spool;
import org.datkeep.format.zip.ZipArchive;
import org.datkeep.web.limit.MemoryBudget;

/**
 * One game's kind of file. It is plain Java, because the command line starts no framework.
 *
 * @param <T> what its parser makes
 */
public interface FileType<T> {
    /** @param slug also names its limit, as in {@code DATKEEP_LIMIT_REPLAY} */
    record Names(String slug, String one, String many, String whereToSend) {}

    enum Match {
        YES,
        /** It has no known start, and only parsing the whole file can tell. */
        PERHAPS,
        NO
    }

    /** Takes a file's bytes as they arrive. */
    interface Parser<T> {
        void feed(byte[] piece);

        T finish();
    }

    /**
     * What a parser works with.
     *
     * @param bytes all that has been fed so far
     * @param memory must be asked before anything large is allocated
     */
    record Reading(Spool bytes, Limits limits, MemoryBudget.Lease memory, Consumer<UploadEvent> events) {}

    Names names();

    long defaultMaxBytes();

    /**
     * @param head the first {@link FileTypes#HEAD_BYTES}, unless the file is shorter
     * @param size of the whole file; negative if not known
     */
    Match detect(byte[] head, long size);

    Parser<T> parser(Reading reading);

    /** Whether a zip's entry is such a file by itself, and no part of a folder. It has 1,024 bytes to go on. */
    default boolean isListed(ZipArchive.Entry entry, byte[] head) {
        return false;
    }

    /** Whether its sender would miss a result for an entry that lies beside folders, even if it is damaged. */
    default boolean isExpected(String entryName, byte[] head) {
        return false;
    }

    /** For a type whose file may be a whole zipped folder. */
    default Optional<T> readFolder(ZipArchive zip, Reading reading) throws IOException {
        return Optional.empty();
    }

    /** For such a type: the paths of its folders among a zip's entries, each ending in a slash unless it is the top. */
    default List<String> folders(List<ZipArchive.Entry> entries) {
        return List.of();
    }

    /** A hint to follow "The zip holds no such file." */
    default String ifNoneInZip() {
        return "";
    }

    /** The memory that its result takes in a list, until that is rendered: as objects, as text and as bytes. */
    default long bytesInAList(T content) {
        return 24 * 1024;
    }

    /** What {@code inspect} answers, as JSON. */
    Object report(T content);

    /** The same for a terminal. */
    String text(T content);
}
