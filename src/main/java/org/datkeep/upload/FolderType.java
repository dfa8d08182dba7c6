package org.datkeep.upload;

import java.util.List;
import java.util.Optional;
import org.datkeep.format.zip.ZipArchive;

/** A kind of file that may also come as a zipped folder, as a map does. */
public interface FolderType<T> extends FileType<T> {
    /** Finds its folders among a zip's entries. Each path ends in a slash, unless it is the zip's top. */
    List<String> folders(List<ZipArchive.Entry> entries);

    Optional<T> readFolder(ZipArchive zip, Reading reading);

    /** Tells whether an entry that lies beside the folders needs a result, even if it is damaged. */
    boolean isExpected(String entryName, byte[] head);

    /** Returns a hint to follow "The zip holds no such file." */
    String ifNoneInZip();
}
