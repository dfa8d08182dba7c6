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
    CLOCK,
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
    SEAM,
    CHATTER,
    THRUST,
    TAKEOFF,
    TERRAIN;

    /** Stored with runs and read by programs, so a constant is never renamed. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
