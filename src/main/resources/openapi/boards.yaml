parameters:
  id: {description: The player's id., type: integer, format: int64, examples: [7]}

operations:
  listTracks:
    description: The game's nine tracks, and then those that the site has added.
    answers: {200: Page<TrackSummary> | A page of tracks.}
    errors: [invalid-request]
  getTrack:
    description: Its name, how many players are on its board, and its record.
    answers: {200: TrackSummary | The track.}
    errors: [not-found]
  getLeaderboard:
    description: Equal times share a rank. A run leaves the board as soon as it is rejected or withdrawn.
    answers: {200: Page<BoardRow> | A page of the board.}
    errors: [not-found, invalid-request]
  getLeaderboardCsv:
    description: In UTF-8. A name that a spreadsheet would take for a formula gets an apostrophe in front.
    answers: {200: text/csv | The board.}
    headers: [Content-Disposition]
    errors: [not-found]
  listRecords:
    description: Superseded records are included, each with its margin over the one before.
    answers: {200: Page<Milestone> | A page of records.}
    errors: [not-found, invalid-request]
  getSectors:
    description: Over all the track's verified runs, and not only those on its board.
    answers: {200: BestSectors | The best sectors.}
    errors: [not-found]
  getCourse:
    description: What a replay is scored against.
    answers: {200: Course | The course.}
    errors: [not-found]
  getGround:
    description: What the viewer draws the snow from. A custom track has none.
    answers: {200: BoardApi.Ground | The ground.}
    errors: [not-found]
  getReplays:
    description: The files are as they were uploaded.
    answers: {200: application/zip | The replays.}
    headers: [Content-Disposition]
    errors: [not-found, too-fast, busy]
  listStandings:
    description: Each of the game's nine tracks gives 1,000 × its record ÷ the player's best, rounded down.
    answers: {200: Page<Standing> | A page of the standing.}
    errors: [invalid-request]
  listPlayers:
    description: With `name`, the list has one player or none.
    parameters:
      name: A whole name or alias. | Powder
      q: A part of a name or alias, whatever the case and accents. The very name comes first. | pow
    answers: {200: Page<PlayerSummary> | A page of players.}
    errors: [invalid-request]
  getPlayer:
    description: Every track is listed, with or without a time.
    answers: {200: PlayerApi.PlayerProfile | The player.}
    errors: [not-found]
  listProgress:
    description: Each verified standard run that beat the player's earlier ones on its track.
    answers: {200: Page<Milestone> | A page of personal bests.}
    errors: [not-found, invalid-request]

schemas:
  TrackSummary:
    description: A track and its record.
    fields:
      slug: Names it in addresses. | alpine-easy
      name: For people. | Alpine Easy
      players: How many are on its board. | 18
      record: The first row of its board, or null while that is empty.
  BoardRow:
    description: A player's best run on a board.
    fields:
      rank: Equal times share one. | 2
      player: Who rode. | Powder
      playerId: That player's id. | 7
      timeMs: The time that the game shows. | 71530
      gapMs: To first place. | 420
      checkpoint1Ms: On the timer. | 22410
      checkpoint2Ms: On the timer. | 47880
      runId: The run's id. | 42
      label: Names the edition of the track, if the run depends on a gate that was added to it.
      trackInferred: Whether the track was told from the route.
      riddenOn: The day of the ride, as the uploader gave it. | 2026-01-31
      datePrecision: How much of `riddenOn` is known.
      submittedAt: When the run was published. | 2026-02-01T18:30:00Z
      day: Orders equal times. The day ridden once staff have confirmed it, or else the day submitted. Null for an import without a date, which is ordered by the day of its import. | 2026-01-31
  Milestone:
    description: A run that was faster than all before it, on its track or among its player's runs there.
    fields:
      track: Its slug. | alpine-easy
      runId: The run's id. | 42
      player: Who rode. | Powder
      playerId: That player's id. | 7
      timeMs: The run's time. | 71530
      improvementMs: On the one before, or null for the first. | 860
      day: The day ridden once staff have confirmed it, or else the day submitted. | 2026-01-31
      datePrecision: How much of `day` is known.
      dayConfirmed: Whether that is the day ridden.
      riddenOn: The day of the ride, as the uploader gave it. | 2026-01-31
  BestSectors:
    description: The best time through each sector of a track.
    fields:
      sectors: Those that any run has a time for.
      sumMs: Null unless all three have one. | 70640
      underRecordMs: By how much the sum beats the record. | 470
  BestSectors.Sector:
    description: The best time from one gate to the next.
    fields:
      number: From 1 to 3. | 1
      name: For people.
      timeMs: Through the sector. | 22410
      player: Who rode it. | Powder
      playerId: That player's id. | 7
      runId: The run's id. | 42
      recordRunMs: What the track's record took here. | 22590
  Course:
    description: Where a track's gates and start slots are.
    fields:
      slug: The track's. | alpine-easy
      name: The track's. | Alpine Easy
      gates: A track may have several of one kind.
      startSlots: Where a rider may begin.
      sharesStartWith: The slugs of the tracks that start in the same place. | []
  Course.Disc:
    description: A gate, which is a disc that the rider passes through.
    fields:
      kind: "`start`, `checkpoint-1`, `checkpoint-2` or `finish`. | start"
      centre: Of the disc.
      normal: Of length 1.
      radius: In metres.
      added: Whether it seems to have been added to the game's level by hand.
      hasHeight: Without one, the gate is an upright wall as wide as the disc.
  BoardApi.Ground:
    name: Ground
    description: The known ground of a track.
    fields:
      points: Some 6 m apart, wherever real runs have touched the snow.
  Standing:
    description: A player's place over the game's nine tracks.
    fields:
      rank: Equal points share one. | 3
      player: The name. | Powder
      playerId: The id. | 7
      points: At most 9,000. | 1975
      pointsByTrack: "By slug, for the tracks on which they have a time. | {alpine-easy: 994, village-hard: 981}"
  PlayerSummary:
    description: A name that runs are filed under.
    fields:
      id: For addresses. | 7
      name: As boards show it. | Powder
      aliases: The names of players that were merged into this one. | [Powder2]
      claimed: Whether a runner owns the name.
      runs: How many they have. | 14
  PlayerApi.PlayerProfile:
    name: PlayerProfile
    description: A player, with their results.
    fields:
      id: For addresses. | 7
      name: As boards show it. | Powder
      aliases: The names of players that were merged into this one. | [Powder2]
      claimed: Whether a runner owns the name.
      runs: How many they have. | 14
      standing: Null until they have a time on one of the game's tracks.
      tracks: Every track, with or without a time.
  Placing:
    description: How a player does on one track.
    fields:
      track: Its slug. | alpine-easy
      trackName: Its name. | Alpine Easy
      players: How many are on its board. | 18
      best: Null if the player is not.
  Placing.Best:
    description: A player's best run on a track.
    fields:
      rank: On the board. | 2
      timeMs: The run's time. | 71530
      gapMs: To first place. | 420
      points: Towards the overall standing, or null on a custom track. | 994
      runId: The run's id. | 42
      day: The day ridden once staff have confirmed it, or else the day submitted. Null for an import without a date. | 2026-01-31
      datePrecision: How much of `day` is known.
