### Watching a match, live or from its recording.

## Scoreboard

live-first-half = 1st half
live-second-half = 2nd half
live-extra-time = Extra time
live-shoot-out = Shoot-out
live-full-time = Full time
# Shown in place of the seed of an online match.
live-online = online
live-secret-tactic = Secret
live-seed = seed { $seed }
# The seed of a "what if" version of the match.
live-branch = branch { $seed }
live-penalties-score = Penalties { $home }–{ $away }
live-aggregate-score = Aggregate { $home }–{ $away }
# Beside a team with fewer than eleven players. About six letters fit.
live-men = { $men } men
live-tactic-at-next-stoppage = { $now } → { $next } at next stoppage
live-tactic-pending = { $now } → { $next } pending
# These two stand in for short names that are the same.
live-home-short = Home
live-away-short = Away
live-half-time = Half-time
live-paused = Paused
live-stopped = Stopped

## Statistics

live-stat-possession = Possession %
live-stat-xg = Expected goals
live-stat-shots = Shots
live-stat-on-target = On target
live-stat-passes = Passes
live-stat-pass-completion = Passes completed %
live-stat-tackles = Tackles won
live-stat-corners = Corners
live-stat-offsides = Offsides
live-stat-fouls = Fouls
live-stat-cards = Yellow / red cards

## Controls

live-play = Play
live-step-forward = Forward one tick
live-step-back = Back one tick
live-highlights = Highlights
live-highlights-hint = Fast-forward through everything but the key moments. Key: K
live-3d-hint = Watch in 3D, or from above. Key: V
live-view = View
live-more = More
live-leave = Leave
live-report = Report
live-back-to-live = Back to live
live-skip-to-end = Skip to end
live-skipping = Skipping…
live-timeline = Timeline

## Leaving

live-leave-counts = Once a match has kicked off, its result counts.
live-skip-to-result = Skip to the result
live-leave-warning = An unfinished match is not kept in the history.
live-leave-match = Leave the match
live-close-title = Close during the match?
live-close-warning = Once a match has kicked off, its result counts, so the rest of it is played first.
live-finish-and-close = Finish it and close
live-discard-title = Discard this match?
live-discard-warning = It could not be stored, and will be lost.
live-discard = Discard
live-stay = Stay

## Menus

live-overlays = Overlays
live-overlay-bases = Base positions
live-overlay-offside = Offside line
live-overlay-shape = Team shape
live-overlay-space = Space controlled
live-overlay-names = Names
live-overlay-passes = Pass lines
live-camera = Camera
live-camera-broadcast = Broadcast
live-camera-goal = Goal
live-camera-player = Player
live-camera-tactical = Tactical
live-camera-orbit = Orbit
live-follow-ball = Follow the ball
live-zoom-in = Zoom in
live-zoom-out = Zoom out
live-mouse-hint = On the pitch, scroll to zoom and drag to pan. Click a player for his orders, or drag him to move him.
live-mouse-hint-3d = On the pitch, scroll to zoom, drag to orbit, and drag with the right button to pan. Click a player for his orders, or drag him to move him.
live-hurry-stoppages = Speed up stoppages
live-replay-goals = Replay each goal
live-pause-at-half-time = Pause at half-time
live-pause-on-incidents = Pause on a red card or an injury
live-smooth = Smooth motion
live-last-ten-seconds = Last 10 s
live-export = Export…
live-what-if = What if, from this moment…
live-what-if-secret = Not available while the strategies are secret

## Keyboard shortcuts

live-keys = Keys
live-keys-pause = Pause or play
live-keys-step = Back or forward one tick
live-keys-jump = Back or forward ten seconds
live-keys-speed = Faster or slower
live-keys-marks = Previous or next incident
live-keys-kick-off = Back to the kick-off
live-keys-live = Back to live
live-keys-end = Skip to the end
live-keys-highlights = Highlights only
live-keys-replay = Replay the last ten seconds
live-keys-escape = End a replay, or deselect a player
live-keys-cameras = 2D or 3D, and the 3D cameras
live-keys-zoom = Zoom in, zoom out or reset
live-keys-bases-offside = Base positions, offside line
live-keys-shape-space = Team shape, space controlled
live-keys-names-passes = Names, pass lines
live-keys-orders = Orders
live-keys-substitutions = Substitutions
live-keys-strategy = Strategy and change of tactic
live-keys-threads = Threads
live-keys-what-if = What if, from this moment
live-keys-help = This list of keys
live-keys-report = Report, at full time
live-keys-close = Done

## On the pitch

live-replay-badge = REPLAY
live-fast-forward-badge = FAST FORWARD
live-whole-pitch = Whole pitch
live-back-to-report = Back to report
live-skip-replay = Skip
live-no-3d = 3D is not available, so the match is shown in 2D: { $cause }
# These four say how far a player is being dragged.
live-drag-back = { $metres } m back
live-drag-forward = { $metres } m forward
live-drag-right = { $metres } m to his right
live-drag-left = { $metres } m to his left
live-share-of-pitch = { $share }% of the pitch
# The size of a team's shape. Keep it short.
live-shape-size = { $length } m long, { $width } m wide

## The referee's decisions

live-banner-goal = Goal
live-banner-penalty = Penalty
live-banner-yellow-card = Yellow card
live-banner-red-card = Red card
live-banner-scored = Scored
live-banner-missed = Missed
live-banner-foul = Foul
live-banner-advantage = Advantage
live-banner-offside = Offside
live-banner-offence = Offence
live-banner-corner = Corner
live-banner-substitution = Substitution
live-banner-injury = Injury
live-banner-dropped-ball = Dropped ball
live-banner-tactics = Tactics
live-banner-added-time = +{ $minutes } min

## Sidebar

live-tab-match = Match
live-tab-orders = Orders
live-tab-substitutions = Subs
live-tab-threads = Threads
live-hand-back = Resume strategy
live-hand-back-hint = An order suspends the strategy's switches. This turns them back on.
live-in-charge = You are in charge: the switches are suspended.
live-other-coach = This team has its own coach.
live-order-applies-from = An order applies from { $minute }′.
live-commentary = Commentary
# In place of the minute, during a shoot-out.
live-commentary-shoot-out = Pens
live-assistant = { $team }'s assistant, { $minute }′
live-dismiss-advice = Dismiss the advice
live-order-suspends-switches = An order suspends the strategy's switches.

## A player's card

live-player-about = { $team } · { $role } · { $minutes } min
live-player-about-booked = { $team } · { $role } · { $minutes } min · booked
live-player-close = Back to the statistics
live-player-secret = In an online match, attributes are secret.
live-player-base = Base
live-player-now = Now
live-player-tiredness = Yellow shows what he has lost to tiredness.

## Substitutions

live-substitutions-left = Left: { $count } { $count ->
    [one] substitution
   *[other] substitutions
}, in { $stoppages } { $stoppages ->
    [one] stoppage
   *[other] stoppages
}.
live-at-next-stoppage = At the next stoppage: { $order }
live-who-comes-off = Who comes off?
live-coming-off = Coming off
live-who-comes-on = Who comes on?
live-column-position = Pos
live-column-stamina = Stamina
live-rating = Rating
live-no-substitutes = No substitutes are left.
live-no-more-substitutions = No more substitutions can be made.
live-booked = Booked
live-injured-must-leave = Injured: he cannot continue
live-minor-injury = Has a minor injury
live-best-substitute = Best
live-best-substitute-hint = He is the best fit for that position
live-substitute-hint = The best fits for that position are listed first
live-take-off = Take off { $player }
live-bring-on = Bring on { $player }

## Strategy

live-strategies-secret = Both strategies are secret, unless both sides reveal them on the match's web page.
live-strategy-hidden = The strategy and its switches stay hidden until full time.
live-apply-tactic = Apply
live-apply-tactic-label = Apply the tactic
live-new-tactic-hint = A new tactic starts at the next stoppage, and cancels the orders that you have given.
live-uses-no-substitutions = It uses no substitutions.
live-uses-substitutions = It uses { $count } { $count ->
    [one] substitution
   *[other] substitutions
} and leaves { $left }: { $changes }.
live-on-for-off = { $on } for { $off }

## Threads

live-threads-none = No threads to show
live-threads-stored = A stored match is played back from its recording. Kick off a live one to see its 24 threads at work.
live-threads-not-kept = Only the last five minutes of thread activity are kept. Skipping to the end does not use the threads.
live-threads-about = Each cell has its own lock, and a barrier ends each of a tick's four steps. The Lessons tab shows why.
live-threads-contention = Contention for cells
live-threads-no-contention = None lately. It happens when two players bid for the same cell in the same tick.
live-threads-pause = Pause on this tick
# The bid with the higher rank, or priority, gets the cell.
live-threads-collision = Tick { $tick }: { $winner } (rank { $high }) beat { $loser } (rank { $low })
# Under a player whose bid for a cell lost.
live-threads-outbid = outbid
live-pacer-failed = the match stopped because its pacer thread failed

## Half-time

live-start-second-half = Start the second half
live-before-extra-time = Before extra time
live-start-extra-time = Start extra time
live-extra-time-half-time = Half-time in extra time
live-play-on = Play on
live-no-advice = Our average positions without the ball. The assistant has no advice.
live-make-substitution = Make a substitution
live-make-substitution-hint = A substitution now does not use one of your stoppages
live-give-orders = Give orders
live-give-orders-hint = For the team, or for a player
live-always-pause = Always pause here
# $home and $away are each the next message.
live-xg-so-far = Expected goals so far: { $home }, { $away }.
live-xg-from-shots = { $team } { $xg } from { $count } { $count ->
    [one] shot
   *[other] shots
}

## Full time

live-won-on-penalties = { $team } won { $won }–{ $lost } on penalties
# In these two, $goal is the scorer's name or the minute.
live-penalty-goal = { $goal } (pen)
live-own-goal = { $goal } (og)
live-kept = Kept in the history
live-counted = Counted in the competition
live-not-kept = Not kept in the history: { $cause }
live-not-counted = Not counted in the competition: { $cause }
live-match-stopped = Match stopped
live-after-extra-time = After extra time
live-watch-again = Watch again
live-watch-again-hint = From the kick-off
live-rematch = Rematch
live-rematch-hint = The same teams and strategies, with a new seed
live-back-to-setup = Back to set-up
live-back-to-competition = Back to the competition
live-report-hint = What decided the match. Key: Enter
live-new-match = New match
live-continue = Continue
