### The Lessons tab, and the table of threads. Use the terms of a textbook on concurrency.

## The bar

lesson-topic-race = Race condition
lesson-no-barrier = No barrier
lesson-topic-deadlock = Deadlock
lesson-topic-slow-thread = Slow thread
lesson-topic-starvation = Starvation
lesson-small-scene = Small scene
lesson-full-match = Full match
lesson-restart = Restart
lesson-step = Step
lesson-step-hint = Advance one tick of 100 ms
lesson-resume = Resume
lesson-stopped = The experiment has stopped

## Around the pitch

lesson-threads = Threads
lesson-threads-of-first-run = Threads of the first run
lesson-barrier = Barrier
lesson-tick = tick { $tick }
# $kind says whether there is a barrier.
lesson-run-and-tick = { $kind }, run { $run }: tick { $tick }
lesson-full-time = Full time. This match is not saved.

## Race condition

lesson-race-title = A race condition
lesson-race-about = Each thread checks that the cells ahead are free and then moves in, without holding a lock. With no mutual exclusion, two threads can both check before either moves.
lesson-race-note = The real gap is so short that this is rare, so a sleep of { $time } widens it.
lesson-race-waiting = The simulation pauses when two players take the same cell.
lesson-race-overlaps = Ticks in which players overlapped: { $count }
lesson-race-found = Two players took the same cell
lesson-race-check = { $thread } checks: it is free
lesson-race-move = { $thread } moves in

## No barrier

lesson-drift-title = Safe, but not deterministic
lesson-drift-about = The top two runs have no barrier. Each thread wakes every { $time } and locks the cells that it moves into. Mutual exclusion prevents overlaps, but the scheduler decides which thread goes first.
lesson-drift-note = All four runs have the same seed.
lesson-drift-measure = Largest difference in a player's position between the two runs:
lesson-drift-overlaps = Ticks with an overlap, in all four runs: { $count }

## Deadlock

lesson-deadlock-title = Hold and wait
lesson-deadlock-about = Each thread holds the locks on its cells while it waits for the next cell. The arrows are the wait-for graph: each points from a waiting thread to the one that holds the lock.
lesson-deadlock-note = A cycle is a deadlock: no thread in it can ever move. When the referee detects one, he stops the clock for the other threads.
lesson-lock-ordering = Lock ordering
lesson-back-off = Try and back off
lesson-deadlock-found = Circular wait. Choose a solution
lesson-waits-for = { $thread } waits for { $holder }
lesson-no-cycle = No cycle yet.
lesson-lock-ordering-about = Cells are numbered from the bottom row up. A thread waits for a cell only if its number is higher than all those that it holds. Otherwise it goes around. This makes a circular wait impossible.
lesson-back-off-about = A thread that finds a cell locked releases the other locks that it took for this step, and tries another direction. No thread waits.

## Slow thread

lesson-slow-title = A barrier waits for the slowest thread
lesson-slow-about = One thread sleeps for { $time } in each tick before it decides. No thread can begin the next step until all have finished this one, so the others wait at the barrier.
lesson-slow-note = The match runs more slowly, but everything in it happens the same way.
lesson-tick-time = This tick took { $time }
lesson-slowed = { $thread } is slowed.
lesson-none-slowed = No thread is slowed.
lesson-slow-hint = Click a player's thread in the table to slow it down.
lesson-remove-delay = Remove the delay

## Starvation

lesson-starvation-title = Fixed priorities
lesson-starvation-about = When two threads bid for the same cell, the one with the higher rank (priority) gets it. A normal match draws new random ranks in each tick.
lesson-starvation-note = With fixed ranks there is no overlap or deadlock, but the lowest-ranked thread loses every time. This is starvation.
lesson-fixed-ranks = Use fixed ranks
lesson-no-contests = No two threads have bid for the same cell yet.
lesson-contests-won = { $thread } has won { $won } of { $total } contested { $total ->
    [one] cell
   *[other] cells
}

## The table of threads. Its columns are narrow

thread-column-name = Thread
thread-column-intention = Intention
thread-this-tick = This tick
# The time spent working.
thread-column-worked = Worked
# Above the next two.
thread-waited-for = Waited for
thread-column-locks = Locks
thread-column-barrier = Barrier
