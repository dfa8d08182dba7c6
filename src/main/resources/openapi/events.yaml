parameters:
  type: Only these types, with commas between them. | record.set,record.reverted
  after: {description: Only events with a higher id., type: integer, format: int64, minimum: 0, examples: [120]}

operations:
  listEvents:
    description: Ids rise in the order of the commits, so polling with the last id seen as `after` misses nothing.
    parameters:
      order: {description: What comes first., enum: [oldest, newest], default: oldest}
    answers: {200: Page<Event> | A page of events.}
    errors: [invalid-request]
  streamEvents:
    description: Starts from now, or after an id. A browser's `EventSource` resumes by itself after a lost connection. After an error status, open a new one with `after`.
    parameters:
      Last-Event-ID: {description: "The last id seen. It wins over `after`.", type: integer, format: int64, minimum: 0}
    etag: false
    answers: {200: "text/event-stream of Event | Server-sent events without end, each named by its type."}
    errors: [invalid-request, busy]
  getEventFeed:
    description: The latest 50, for a feed reader.
    answers: {200: application/atom+xml | The feed.}
    errors: [invalid-request]

schemas:
  Event:
    description: Something that happened.
    fields:
      id: Rises in the order of the commits, with gaps. | 121
      type: What happened. | record.set
      at: When. | 2026-02-01T18:30:00Z
      track: Its slug, for an event about a run. | alpine-easy
      trackName: Its name. | Alpine Easy
      category: "`standard` or `tool-assisted`, for an event about a run. | standard"
      run: The run. For a reverted record, the one that holds it now, if any.
      previous: The run that held the record before.
      marginMs: By how much the faster of the two is faster. | 860
      rank: >-
        The run's place just after a `run.verified` or a `record.set`. Equal times share one. Null if the run was not
        its player's best, and in an event that was stored without it. | 1
      previousBest: In those two events, the fastest of the player's other runs that counted on that board then.
      improvementMs: By how much the run beats `previousBest`, or 0 if it equals it. Null if it is slower, or there was none. | 1240
      map: The map that was published.
      reason: Why a run was rejected or removed.
      text: "A sentence or two in plain text. It holds what users typed. | New record: 1:11.53 by Powder on Alpine Easy."
      url: The page to read more on. | /runs/42
  EventType:
    description: >-
      `run.verified`, `record.set`, `record.reverted`, `run.changed`, `run.rejected`,
      `run.removed` or `map.published`. A staff webhook
      may also get `run.needs_review`. More may be added.
    type: string
  Event.RunRef:
    name: EventRun
    description: A run, as it was at an event.
    fields:
      id: The run's. | 42
      player: Null for a run that was on no board, and once it has been deleted. | Powder
      playerId: That player's id. | 7
      timeMs: The run's time. | 71530
      url: Its page. | /runs/42
  Event.BestRef:
    name: EventBest
    description: A player's best run, as it was before an event.
    fields:
      id: The run's. | 37
      timeMs: The run's time. | 72770
      url: Its page. | /runs/37
  Event.MapRef:
    name: EventMap
    description: A map, as it was at an event.
    fields:
      id: The map's. | 3
      title: Null while the map is not public. | Tiny Isle
      url: Its page. | /maps/3
