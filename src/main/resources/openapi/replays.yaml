parameters:
  id: {description: The run's id., type: integer, format: int64, examples: [42]}
  run: {description: The id of a run on the same track., type: integer, format: int64, examples: [7]}

operations:
  getRunPlayback:
    description: What the viewer draws. The telemetry downloads are easier to read, and much larger.
    answers: {200: Playback | The recording.}
    errors: [not-found, withdrawn, busy, too-large]
  getRunDetail:
    description: Measured from the frames, with the tracks as they are now.
    answers: {200: ReplayDetail | The figures.}
    errors: [not-found, withdrawn, busy, too-large]
  getRunTelemetryCsv:
    description: A header, and then a line for each frame. The columns are those of the JSON download.
    answers: {200: text/csv | The frames.}
    headers: [Content-Disposition]
    errors: [not-found, withdrawn, busy, too-large]
  getRunTelemetryJson:
    description: An object for each frame, of which there are 100 a second.
    answers: {200: "Sample[] | The frames."}
    headers: [Content-Disposition]
    errors: [not-found, withdrawn, busy, too-large]
  compareRuns:
    description: The viewer shows the same causes.
    parameters:
      other: {description: The id of a run on the same track., type: integer, format: int64, examples: [7]}
    answers: {200: RunComparison | The comparison.}
    errors: [not-found, withdrawn, invalid-request, busy, too-large]
  getRunPath:
    description: The picture that link previews show.
    answers: {200: image/png | The picture.}
    errors: [not-found, withdrawn, busy, too-large]
  inspectPlayback:
    description: What the viewer draws, for a replay that need not be finished.
    upload: {file: "A replay, or a zip of replays."}
    answers: {200: Playback or ZipResult<Playback> | The recording. A zip gives one for each file.}
  inspectDetail:
    description: Top speed, air time, crossings and scores, for a replay that need not be finished.
    upload: {file: "A replay, or a zip of replays."}
    answers: {200: ReplayDetail or ZipResult<ReplayDetail> | The figures. A zip gives them for each file.}
  inspectComparison:
    description: >-
      Neither ride need be finished. The causes then end where the shorter one does. Give either `run` or `other`.
      `run` may also be a form field.
    options: [run]
    upload: {file: A replay., other: A replay of the same track.}
    answers: {200: RunComparison | The comparison.}
    errors: [not-found, withdrawn]
  inspectTelemetryCsv:
    description: A header, and then a line for each frame. A zip gets JSON instead, whose `items` hold the files in Base64.
    upload: {file: A replay.}
    answers: {200: text/csv | The frames.}
    headers: [Content-Disposition]
  inspectTelemetryJson:
    description: An object for each frame, of which there are 100 a second.
    upload: {file: "A replay, or a zip of replays."}
    answers: {200: "Sample[] or ZipResult<MadeFile> | The frames. A zip gives a file for each replay."}
    headers: [Content-Disposition]

schemas:
  MadeFile:
    description: A file inside JSON.
    fields:
      fileName: A name to save it under. | frames.json
      content: In Base64.
  ReplayReport:
    description: All that can be said of a replay from its bytes and the tracks.
    fields:
      kind: {description: The file's kind., enum: [replay]}
      player: The name in the file. | Powder
      track: The slug of the track that scores best, `forest-medium-or-hard`, or null if none fits. | alpine-easy
      trackName: That track's name. | Alpine Easy
      score: How many of the five points it wins. | 5
      finished: Whether the rider reached the finish.
      frames: There are 100 a second. | 7810
      candidates: The tracks that share the best score. | [alpine-easy]
      routeHint: Forest Medium or Hard, as a slug, where the route suggests one.
      scoredOn: The track that the points and splits were measured on. | alpine-easy
      label: Names the edition of the track, if the run depends on a gate that was added to it.
      points: The start slot and the four gates.
      checks: The integrity checks.
  Times:
    fields:
      timeMs: The time that the game shows. Like the other times, it is null if the rider did not get that far. | 71530
      startMs: From the first movement to the start gate. | 3400
      checkpoint1Ms: On the timer. | 22410
      checkpoint2Ms: On the timer. | 47880
      lagBeforeMs: How long the recording stands still at its beginning. | 1170
      lagAfterMs: How long it ran after the finish. | 2000
      recordingMs: The length of the recording. | 78100
      preciseMs: The time between the moments at which the start and the finish were crossed. | 71527.4
  Finding:
    description: The outcome of one of the five points, or of one integrity check.
    fields:
      code: Stable, for programs. | start-slot
      title: For people. | Start slot
      result: How it went.
      measured: Null if there was nothing to measure. | 0.02
      limit: What the measure is held against. | 1.0
      unit: Of the measure and the limit. | m
      frame: Where it was measured. | 0
      detail: A sentence for people. | Starts 0.02 m from the nearest start slot.
  Finding.Result:
    description: A check is skipped where the replay gives it nothing to judge.
    type: string
    enum: [pass, fail, skipped]
  Point:
    description: A place or a direction in the game's world, in metres.
    fields:
      x: Across the slope. | 512.5
      y: Down. | -830.25
      z: Downhill. | 96.0
  Playback:
    description: A recording in a compact form.
    fields:
      player: Who rode. | Powder
      track: The slug of the board to race on. | alpine-easy
      timeMs: Null if it is unfinished. | 71530
      frames: There are 100 a second. | 7810
      start: The frame at which the timer starts. | 457
      finish: The frame at which it stops. | 7610
      joystick: Whether the steering looks analogue, so that keys cannot be told.
      takeOffs: The frames at which the rider leaves the ground. | [1204, 3377]
      flights: Those of 0.3 s or more, from the start gate on.
      jumps: The presses of Jump, as inferred from the poses.
      respawns: The frames at which the game puts the rider back. | []
      gates: Those of its track.
      layout: Where the frames are in the replay file.
      columns: The frames.
  Playback.InTheAir:
    name: Flight
    description: A stretch in the air.
    fields:
      number: Counts the landings from the start gate, as causes do. | 3
      takeOff: The first frame in the air. | 1204
      landing: The first frame after it. | 1391
  Keys.Jump:
    name: Jump
    description: A press of Jump. No recording is labelled with this key, so it is inferred from the poses.
    fields:
      press: The frame in which the crouch begins. | 1180
      takeOff: The first frame after the crouch. | 1201
      trick: Whether the take-off is one that leads to a trick.
  Playback.Disc:
    description: A gate, and when it was crossed.
    fields:
      kind: "`start`, `checkpoint-1`, `checkpoint-2` or `finish`. | start"
      centre: Of the disc.
      normal: Of length 1.
      radius: In metres.
      hasHeight: Without one, the gate is an upright wall as wide as the disc.
      crossedAt: The frame, if this is the crossing that counts. | 457
  Playback.Layout:
    description: Where the frames are in a replay file.
    fields:
      firstFrame: Its offset in bytes.
      frameBytes: The length of each.
      fields: What a frame holds.
  FrameField:
    description: A value in a frame.
    fields:
      name: For people.
      offset: In bytes, within the frame.
      type: "`i32`, `f32`, `u8` or `u24`. | f32"
  Columns:
    description: A whole number for each frame, given as the change since the frame before.
    fields:
      x: Position, in millimetres.
      y: Position, in millimetres.
      z: Position, in millimetres.
      qx: Rotation, in 2,000ths.
      qy: Rotation, in 2,000ths.
      qz: Rotation, in 2,000ths.
      qw: Rotation, in 2,000ths.
      steer: In 1,000ths.
      flags: Once summed, bits for left (1), right (2), shift (4), forward on (8) and off (16), keys known (32) and airborne (64).
  ReplayDetail:
    description: The figures of a ride.
    fields:
      topSpeedKmh: The highest speed. | 148.2
      airTimeMs: Off the ground, in all. | 9340
      takeOffs: How often the rider left the ground. | 11
      respawns: How often the game put the rider back. | 0
      joystick: Whether the steering looks analogue.
      crossings: Of the track's gates.
      scores: On every track, the best first.
      highScoreLine: For the game's own table. Null without a time and both splits.
      highScoreFile: Where that line goes, in the game's folder. Null on a custom or unknown track.
  ReplayDetail.Pass:
    description: The crossing of a gate.
    fields:
      gate: "`start`, `checkpoint-1`, `checkpoint-2` or `finish`. | finish"
      gateName: For people. | finish
      frame: The frame of the crossing. | 7610
      tick: The moment itself, in frames. | 7609.62
      metresFromCentre: Of the gate. | 3.4
      speedKmh: At the gate. | 121.7
  ReplayDetail.Score:
    description: How well a replay fits a track.
    fields:
      track: Its slug. | alpine-easy
      trackName: Its name. | Alpine Easy
      score: Of five points. | 5
  Sample:
    description: One frame.
    fields:
      frame: Its number. | 1200
      timerMs: Since the start gate, and negative before it. Null if the timer never started. | 7430
      x: Across the slope, in metres. | 512.5
      y: Down, in metres. | -830.25
      z: Downhill, in metres. | 96.0
      speedKmh: The rider's speed. | 98.4
      qx: Part of the rotation's quaternion. | 0.0
      qy: Part of the rotation's quaternion. | 0.0
      qz: Part of the rotation's quaternion. | 0.0
      qw: Part of the rotation's quaternion. | 1.0
      steer: The steering. | 0.25
      airborne: Whether the rider is off the ground.
      backwards: Whether the rider rides backwards.
      left: Whether the key is held, or null if that is unknown.
      right: Whether the key is held, or null if that is unknown.
      shift: Whether the key is held, or null if that is unknown.
      forward: Whether the key is held, or null if that is unknown.
      jumpInferred: Whether the rider crouches for a jump, from which Jump is inferred.
      trickInferred: Whether the rider takes off for a trick, or is in one.
  RunComparison:
    description: One run against another of its track.
    fields:
      gapMs: The first run's time less the other's. Null only if a replay is unfinished, which no stored run is. | 2430
      sectors: All three, in order.
      stretches: Up to three on which the first run lost the most, the costliest first.
      causes: All causes of the gap, the costliest first. Their costs add up to it exactly.
  RunComparison.Reason:
    name: Cause
    description: A part of the gap. Losses and gains largely cancel, so show tenths of a second, and no share of the gap.
    fields:
      kind: {description: What it is., enum: [landing, missed-jump, extra-jump, steering, crash, line, start, other]}
      costMs: What the first run lost by it. A gain is negative. | 914
      place: A name for where it is. | the third landing
      text: The cost, the place and the evidence, as plain text. | 0.9 s lost at the third landing. Powder gained 46 km/h there, and Sleet gained 12 km/h.
      advice: Only for a loss whose figures bear it out.
      fromMetres: Where it begins, downhill from where the first run's timer starts. | 312
      toMetres: Where it ends. | 540
      landing: The number of the first run's landing that belongs to it. | 3
      otherLanding: The same for the other run. | 2
      frame: Where the first run is at the deciding moment. | 1391
      otherFrame: Where the other run is as far downhill. | 1350
      x: The first run's place then, across the slope in metres. | 512.5
      y: Down, in metres. | -830.25
      z: Downhill, in metres. | 496.0
  RunComparison.Sector:
    name: SectorGap
    description: A sector of both runs. A time is null where a run has no split.
    fields:
      number: From 1 to 3. | 1
      timeMs: The first run's. | 21040
      otherTimeMs: The other's. | 20240
      gapMs: The first less the other. | 800
  RunComparison.Stretch:
    name: Stretch
    description: A part of the course, in metres downhill from where the first run's timer starts.
    fields:
      fromMetres: Where it begins. | 840
      toMetres: Where it ends. | 1040
      sector: The one that its middle is in. | 2
      lostMs: By the first run. | 620
