package org.datkeep.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.datkeep.format.binary.Text;
import org.datkeep.format.replay.Forest;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Gate;
import org.datkeep.format.replay.GateKind;
import org.datkeep.format.replay.Point;
import org.datkeep.format.replay.Track;

/**
 * Builds a replay of a made-up ride. Rides with different seeds or times take different lines. From 60 s up they pass
 * the checks of the file and its path. They fail those of the game's physics, and must: see {@link #LAWS}.
 */
public final class Ride {
    /** The checks that a ride fails. A site whose setting lists them as advice lists rides, and queues them. */
    public static final String LAWS =
            "beat,pose,skip,surge,runup,tremor,side,push,kicks,flags,crouch,seam,chatter,thrust,takeoff,terrain";

    public static final int COUNTDOWN = 301;
    public static final int START = 641;
    private static final int LAG_AFTER = 300;
    private static final int MAX_TRIES = 20;

    private final Track track;
    private final Map<GateKind, Gate> gates = new EnumMap<>(GateKind.class);
    private final Map<GateKind, Double> offsets = new EnumMap<>(GateKind.class);
    private byte[] name = "Rider".getBytes(US_ASCII);
    private int timeMs = 90_000;
    private Long seed;
    private int stopAt;

    private Ride(Track track) {
        this.track = track;
        for (GateKind kind : GateKind.values()) {
            gates.put(
                    kind,
                    track.gates(kind).stream()
                            .filter(gate -> !gate.added()
                                    && gate.centre().z()
                                            > track.startSlots().get(0).z())
                            .min(Comparator.comparingDouble(
                                    gate -> gate.centre().z()))
                            .orElseThrow());
        }
    }

    public static Ride on(String slug) {
        Ride ride = on(track(slug));
        return switch (slug) {
            case Forest.HARD -> ride.through(GateKind.CHECKPOINT_2, 335);
            case Forest.MEDIUM -> ride.through(GateKind.CHECKPOINT_2, 672);
            default -> ride;
        };
    }

    public static Ride on(Track track) {
        return new Ride(track);
    }

    public static Track track(String slug) {
        return GameTracks.ALL.stream()
                .filter(track -> track.slug().equals(slug))
                .findFirst()
                .orElseThrow();
    }

    public Ride by(String player) {
        return by(player.getBytes(Text.WINDOWS_1252));
    }

    public Ride by(byte[] rawName) {
        name = rawName;
        return this;
    }

    public Ride in(int milliseconds) {
        timeMs = milliseconds;
        return this;
    }

    /** Without one, the line follows from the name and the time. */
    public Ride seed(long value) {
        seed = value;
        return this;
    }

    /** Takes the gate of that kind whose x is nearest. */
    public Ride through(GateKind kind, double x) {
        gates.put(
                kind,
                track.gates(kind).stream()
                        .min(Comparator.comparingDouble(
                                gate -> Math.abs(gate.centre().x() - x)))
                        .orElseThrow());
        return this;
    }

    /** Passes the gate this many metres to the right of its centre. */
    public Ride offCentre(GateKind kind, double metres) {
        offsets.put(kind, metres);
        return this;
    }

    /** Ends the recording before the finish. */
    public Ride givenUpAt(int frame) {
        stopAt = frame;
        return this;
    }

    /** The first frame past a gate. */
    public int frameAt(GateKind kind) {
        double first = gates.get(GateKind.START).centre().z();
        double share = (gates.get(kind).centre().z() - first)
                / (gates.get(GateKind.FINISH).centre().z() - first);
        return START + (int) Math.round(share * timeMs / 10);
    }

    public byte[] bytes() {
        return file().bytes();
    }

    public ReplayFile file() {
        Random random = new Random(seed != null ? seed : 31L * Arrays.hashCode(name) + timeMs);
        ReplayFile file = ride(random);
        // On the longest track in about a minute, some lines are faster than the game allows.
        for (int tries = 1; tries < MAX_TRIES && tooFast(file); tries++) {
            file = ride(random);
        }
        return file;
    }

    private static boolean tooFast(ReplayFile file) {
        return IntStream.range(1, file.frames.size())
                .anyMatch(frame -> file.position(frame).distanceTo(file.position(frame - 1)) > 1);
    }

    private ReplayFile ride(Random random) {
        int finish = frameAt(GateKind.FINISH);
        RideLine line = new RideLine(waypoints(), random);
        int frames = stopAt > 0 ? stopAt : finish + LAG_AFTER;
        // The game logs checkpoint 1 a frame late.
        int checkpoint1 = frameAt(GateKind.CHECKPOINT_1) + 1;
        ReplayFile file = new ReplayFile(
                name, START < frames ? START : 0, checkpoint1 < frames ? checkpoint1 : 0, finish < frames ? finish : 0);
        RidePose pose = new RidePose(random);
        for (int frame = 0; frame < frames; frame++) {
            file.frames.add(frame > 0 && frame < COUNTDOWN ? file.frames.get(0).clone() : pose.frame(line, frame));
        }
        return file;
    }

    /** Where discs overlap, as at Village Medium's finish, the one furthest uphill stops the clock. */
    private Point onFirstDisc(GateKind kind, Point place) {
        Point first = place;
        for (Gate gate : track.gates(kind)) {
            Point centre = gate.centre();
            Point normal = gate.normal();
            double across = normal.x() * (place.x() - centre.x()) + normal.y() * (place.y() - centre.y());
            Point met = new Point(place.x(), place.y(), centre.z() - across / normal.z());
            if (met.distanceTo(centre) <= Gate.RADIUS && met.z() < first.z()) {
                first = met;
            }
        }
        return first;
    }

    private List<RideLine.Waypoint> waypoints() {
        Point slot = track.startSlots().get(0);
        List<RideLine.Waypoint> points = new ArrayList<>();
        points.add(new RideLine.Waypoint(COUNTDOWN - 1, new Point(slot.x(), slot.y() - 1.135, slot.z())));
        gates.forEach((kind, gate) -> {
            Point place = gate.centre().towards(gate.ends().get(1), offsets.getOrDefault(kind, 0.0) / Gate.RADIUS);
            points.add(new RideLine.Waypoint(frameAt(kind) - 0.5, onFirstDisc(kind, place)));
        });
        RideLine.Waypoint last = points.get(points.size() - 1);
        Point end =
                new Point(last.place().x(), last.place().y() + 10, last.place().z() + 60);
        points.add(new RideLine.Waypoint(last.tick() + LAG_AFTER + 2, end));
        return points;
    }
}
