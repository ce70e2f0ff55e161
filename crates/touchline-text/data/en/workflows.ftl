### Errors that the app and the command line share.

## Competitions

workflow-already-played = another program has already played that match, and its result is the one that counts
workflow-no-recording = nobody watched that match, so it has no recording, and this engine (version { $current }) would play it differently from version { $original }. Its result and its events are kept

## Moments of a match

# The examples are typed as they are, in every language.
workflow-moment-invalid = give a moment such as 67:24, 45+1:30, goal, goal:2, chance or tick:40440
workflow-moment-after-end = the last tick of the match is { $last }
workflow-moment-no-goal = there is no goal { $nth }; the match has { $count }
workflow-moment-no-shot = the match has no shots
workflow-moment-no-such-time = the clock never showed that time

## What if

workflow-branch-spectator = this is a spectator's recording of an online match, and has neither team's tactics
workflow-branch-other-engine = this match was played by engine version { $original }, and this is version { $current }. You can still watch its recording, but a branch needs every player's state at that moment, which only that version can work out

## Work in the background

workflow-task-crashed = it stopped because of a bug in Touchline
workflow-task-no-thread = cannot start a thread: { $error }
