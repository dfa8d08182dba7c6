package org.datkeep.web;

import org.datkeep.format.binary.Text;
import org.datkeep.text.Params;

/** A file made for one answer. In a stream of events it is JSON, with the content in Base64. */
public interface Attachment {
    String fileName();

    byte[] content();

    /** Follows RFC 6266: old clients get an ASCII name, and others the real one. Signs that file systems refuse are replaced. */
    static String disposition(String name) {
        String legal = Text.printable(name).replaceAll("[\\\\/:*?\"<>|]", "_");
        return "attachment; filename=\"" + legal.replaceAll("[^A-Za-z0-9 ._()-]", "_") + "\"; filename*=UTF-8''"
                + Params.encode(legal);
    }
}
