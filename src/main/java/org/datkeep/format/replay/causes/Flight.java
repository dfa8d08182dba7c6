package org.datkeep.format.replay.causes;

/**
 * A stretch of at least 0.3 s in the air.
 *
 * @param number counts the landings from the start gate, from 1
 * @param takeOff the first frame in the air
 * @param landing the first frame after it
 * @param gainKmh the speed that the landing gave beyond the law of flight, which may be negative
 * @param noseDegrees how far the leading end of the board pointed above the path, just before the landing
 * @param steering the mean size of the steering just after it, of at most 0.5
 */
public record Flight(int number, int takeOff, int landing, double gainKmh, double noseDegrees, double steering) {
    int frames() {
        return landing - takeOff;
    }
}
