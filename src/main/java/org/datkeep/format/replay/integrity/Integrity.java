package org.datkeep.format.replay.integrity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Identification;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.Scorecard;
import org.jspecify.annotations.Nullable;

/** Looks at every frame of a replay, where the five points look at one frame and four crossings. */
public final class Integrity {
    private Integrity() {}

    /** One measurement for each {@link Check}, in its order. {@code terrain} is left out on a track with no table. */
    public static List<Measurement> of(Replay replay, Scorecard card) {
        return of(replay, card, Terrain.of(card.track()));
    }

    static List<Measurement> of(Replay replay, Scorecard card, @Nullable Terrain terrain) {
        List<Measurement> found = alongTheRun(replay, terrain, new Gauges());
        found.add(OrderCheck.of(replay));
        found.add(TimingCheck.of(card));
        found.add(CountdownCheck.slot(replay.frames(), card.track()));
        found.add(CountdownCheck.of(replay.frames()));
        found.sort(Comparator.comparing(Measurement::check));
        return List.copyOf(found);
    }

    /**
     * Empty for an unknown code, and for a check that has no value per frame. Only the game's tracks have terrain, so
     * its chart is for the one of them that the replay fits best.
     */
    public static Optional<Series> series(String code, Replay replay) {
        return Arrays.stream(Check.values())
                .filter(check -> check.code().equals(code))
                .findFirst()
                .flatMap(check -> series(check, replay));
    }

    /** Tells whether a code is that of a check which is measured along the run, and so has a {@link #series}. */
    public static boolean hasSeries(String code) {
        return EnumSet.complementOf(EnumSet.of(Check.ORDER, Check.TIMING, Check.SLOT, Check.COUNTDOWN)).stream()
                .anyMatch(check -> check.code().equals(code));
    }

    private static Optional<Series> series(Check check, Replay replay) {
        Terrain terrain = check == Check.TERRAIN
                ? Terrain.of(Identification.of(replay, GameTracks.ALL).best().track())
                : null;
        double[] values = new double[replay.frames().count()];
        Arrays.fill(values, Double.NaN);
        return alongTheRun(replay, terrain, new Gauges(check, values)).stream()
                .filter(found -> found.check() == check)
                .findFirst()
                .map(found -> new Series(values, found.limit()));
    }

    private static List<Measurement> alongTheRun(Replay replay, @Nullable Terrain terrain, Gauges gauges) {
        Frames frames = replay.frames();
        Riding riding = new Riding(replay);
        List<Measurement> found = new ArrayList<>();
        found.add(FrameChecks.padding(frames, gauges));
        found.add(FrameChecks.rotation(frames, gauges));
        found.add(FrameChecks.clock(frames, gauges));
        found.add(PoseCheck.of(frames, gauges));
        found.add(PathChecks.step(riding, gauges));
        found.add(PathChecks.jolt(riding, gauges));
        found.add(PathChecks.skip(riding, gauges));
        found.addAll(Surge.of(riding, gauges));
        found.addAll(FlightChecks.law(riding, gauges));
        found.add(FlightChecks.flags(riding, gauges));
        found.add(FlightChecks.drift(riding, gauges));
        found.add(BoardChecks.beat(riding, gauges));
        found.add(BoardChecks.tremor(riding, gauges));
        found.add(BoardChecks.seam(riding, gauges));
        found.add(BoardChecks.chatter(riding, gauges));
        found.addAll(GroundChecks.surplus(riding, gauges));
        if (terrain != null) {
            found.add(terrain.check(riding, gauges));
        }
        return found;
    }
}
