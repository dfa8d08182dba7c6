package org.datkeep.format.replay.integrity;

import java.util.Locale;

/** The integrity checks, in the order that they are reported. */
public enum Check {
    ORDER,
    TIMING,
    SLOT,
    COUNTDOWN,
    PADDING,
    ROTATION,
    STEP,
    ACCELERATION,
    CLOCK,
    RESPAWN,
    RESTART,
    DRIFT,
    JOLT,
    BEAT,
    POSE,
    SKIP,
    SURGE,
    RUNUP,
    TREMOR,
    SIDE,
    PUSH,
    KICKS,
    FLAGS,
    CROUCH,
    SPIN,
    SEAM,
    CHATTER,
    THRUST,
    TAKEOFF,
    TERRAIN,
    RECOIL;

    /** By default this check is only advice, because real riders sometimes fail it. */
    public static final Check ADVICE = RECOIL;

    /** Stored with runs and read by programs, so a constant is never renamed. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
