parameters:
  id: {description: The run's id., type: integer, format: int64, examples: [42]}
  riddenOn: {description: "The day of the ride. Without it, a launcher's file name such as 2026-03-01-202000-Replay.dat gives it.", format: date, examples: ["2026-01-31"]}
  note: The uploader's words. | First clean run
  video: The web address of a video. | https://videos.example.org/42
  videoOffset: The time in the video at which the timer starts, in seconds or as `1:02.5`. | 62.5
  player: Who rode, for a replay under the game's default name Supreme. | Powder
  Player-Secret: Proves that a claimed name is yours.

operations:
  submitRun:
    repeatable: true
    description: >-
      Finds the track, checks the replay and files it. A run that passes is on its board at once. A doubtful one, or
      one that would take an established record, is `pending` until a moderator decides. The details may also be form fields.
    parameters:
      track: Chooses among the tracks that the replay fits, such as Forest Medium and Hard. | forest-hard
    upload: {file: "A replay, or a zip of replays."}
    answers:
      200: Submitted or ZipResult<Submitted> | The run that these bytes are already, or a result for each file of a zip.
      201: Submitted | The new run. Only this answer has the secret `manageUrl`.
    errors: [replay-unfinished, storage-full]
  previewRun:
    description: Does all that publishing would, but for storing. It also takes an unfinished replay.
    parameters:
      track: Chooses among the tracks that the replay fits, such as Forest Medium and Hard. | forest-hard
    upload: {file: "A replay, or a zip of replays."}
    answers:
      200: Preview or ZipResult<Preview> | What would happen, to the replay or to each file of a zip.
  listRuns:
    description: Every filter that is given must hold. Withdrawn runs are left out.
    parameters:
      brief: {description: "Leaves each run's `points` and `checks` empty. They are most of its bytes.", type: boolean, default: false}
      category: {description: Only those of this category., enum: [standard, tool-assisted]}
      player: Only this player's, by a whole name or alias. | Powder
      riddenFrom: {description: Only those ridden on this day or later., format: date, examples: ["2026-01-01"]}
      riddenTo: {description: Only those ridden on this day or earlier., format: date, examples: ["2026-01-31"]}
      sha256: Only the run of this file, by its hash in hexadecimal.
      order: {description: "What comes first: the last added, the first added, or the fastest.", enum: [newest, oldest, time], default: newest}
      q: Only those of players with this in their names, whatever the case and accents. | pow
      playerId: {description: Only this player's., type: integer, format: int64, examples: [7]}
      status: {description: Only those with this status., enum: [verified, pending, rejected]}
    answers: {200: Page<RunView> | A page of runs.}
    errors: [invalid-request]
  getRun:
    description: A rejected or withdrawn run can still be read. A deleted one cannot.
    answers: {200: RunView | The run.}
    errors: [not-found]
  getRunFile:
    description: The bytes are those that were uploaded, so the game plays them.
    answers: {200: application/octet-stream | The replay.}
    headers: [Content-Disposition]
    errors: [not-found, withdrawn]
  getManagedRun:
    description: Adds what an edit may choose from. The secret of its player's link works too.
    etag: false
    answers: {200: ManagedRun | The run.}
    errors: [not-found]
  editRun:
    description: A field that is left out or null keeps its value, and an empty string clears it.
    body: RunDetails
    answers: {200: RunView | The run as it is now.}
    errors: [not-found, decided, too-fast]
  reportRun:
    repeatable: true
    description: Puts the run into the moderators' queue. It stays on its board meanwhile.
    body: Report
    answers: {204: nothing | The report is filed.}
    errors: [not-found, reported-enough, too-fast]

schemas:
  RunStatus:
    description: Only a verified run counts on a board. A pending one waits for a moderator.
    type: string
    enum: [verified, pending, rejected]
  DatePrecision:
    description: >-
      How much of a run's date is known. A month or a year is given as its first day. `unknown` is for an import that came
      without a date.
    type: string
    enum: [day, month, year, unknown]
  Category:
    description: Tool-assisted runs have their own boards and records, and give no points.
    type: string
    enum: [standard, tool-assisted]
  RunView:
    description: A published replay.
    fields:
      id: Never changes. | 42
      status: Whether it counts.
      reason: Why it is pending or rejected.
      rank: Null unless it is on its board. | 2
      player: Whom it is filed under. | Powder
      playerId: That player's id. | 7
      recordedName: The name in the file. | Powder
      track: The slug of its board, or null if no track fits. | alpine-easy
      trackName: That track's name. | Alpine Easy
      trackInferred: Whether the track was told from the route, because several share the gates.
      category: Which of its track's boards it is for.
      riddenOn: The day of the ride, as the uploader gave it. | 2026-01-31
      riddenOnConfirmed: Whether staff have confirmed that day, so that it orders history and ties.
      datePrecision: How much of `riddenOn` is known.
      submittedAt: When it was published. | 2026-02-01T18:30:00Z
      note: The uploader's words. | First clean run
      video: The web address of a video. | https://videos.example.org/42
      youTubeId: The video's id, if it is on YouTube.
      videoOffsetMs: The time in the video at which the timer starts. | 12500
      withdrawn: Whether the uploader has taken it off the board.
      heldAsRecord: Whether it is pending only because it would take the record.
      reviewed: Whether its status is a moderator's decision.
      copyOf: The id of the run that it resembles.
      sentBy: The site or bot that sent it, as its key was named. | Powder League
      revision: Rises when the run changes. | 1
      sha256: Of the file, in hexadecimal.
      url: Its page. | /runs/42
      fileUrl: Its original bytes, or null while it is withdrawn. | /api/v1/runs/42/file
  Submitted:
    description: The answer to publishing a replay.
    fields:
      duplicate: Whether these bytes were a run already.
      manageUrl: The uploader's secret page. It is given once, and never for a duplicate.
  Preview:
    description: What publishing a replay would do.
    fields:
      replay: What the file holds.
      sha256: Of the file, in hexadecimal.
      player: Whom it would be filed under. | Powder
      status: Null if it cannot be published, because it is unfinished.
      reason: Why it would not be verified.
      track: The slug of the board that it would go to. | alpine-easy
      trackName: That track's name. | Alpine Easy
      trackInferred: Whether the track was told from the route.
      category: Which of the track's boards it would go to.
      heldAsRecord: Whether it would be pending only because it takes the record.
      place: On the board, or null if it would not be on it. | 2
      betterOwnTimeMs: The player's best, where this run does not beat it.
      existing: The run that these bytes are already.
  ManagedRun:
    description: A run as the holder of its secret link sees it.
    fields:
      chosenTrack: The uploader's choice, if they made one.
      choices: The slugs of the tracks that the replay fits, and none once a moderator has settled it. | [alpine-easy]
      confirmable: Whether it waits for this secret, a player link, to vouch for it by any edit.
  RunDetails:
    description: What an uploader may change.
    required: []
    fields:
      track: For a replay that fits more than one. | forest-hard
      riddenOn: The day of the ride. | 2026-01-31
      note: The uploader's words. | First clean run
      video: The web address of a video. | https://videos.example.org/42
      videoOffset: The time in the video at which the timer starts, in seconds or as `1:02.5`. | 62.5
      player: Who rode, for a replay under the game's default name. | Powder
      withdrawn: True takes the run off its board, and false brings it back.
