package org.datkeep.format.replay.integrity;

import java.util.Locale;

/** The integrity checks, in the order that they are reported. */
public enum Check {
    ORDER,
    TIMING,
    COUNTDOWN,
    PADDING,
    ROTATION,
    STEP,
    SPIKE,
    ACCELERATION,
    CLOCK,
    RESPAWN,
    RESTART,
    DRIFT,
    JOLT,
    BEAT,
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

    /** Stored with runs and read by programs, so a constant is never renamed. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
