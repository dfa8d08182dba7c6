package org.datkeep.upload;

import java.util.List;
import java.util.Optional;
import org.datkeep.format.zip.ZipArchive;

/** A kind of file that may also come as a zipped folder, as a map does. */
public interface FolderType<T> extends FileType<T> {
    /** Finds the folders of this type in a zip. Each path ends in a slash, except the empty path of the zip's root. */
    List<String> folders(List<ZipArchive.Entry> entries);

    Optional<T> readFolder(ZipArchive zip, Reading reading);

    /** Tells whether an entry outside the folders looks like this type, and so must get a result even if it is damaged. */
    boolean isExpected(String entryName, byte[] head);

    /** Returns a hint to follow "The zip holds no such file." */
    String ifNoneInZip();
}
