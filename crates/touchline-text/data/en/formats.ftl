### Why a team file, a recording or a file of results cannot be read.

## Any file. Most of these follow the file's name and a colon.

format-unreadable = cannot be read: { $error }
format-wrong-encoding = this is not { $encoding } text; save it as UTF-8
# Ends a list of errors.
format-more-errors = and { $count } more

## Team files. Keys and values stay as they are in the file.

format-team-file-too-big = is over 1 MiB, the limit for a team file
format-encoding-guessed = { $name } is not UTF-8 and was read as { $encoding }; check the accents
format-file-empty = the file is empty
format-toml-curly-quotes = not valid TOML: { $error }; use straight quotes ("), not curly ones
format-toml-no-break-space = not valid TOML: { $error }; the line contains a non-breaking space
format-toml-minus-sign = not valid TOML: { $error }; use a hyphen (-) for the minus sign
format-toml-invalid = not valid TOML: { $error }
format-incomplete = { $problem }; complete it, or mark it `draft = true`
format-switch-with-two-orders = a switch has either a tactic, or off and on; split this into two switches
# In these three, $key and $table are a key of the file, or one of the parts below.
format-wrong-value = { $key } is { $found }, but must be { $expected }
format-unknown-key = unknown key { $name } in { $table }; the nearest known key is { $nearest }
format-missing-key = { $table } is missing the key "{ $name }"

## Parts of a team file

format-part-team = the team
format-part-player = a player
format-part-tactic = a tactic
format-part-strategy = a strategy
format-part-position = a position
format-part-switch = a switch
format-part-place = a set-piece position

## What was found in a team file

format-found-text = the text { $text }
format-found-date = a date or time
format-found-list = a list
format-found-table = a table

## What it must be

format-expected-text = text in quotes
format-expected-flag = true or false
format-expected-number = a whole number from { $low } to { $high }
format-expected-shirt-or-word = a shirt number from { $first } to { $last }, or { $words }
format-expected-one-of = one of { $words }
format-expected-table = a table, such as { "{" } key = value { "}" }
format-expected-list = a list, in [ ] or under headers in [[ ]]
format-expected-format = { $format }, the only format that this version of Touchline reads
format-expected-colour = a colour like "#e5484d"
format-expected-goal-difference = like -2, "<= -1" or ">= 1", with a number from { $low } to { $high }

## Recordings

format-recording-newer = it was recorded by a newer version of Touchline; upgrade to watch it
format-recording-damaged = its recording is damaged ({ $cause })
format-recording-checksum = its checksum is wrong
format-recording-other-file = it is not a Touchline recording
format-recording-part-incomplete = a part is incomplete
format-recording-empty = it is empty
format-recording-frames-missing = frames are missing
format-recording-wrong-time = an event has an invalid time
# Stands for the file's name in an error about a team inside a recording.
format-recording-team-sheet = a team sheet

## Files of results. $place is another file and line.

format-results-other-engine = this match has engine version { $this }, but { $place } has engine version { $that }
format-results-other-teams = this match has the teams { $this }, but { $place } has the teams { $that }
format-results-other-strategies = this match has the strategies { $this }, but { $place } has the strategies { $that }
format-results-with-knockout = this match was played with --knockout, but { $place } was not
format-results-without-knockout = this match was played without --knockout, but { $place } was played with it
format-results-other-team-version = this match has version { $this } of the team { $team }, but { $place } has version { $that }
format-results-not-from-seed = this match had live orders or is a branch or a second leg, so its seed alone does not reproduce it
format-results-not-a-number = `{ $side }.{ $key }` is not a number
format-results-seed-repeated = seed { $seed } is also at { $place }; the shards overlap
format-results-cut-short = the last match is cut short; delete that line, or play its shard again
format-results-not-a-report = not a match report from `batch --results` ({ $cause })
