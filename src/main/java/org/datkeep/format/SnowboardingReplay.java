package org.datkeep.format;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.datkeep.format.binary.BadFile;
import org.datkeep.format.binary.Disk;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Identification;
import org.datkeep.format.replay.Keys;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.replay.Times;
import org.datkeep.format.replay.Track;
import org.datkeep.format.replay.causes.Cause;
import org.datkeep.format.replay.causes.Causes;
import org.datkeep.format.replay.causes.Riders;
import org.datkeep.format.replay.causes.Trace;
import org.datkeep.format.replay.integrity.Integrity;
import org.datkeep.format.replay.integrity.Measurement;
import org.datkeep.format.replay.integrity.Status;
import org.jspecify.annotations.Nullable;

/** A Supreme Snowboarding replay, held against some tracks. */
public record SnowboardingReplay(Replay replay, Identification found) {
    /** On the game's nine tracks. A file that is no whole replay is a {@link BadFile}. */
    public static SnowboardingReplay read(Path file) {
        return of(Disk.from(file, () -> ReplayParser.parse(Disk.bytes(file))), GameTracks.ALL);
    }

    public static SnowboardingReplay of(Replay replay, List<Track> tracks) {
        return new SnowboardingReplay(replay, Identification.of(replay, tracks));
    }

    public String player() {
        return replay.header().player();
    }

    /** A slug such as {@code alpine-easy}, or {@code forest-medium-or-hard}. Null if no single track fits best. */
    public @Nullable String track() {
        return found.track();
    }

    /** How many of the five points it has on that track. */
    public int score() {
        return found.best().score();
    }

    /** Its time and splits. */
    public Times times() {
        return Times.of(replay, found.best());
    }

    /** The keys that its rider held, as far as they can be told. */
    public Keys keys() {
        return new Keys(replay);
    }

    /** Why it lost or gained time against another ride of its track, the costliest cause first. */
    public List<Cause> causesAgainst(SnowboardingReplay other) {
        if (Collections.disjoint(found.candidates(), other.found.candidates())) {
            throw new IllegalArgumentException(
                    "The two replays are not of the same track, so they cannot be compared.");
        }
        return Causes.between(Trace.of(replay), Trace.of(other.replay), Riders.named(player(), other.player()));
    }

    /** Every check that needs only the file, which leaves out the search for copies. */
    public List<Measurement> checks() {
        return Integrity.of(replay, found.best());
    }

    /** The status that a site would give it, as far as the file alone decides that. */
    public Status status() {
        return Status.of(found, checks());
    }
}
