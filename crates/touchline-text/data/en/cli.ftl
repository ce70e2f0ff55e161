### The command line: its reports, notes and errors. Commands and options, such as --save, are never translated.

## Notes and errors

cli-error = error: { $text }
cli-warning = warning: { $text }
cli-note = note: { $text }
cli-interrupted = Stopped early. Any results cover only the matches played so far.
cli-cannot-start = cannot start { $program }: { $error }
cli-cannot-read = cannot read { $path }: { $error }
cli-cannot-write = cannot write { $path }: { $error }
cli-cannot-write-output = cannot write to standard output: { $error }
cli-error-at-seed = seed { $seed }: { $cause }
cli-no-such-team = there is no stored team or team file called { $name }; `touchline teams` lists the stored teams
cli-no-such-team-suggestion = there is no stored team or team file called { $name }; did you mean { $team } ({ $short_name })?
cli-output-is-team-file = { $path } is a team file used in this match; choose another file
cli-output-is-database = { $path } is a database; choose another file
cli-output-given-twice = { $path } is given for two outputs; choose another file

## Wrong values of options

cli-empty-database = --db is empty; give the name of a file
cli-unknown-language = Touchline is not available in the language { $tag }; set --lang or TOUCHLINE_LANG to { $tags }
cli-bad-seed = a seed is a whole number from 0 to { $most }
cli-bad-jobs = the number of jobs is a whole number from 1 to { $most }
cli-bad-matches = the number of matches is a whole number from 1 to { $most }
cli-bad-speed = a speed is a number from { $least } to { $most }
cli-bad-substitution = a substitution is two shirt numbers, such as 9:17 for 9 off and 17 on
cli-bad-coach = the levels are easy, medium and hard
cli-bad-team-name = a team's name cannot be empty
cli-bad-scale = there is no such scale
cli-bad-column = write it as HEADING=MEANING
cli-bad-meaning = the meanings are { $meanings }
cli-bad-bot = give a name and a command, as in "mine=python3 bot.py"
# The numbers are as they must be typed.
cli-bad-move-time = give a number of seconds from 0.001 to 3600
cli-bad-invite = an empty code would let anybody sign up

## Progress bars

# $time is such as 40s or 3m.
cli-progress-matches = { $done }/{ $all } matches, { $time } left
cli-progress-searching = searching, { $count } { $count ->
    [one] match
   *[other] matches
}, { $time } left
cli-progress-checking = checking, { $count } { $count ->
    [one] match
   *[other] matches
}, { $time } left
cli-progress-season = Season { $season }: { $day }

## Column headings that several reports share

cli-won = Won
cli-drawn = Drawn
cli-lost = Lost
cli-interval = 95% interval
cli-statistic = Statistic

## Opening the app

cli-no-window = this build has no window
cli-played-in-terminal = { $reason }, so the match is played in the terminal
cli-no-playable-team = no stored team is ready to play; add one with `touchline import FILE`

## A match's report

cli-possession = Possession
cli-expected-goals = Expected goals
cli-shots = Shots
cli-on-target = On target
cli-passes = Passes
cli-passes-completed = Completed
cli-tackles-won = Tackles won
cli-corners = Corners
cli-offsides = Offsides
cli-fouls = Fouls
cli-yellow-cards = Yellow cards
cli-red-cards = Red cards
cli-own-goal = { $goal } (own goal)
cli-penalty-goal = { $goal } (penalty)
cli-result-abandoned = { $result } (abandoned)
cli-result-on-penalties = { $result } ({ $home }–{ $away } on penalties)
cli-result-after-extra-time = { $result } (after extra time)
cli-on-aggregate = { $home }–{ $away } on aggregate
cli-strategies = Strategies: { $home } against { $away }
# The digest is a hash of all that happened in the match.
cli-seed-and-digest = Seed { $seed }, digest { $digest }
cli-seed-branch-and-digest = Seed { $seed }, branched at tick { $ticks }, digest { $digest }
cli-advice = Advice to { $team }: { $advice } { $orders } [{ $keys }].
cli-no-result = the match ended without a result

## play

cli-needs-threads = --trace and --experiment need threads; leave out --runner inline
cli-match-stored = Stored as match { $id }.
cli-match-not-stored = the match was not stored: { $error }
cli-stopped-at-tick = Stopped early, at tick { $tick }
cli-epts-needs-folder = --epts writes two files, so it needs a folder
cli-camera-needs-3d = --camera is for the 3D view; leave it out, or add --view 3d
cli-picture-in-2d = 3D cannot be drawn here, so the picture is in 2D: { $cause }
cli-no-opengl = this build has no OpenGL, so it cannot draw pictures
# $time is such as 300µs or 1ms.
cli-experiment-locks-off = Locks off. A sleep of { $time } between the check and the move made the race condition more likely.
cli-experiment-no-barrier = No barrier. Each thread woke every { $time }, and this seed will not repeat the match.
cli-experiment-overlaps = Ticks in which two players overlapped: { $count }, starting at tick { $first }.
cli-experiment-no-overlap = No two players overlapped.
cli-experiment-deadlock = Deadlock:
cli-experiment-no-deadlock = There was no deadlock.
cli-experiment-wait = { $thread } holds cell { $holds } and waits for cell { $wants }

## history

cli-history-empty = There are no stored matches. Finish one in the app, or use `touchline play --save`.
cli-history-none-found = No stored match has all those words.
cli-history-search-misplaced = --search only filters the list; show and delete take match numbers
cli-history-seed = seed { $seed }
cli-recording-of-spectator = It is a spectator's recording, with no strategies, attributes or seed.
cli-recording-of-other-engine = It was played by engine version { $version }, so this version cannot verify it.
cli-recording-verified = Played again from seed { $seed }, it gives the same digest, { $digest }.
cli-recording-differs = playing it again from its seed gives a different match

## batch, forecast and report

cli-batch-one-seed = { $fixture }: 1 match, seed { $seed }
cli-batch-seeds = { $fixture }: { $count } matches, seeds { $first } to { $last }
cli-batch-wins = { $team } wins
cli-batch-draws = Draws
cli-batch-goals = { $team } goals
cli-batch-shootouts = Won on penalties: { $count }
cli-batch-abandoned = Abandoned: { $count }
cli-batch-scores = Final scores, in %: { $home } in rows, { $away } in columns
cli-batch-averages = Averages
cli-report-empty-file = { $path } has no matches
cli-report-no-matches = there are no matches to report on
cli-report-missing-seeds = { $count } of the seeds from { $first } to { $last } { $count ->
    [one] is
   *[other] are
} missing from the files

## compare and what-if

# Here and below, $seeds is such as "300 matches, seeds 1 to 300".
cli-compare-title = { $team } against { $opponent } ({ $strategy }), for each strategy: { $seeds }
cli-compare-goals-for = For
cli-compare-goals-against = Against
cli-compare-difference = Difference, adjusted for luck
cli-what-if-moment = { $result }, minute { $minute }
cli-what-if-change = { $team }: { $change }. With and without the change: { $seeds }
cli-what-if-stored = { $plan }, seed { $seed }: stored as match { $id }.
cli-what-if-no-moment = the match has no such moment

## payoff

cli-payoff-title = { $team } (rows) against { $opponent } (columns), for each pair of strategies: { $seeds }
cli-payoff-legend = Wins minus losses for { $team }, in percentage points, with 95% margins of error
cli-payoff-dominated = { $team }'s { $strategy } is dominated by { $better }.
cli-payoff-perhaps-dominated = { $team }'s { $strategy } is dominated by { $better }, though that may be luck.
cli-payoff-equilibrium = This table's equilibrium is worth { $value } to { $team }:

## improve

cli-improve-title = { $team }'s { $tactic } against { $opponents }
cli-improve-searched = Searched { $count } { $count ->
    [one] match
   *[other] matches
}.
cli-improve-searched-repeatable = Searched { $count } { $count ->
    [one] match
   *[other] matches
}; --rounds { $rounds } --seed { $seed } repeats the search.
cli-improve-change = Change
cli-improve-worth = Estimated gain, in goals per match
# The first letter of the message "yes" is accepted, and so is y.
cli-improve-ask-to-save = Save it as the new tactic { $name }? [y/N]
cli-improve-how-to-save = To keep it, run this again with --rounds { $rounds } --seed { $seed }, and --save or --output FILE.
cli-improve-saved = Saved to { $team } as a tactic and a strategy, both called { $name }.
cli-improve-not-saved = Nothing was saved, because no gain was confirmed.
cli-improve-save-needs-stored-team = --save is for a stored team; for a team file, use --output FILE

## league, cup and competitions

cli-competition-title = { $name }: { $teams }, { $progress }, seed { $seed }
cli-competition-stored = Stored as competition { $id }.
cli-competition-form = Form
cli-competition-assists = Assists
cli-competition-ratings = Ratings
cli-competition-winner = Winner: { $team }
cli-competition-bye = Bye: { $teams }
# In place of the score of a match that has not been played.
cli-competition-unplayed = v
cli-competition-unknown-coached-team = --coach names { $name }, which is not one of the teams
cli-competitions-empty = There are no stored competitions. Start one in the app, or use `touchline league --save`.
cli-competition-over = { $name } is over; { $winner } won it
cli-competition-forecast = { $name }: the chance of each place, in %, from { $runs } { $runs ->
    [one] simulation
   *[other] simulations
} of the remaining matches
cli-competition-no-such-round = the rounds of { $name } are 1 to { $last }
cli-competition-no-match = { $team } has no match in round { $round }
cli-competition-no-such-team = { $name } has no team called { $team }
cli-competition-only-events = only the events were written, because { $cause }

## career

cli-careers-empty = There are no stored careers. Start one with `touchline career new TEAM`.
cli-career-progress = season { $season }, division { $division }
cli-career-title = Career { $id }: { $club }, season { $season }, seed { $seed }
# $target is such as "win promotion".
cli-career-state = { $day }. The board wants you to { $target }. The budget is { $budget }.
cli-career-squad = Squad
cli-career-fitness = Fitness
cli-career-value = Value
cli-career-injured = injured
cli-career-season = Season
cli-career-champions = Champions
cli-career-cup-winners = Cup winners
cli-career-division = Your division
cli-career-place = Place
cli-career-verdict = The board was

## coaches

cli-coaches-title = Equal squads, for each pair of levels: { $seeds }
cli-coaches-record = { $one } against { $other }: won { $won }, drawn { $drawn }, lost { $lost }
cli-coaches-points = Points per match: { $one } against { $other }
cli-coaches-lead = Wins minus losses: { $lead }% (95% interval: { $low } to { $high })

## realism

cli-realism-generated = Generated squads
cli-realism-mixed = Generated squads of mixed strength
cli-realism-measured = Measured
cli-realism-real = Real
cli-realism-range = Range
cli-realism-unchecked = Not checked
cli-realism-detailed = Detailed statistic
cli-realism-inside = ok
cli-realism-outside = OUTSIDE
cli-realism-detailed-inside = { $inside } of { $all } detailed statistics are inside their ranges.
cli-realism-credits = Real statistics: football-data.co.uk (PDDL); Wyscout, by Pappalardo et al. 2019 (CC BY 4.0);
cli-realism-one-outside = { $name } is outside its range
cli-realism-several-outside = { $count } statistics are outside their ranges

## balance

cli-balance-pairing = Pairing
cli-balance-value = Value
cli-balance-target = Target
cli-balance-pass = pass
cli-balance-fail = FAIL
cli-balance-searched = Searched { $count } { $count ->
    [one] match
   *[other] matches
}, in { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}, for { $pairing }.
cli-balance-failed = pairings that failed: { $failed } of { $played }
cli-balance-no-pairing = no pairing's name contains { $texts }
cli-balance-only-for-exploits = --seconds, --rounds and --output are for the check `exploits`

## teams and import

cli-teams-empty = There are no teams. Make one in the app, or use `touchline import FILE`.
cli-team-not-ready = not ready to play
cli-import-scale-advice = if these are ratings on another scale, add --scale 0-10, 1-20 or 0-99
cli-import-column-advice = to say what a column contains, add --column HEADING=MEANING, with a meaning such as name, club or ignored
# These three follow a file's name and a colon.
cli-import-not-a-list = is a team file; --scale and --column are for squad lists
cli-import-no-such-column = has no column "{ $heading }", only { $headings }
cli-import-two-clashes = has the name of { $namesake } and the short name of { $stored }; change one of them
cli-import-other-players = { $team } is stored with other players; add --replace to replace them
cli-import-short-name-taken = the short name { $short_name } already belongs to { $owner }; change short_name, or add --replace to overwrite that team
cli-import-name-taken = { $team } is already stored; change name, or add --replace to overwrite that team
cli-import-more-clashes = and { $count } more
cli-import-leavers = players leaving { $team }: { $players }
cli-import-several-files = these are { $count } team files, one after another; --team NAME prints one
# $contents is such as "18 players, 3 tactics, 2 strategies".
cli-import-added = Imported { $team }: { $contents }.
cli-import-unchanged = Already stored, unchanged: { $team }: { $contents }.
cli-import-replaced = Replaced { $team }: { $contents }.
cli-import-replaced-other = Replaced { $stored } with { $team }: { $contents }.
cli-import-tactics = { $count } { $count ->
    [one] tactic
   *[other] tactics
}
cli-import-strategies = { $count } { $count ->
    [one] strategy
   *[other] strategies
}
cli-import-drafts = Some tactics or strategies are drafts that you need to complete.

## backup

cli-backup-done = Copied { $original } to { $copy }.
cli-backup-no-database = there is no database at { $path }
cli-backup-needs-file = a backup needs a file, not standard output

## serve

cli-serve-listening = Listening on http://{ $address }, with its data in { $folder }
cli-serve-cannot-listen = cannot listen on { $address }: { $error }
cli-serve-new-password = The password of { $name } is now { $password }
cli-serve-banned = { $name } is banned.
cli-serve-unbanned = { $name } can sign in again.
cli-serve-backup-done = Copied the server's database to { $path }.

## clubhouse

cli-tournament-knockout = { $game }, knockout, seed { $seed }
cli-tournament-round-robin = { $game }, round robin, seed { $seed }
cli-tournament-match-drawn = { $one } against { $other }: drawn
cli-tournament-match-won = { $one } against { $other }: { $winner } wins
cli-tournament-match-won-by-coin = { $one } against { $other }: { $winner } wins on a coin toss
cli-tournament-game-drawn = { $first } went first; drawn at move { $moves }
cli-tournament-game-won = { $first } went first; { $winner } won at move { $moves }
# $fault is such as "gave no answer in 2 s".
cli-tournament-game-forfeited = { $first } went first; { $loser } lost at move { $moves }: it { $fault }
cli-tournament-same-name = two players are called { $name }; give the bot another name
cli-tournament-too-few = a tournament needs at least two players, but has { $count }
