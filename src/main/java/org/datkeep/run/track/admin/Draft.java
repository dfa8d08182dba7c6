package org.datkeep.run.track.admin;

import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.Track;
import org.jspecify.annotations.Nullable;

/** A track that an admin has uploaded and not yet confirmed. Its slug is empty until then. */
public record Draft(long id, Track track, @Nullable Replay reference) {}
