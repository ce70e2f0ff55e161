### The History tab, and the dialog that exports a match.

## History

history-search = Search
history-search-hint = Search by team, strategy, score, seed or date
history-nothing-found = No stored match has all those words.
history-empty = No matches yet
history-empty-hint = Each match that you finish is kept here, with its recording and its report.
history-play = Play a match
history-abandoned = Abandoned
history-replay = Replay
history-report = Report
history-delete-title = Delete this match?
history-delete-warning = Its recording is deleted too. This cannot be undone.
history-delete-yes = Yes, delete
history-delete-no = Keep
history-delete-which = { $result }, played { $date }.
history-cannot-open = The match could not be opened

## Export

export-goal-title = Export this goal in 3D
export-frame = Frame
export-frame-about = PNG of the pitch, with your view and overlays
export-clip = Clip
export-clip-about = Animated GIF of the play up to that frame
export-events = Events
export-events-about = JSON Lines: every pass, shot and referee's decision
export-tracking = Tracking
export-tracking-about = CSV: every player's position, ten times a second
export-spadl-about = CSV of actions, for socceraction
export-epts-about = A folder of tracking data, for kloppy
export-needs-full-time = Available at full time
export-needs-egl = Pictures need EGL, which macOS lacks
export-needs-pitch = In the pitch view, pause at the moment and press E
export-length = Length
export-writing = Writing…
export-is-a-database = { $path } is a database
export-failed = Could not write the file: { $cause }
export-crashed = Could not write the file, because of a bug in Touchline
export-match-not-over = the match is not over
export-no-such-moment = the match has no such moment
