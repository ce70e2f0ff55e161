### The Tactics page, and the orders that are given during a match.

## The toolbar

tactics-none-title = No tactics yet
tactics-none-advice = A tactic is eleven players and where each stands. Choose one to start from.
tactics-new = New tactic
tactics-delete = Delete tactic
tactics-duplicate-hint = Add a copy of this tactic
tactics-mirror = Mirror
tactics-mirror-hint = Swap left and right
tactics-best-eleven = Best eleven
tactics-best-eleven-hint = Keep the formation, and pick the best player for each position
tactics-formation = Formation
tactics-line-up-in = Line up in { $formation }
tactics-ready-tactics = Ready tactics
tactics-formations = Formations
tactics-start-from = Start from { $name }
tactics-formation-about = One formation, with default roles and no orders.

## The pitch and the bench

tactics-without-ball = Without ball
tactics-with-ball = With ball
tactics-corner = Corner
tactics-free-kick = Free kick
tactics-drag-hint = Drag to move or swap players.
tactics-incomplete = This needs a complete tactic, with no errors
tactics-bench = Bench
tactics-bench-empty = No substitutes. Add more under Players.
tactics-bench-replace-hint = Drag one on, or click him to replace { $player }.
tactics-bench-add-hint = Drag one on, or click him.

## The preview

tactics-preview = Preview
tactics-preview-hint = See where the players stand during a match
tactics-preview-ball = Ball
tactics-preview-key = His position when the ball is there. Drag the ball to move it.
tactics-trials-waiting = Trial matches start once the tactic is ready.
tactics-trials-failed = The trial matches failed: { $cause }.
tactics-trials-done = His average position over { $count } trial { $count ->
    [one] match
   *[other] matches
}.
tactics-trials-playing = Playing trial match { $number } of { $count }…
# $along and $across are two of the next four messages.
tactics-stood = { $player } stood { $along } and { $across }.
tactics-stood-deeper = { $metres } m deeper
tactics-stood-higher = { $metres } m further forward
tactics-stood-right = { $metres } m to the right
tactics-stood-left = { $metres } m to the left

## The card

tactics-name = Tactic name
tactics-name-taken = another tactic is already called "{ $name }"
tactics-orders-to = Orders to
tactics-in-goal = In goal
tactics-goalkeeper = Goalkeeper

## A player's orders

tactics-no-players = No players are picked yet.
tactics-leave-out = Leave out
tactics-x-hint = From −470, the team's own left, to 470
tactics-y-hint = From −700, the opponents' goal line, to 700
tactics-reset = Reset
tactics-reset-position = Reset position
tactics-reset-position-hint = Use his position without the ball
tactics-role = Role
tactics-role-default = { $role } (default)
tactics-role-default-hint = The default role for his position on the pitch
tactics-movement = Movement: { $movements }
tactics-player-scales-hint = His role sets these, until you move one.
# A verb: whom he marks.
tactics-marks = Marks
tactics-mark-zone = Nobody: keeps his zone
tactics-mark-their-playmaker = Their playmaker
tactics-mark-their-striker = Their striker
tactics-mark-their-number = Their number
tactics-mark-shirt = Shirt to mark

## The team's orders

tactics-style = Style
tactics-style-custom = Custom
tactics-pressing = Pressing
tactics-tackling = Tackling
tactics-focus = Focus
tactics-offside-trap = Offside trap
tactics-offside-trap-hint = Catches more attackers offside, but one who beats it is through on goal
tactics-chase-score = Chase the score
tactics-chase-score-hint = Takes more risks when behind late in the match. If this is off, the score and the time make no difference.
tactics-team-scales-hint = Style and pressing set these, until you move one.

## Set pieces

tactics-our-corner = Our corner
tactics-our-free-kick = Our free kick
tactics-set-piece-hint = Drag players to where they start or arrive. Kicks from the left are a mirror image of this one.
tactics-delivery = Delivery
tactics-target = Target
tactics-target-none = Nobody in particular
tactics-target-is-taker = He takes the kick, so he cannot be the target.
tactics-set-piece-positions = Positions
tactics-set-piece-reset = Reset to default
tactics-takers = Takers
tactics-taker-best = Best available
tactics-corners = Corners
tactics-free-kicks = Free kicks
tactics-penalties = Penalties
tactics-defending-set-pieces = Defending set pieces
tactics-marking = Marking
# How many players stay forward.
tactics-stay-up = Stay up
tactics-stay-up-hint = More players up: better counter-attacks, but fewer to defend the box

## Orders during a match

tactics-orders-for = Orders for { $number }
tactics-orders-team-hint = For the whole team. Click a player to give him orders.
tactics-attack-down = Attack down
tactics-corner-orders = Corners: delivery and target
tactics-corners-to = Corners to { $number }
tactics-free-kick-orders = Free kicks: delivery and target
tactics-free-kicks-to = Free kicks to { $number }
tactics-mark-nobody = Nobody
tactics-mark-playmaker = Playmaker
tactics-mark-striker = Striker
tactics-mark-number = Mark { $number }
tactics-play-him-as = Play him as { $role }
tactics-who-marks = Who marks { $player } ({ $number })?
tactics-who-marks-hint = A marker follows him everywhere, and leaves a gap. The nearest players are listed first.
tactics-mark-him-with = Mark him with { $player }

## Sliders. A setting and its effect share one line of about 48 letters.

tactics-scale-reset = Reset { $scale }
tactics-scale-reset-hint = Back to { $value }
tactics-scale-if-raised = If raised
tactics-line-low = Deep: little space behind, but gives up ground
tactics-line-high = High
tactics-line-high-effect = squeezes play, but leaves space behind
tactics-engage-low = Wait: keeps shape, but lets them play out
tactics-engage-high = Press
tactics-engage-high-effect = wins the ball high up, but is tiring
tactics-counter-press-low = Regroup: back in shape fast, but gives them time
tactics-counter-press-high = Press
tactics-counter-press-high-effect = wins the ball back fast, but leaves gaps
tactics-width-low = Narrow: close support, but a crowded middle
tactics-width-high = Wide
tactics-width-high-effect = stretches them, but open to counters
tactics-compactness-low = Spread: covers the flanks, but has gaps inside
tactics-compactness-high = Tight
tactics-compactness-high-effect = closes the middle, but opens the flanks
tactics-tempo-low = Slow: fewer errors, but they get back in shape
tactics-tempo-high = Quick
tactics-tempo-high-effect = catches them out, but more errors
tactics-directness-low = Short: keeps the ball, but invites the press
tactics-directness-high = Long
tactics-directness-high-effect = beats a press, but loses the ball more
tactics-mentality-low = Defend: fewer shots against, but fewer for
tactics-mentality-high = Attack
tactics-mentality-high-effect = more shots for, but more against
tactics-time-wasting-low = Little: no cards, but gives them time to equalise
tactics-time-wasting-high = A lot
tactics-time-wasting-high-effect = protects a lead, but risks cards
tactics-runs-low = Stays back: covers counters, but adds no threat
tactics-runs-high = Gets forward
tactics-runs-high-effect = extra attacker, but leaves a gap
tactics-rarely = Rarely
tactics-often = Often
tactics-dribbling-low-effect = is tackled less, but beats nobody
tactics-dribbling-high-effect = gains ground, but is tackled more
tactics-shooting-low-effect = keeps the move going, but fewer shots
tactics-shooting-high-effect = more shots, but poorer ones
tactics-crossing-low-effect = keeps the ball, but sets up no headers
tactics-crossing-high-effect = more balls into the box, but more are lost
tactics-risk-low = Safe: more passes completed, but few chances
tactics-risk-high = Risky
tactics-risk-high-effect = more chances, but more passes lost
tactics-closing-down-low = Holds: keeps his position, but gives them time
tactics-closing-down-high = Presses
tactics-closing-down-high-effect = more tackles, but leaves his position

## A tactic in one line. These follow its name, separated by commas.

tactics-summary-short = short passing
tactics-summary-long = long balls
tactics-summary-wings = down the wings
tactics-summary-counter = on the counter
tactics-summary-deep = sitting deep
tactics-summary-press = pressing high
tactics-summary-passive = tackling cautiously
tactics-summary-hard = tackling hard
