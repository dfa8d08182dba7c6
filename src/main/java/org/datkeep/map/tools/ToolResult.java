package org.datkeep.map.tools;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Base64;
import java.util.List;
import org.datkeep.format.cultures.paint.PaintWarning;
import org.datkeep.format.cultures.update.SectionOutcome;
import org.datkeep.format.cultures.update.UpdateReport;
import org.datkeep.web.Attachment;
import org.jspecify.annotations.Nullable;

/**
 * @param update null if the secondary sections were not derived, or if the map was painted
 * @param warnings those of a painting, and none for the other tools
 */
@RegisterForReflection(targets = {ToolResult.class, UpdateReport.class, SectionOutcome.class, PaintWarning.class})
@SuppressWarnings("ArrayRecordComponent") // never compared
public record ToolResult(
        String fileName, byte[] content, @Nullable UpdateReport update, List<PaintWarning> warnings)
        implements Attachment {

    ToolResult(String fileName, byte[] content, @Nullable UpdateReport update) {
        this(fileName, content, update, List.of());
    }

    /** Nothing is stored, so a page's link holds the file. */
    public String address() {
        return "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(content);
    }
}
