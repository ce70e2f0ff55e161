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
