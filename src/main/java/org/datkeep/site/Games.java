package org.datkeep.site;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;
import org.datkeep.map.MapType;
import org.datkeep.run.report.ReplayType;
import org.datkeep.save.SaveType;
import org.datkeep.upload.FileTypes;

/** The one list of the games' files. A new game adds its type here, and has a {@code DropTarget} bean. */
public class Games {
    public static final FileTypes TYPES = new FileTypes(List.of(ReplayType.REPLAY, MapType.MAP, SaveType.SAVE));

    @Produces
    @Singleton
    FileTypes types() {
        return TYPES;
    }
}
