### What the match engine tells people.

## What a player's thread means to do, in very little room

engine-intention-wait = wait
engine-intention-take-his-place = take position
engine-intention-take-the-restart = restart play
engine-intention-carry = keep the ball
engine-intention-pass = pass
engine-intention-shoot = shoot
engine-intention-clear = clear
engine-intention-meet-the-ball = go to the ball
engine-intention-find-space = find space
engine-intention-make-a-run = make a run
engine-intention-press = press
engine-intention-tackle = tackle
engine-intention-cover = cover
engine-intention-mark = mark
engine-intention-hold-the-shape = hold shape
engine-intention-guard-the-goal = guard goal
engine-intention-save = save
engine-intention-recover = recover

## What a thread spends its time on

engine-activity-decide = decide
engine-activity-check = check
engine-activity-move = move
engine-activity-ball = ball
engine-activity-referee = referee
engine-activity-wait-for-lock = wait for a lock
engine-activity-wait-at-barrier = wait at the barrier
engine-activity-sleep = sleep

## Why a switch or an order was not carried out. The English is also the `reason` in events' JSON: see tests/released.

engine-skip-no-such-tactic = there is no complete tactic called { $name }
engine-skip-no-such-shirt = nobody in the squad wears { $number }
engine-skip-cannot-go-off = { $name } ({ $number }) is not on the pitch to be replaced
engine-skip-cannot-come-on = { $name } ({ $number }) cannot come on, as { $obstacle }
engine-skip-behind = the side was behind by { $goals }
engine-skip-level = the score was level
engine-skip-ahead = the side was ahead by { $goals }
engine-skip-fewer-players = the side had fewer men
engine-skip-equal-players = both sides had as many men
engine-skip-more-players = the side had more men
engine-skip-coach-in-charge = the coach was in charge
engine-skip-already-in-use = that tactic was already in force
engine-skip-later-switch = a switch further down the list fired too
engine-skip-overruled-by-switch = another switch fired before play stopped
engine-skip-overruled-by-order = the coach ordered a tactic before play stopped
engine-skip-not-playing = { $name } ({ $number }) is not on the pitch
engine-skip-not-for-his-position = { $name } ({ $number }) cannot take that order, as keepers and outfield players have different orders
engine-skip-nobody-found = no player fitted its rule
engine-skip-shootout = no change can be made in a shoot-out

## The $obstacle of engine-skip-cannot-come-on

engine-obstacle-on-the-pitch = he is already on the pitch
engine-obstacle-sent-off = he was sent off
engine-obstacle-taken-off = he was taken off
engine-obstacle-no-substitutions-left = all five substitutions are made
engine-obstacle-no-stoppages-left = all three stoppages are used
engine-obstacle-for-a-sent-off-player = a sent-off player is not replaced
engine-obstacle-for-a-newcomer = the player to be replaced has only just come on
engine-obstacle-injured = he went off injured
engine-obstacle-for-a-withdrawn-player = the place of a player who went off injured stays empty

## When a switch could not be carried out: "If behind by 1 throughout: ..."

engine-warning = If { $score }: { $warning }
engine-warning-with-fewer = If { $score }, with fewer players: { $warning }
engine-warning-with-more = If { $score }, with more players: { $warning }
engine-case-throughout = { $score } throughout
engine-case-changing = { $before }, and then { $after } from minute { $minute }
engine-case-behind = behind by { $goals }
engine-case-level = level
engine-case-ahead = ahead by { $goals }

## Errors

engine-cannot-start-thread = the match could not start a thread: { $error }
engine-thread-failed = the match stopped because its thread { $thread } failed: { $message }
