### Names for the parts of a team, its orders in words, and what can be wrong with it.

## Attributes. A short name heads a narrow column.

attribute-speed = Speed
attribute-stamina = Stamina
attribute-control = Control
attribute-tackling = Tackling
attribute-passing = Passing
attribute-shooting = Shooting
attribute-goalkeeping = Goalkeeping
attribute-speed-short = SPD
attribute-stamina-short = STA
attribute-control-short = CTL
attribute-tackling-short = TKL
attribute-passing-short = PAS
attribute-shooting-short = SHO
attribute-goalkeeping-short = GK

## A player's better foot, and a kit's pattern

foot-right = Right
foot-left = Left
foot-both = Both
pattern-plain = Plain
pattern-stripes = Stripes
pattern-hoops = Hoops
pattern-halves = Halves

## The lines of a team

position-line-goalkeeper = Goalkeeper
position-line-defender = Defender
position-line-midfielder = Midfielder
position-line-forward = Forward
position-line-goalkeeper-short = GK
position-line-defender-short = DF
position-line-midfielder-short = MF
position-line-forward-short = FW

## A player's own positions, in two or three letters

position-goalkeeper = GK
position-centre-back = CB
position-left-back = LB
position-right-back = RB
position-defensive-midfielder = DM
position-central-midfielder = CM
position-attacking-midfielder = AM
position-left-winger = LW
position-right-winger = RW
position-striker = ST

## The choices of a tactic

choice-style-mixed = Mixed
choice-style-short = Short
choice-style-long = Long
choice-style-wings = Wings
choice-style-counter = Counter
choice-pressing-low = Low
choice-pressing-mid = Mid
choice-pressing-high = High
choice-tackling-passive = Passive
choice-tackling-normal = Normal
choice-tackling-hard = Hard
choice-focus-any = Any
choice-focus-left = Left
choice-focus-centre = Centre
choice-focus-right = Right
choice-delivery-mixed = Mixed
choice-delivery-near = Near
choice-delivery-far = Far
choice-delivery-edge = Edge
choice-delivery-short = Short
choice-marking-zonal = Zonal
choice-marking-man = Man
# How many players a side has, beside its opponents.
choice-men-fewer = Fewer
choice-men-more = More

## Orders that are a number from 0 to 10

order-scale-line = Line
order-scale-engage = Engage
order-scale-counter-press = Counter-press
order-scale-width = Width
order-scale-compactness = Compactness
order-scale-tempo = Tempo
order-scale-directness = Directness
order-scale-mentality = Mentality
order-scale-time-wasting = Time wasting
order-scale-runs = Runs
order-scale-dribbling = Dribbling
order-scale-shooting = Shooting
order-scale-crossing = Crossing
order-scale-risk = Risk
order-scale-closing-down = Closing down

## Roles

role-keeper = Keeper
role-sweeper-keeper = Sweeper keeper
role-centre-back = Centre-back
role-stopper = Stopper
role-sweeper = Sweeper
role-libero = Libero
role-full-back = Full-back
role-wing-back = Wing-back
role-inverted-full-back = Inverted full-back
role-holding = Holding midfielder
role-ball-winner = Ball winner
role-playmaker = Playmaker
role-box-to-box = Box to box
role-winger = Winger
role-inside-forward = Inside forward
role-target-man = Target man
role-poacher = Poacher
role-false-nine = False nine
role-pressing-forward = Pressing forward

## What each role does

role-keeper-about = Stays near his goal.
role-sweeper-keeper-about = Stands far off his line, and comes for balls behind the defence.
role-centre-back-about = Stays in the back line and plays safe passes.
role-stopper-about = Leaves the back line to mark his man closely.
role-sweeper-about = Covers behind the back line, and only marks players who come near him.
role-libero-about = Covers behind the defence, and steps into midfield when his team has the ball.
role-full-back-about = Defends his flank, and sometimes overlaps.
role-wing-back-about = Runs the whole flank, and crosses.
role-inverted-full-back-about = Moves into central midfield when his team has the ball.
role-holding-about = Stays in front of the defence, and keeps it simple.
role-ball-winner-about = Wins the ball back and passes it to a team-mate.
role-playmaker-about = Comes to the ball, and looks for passes that create chances.
role-box-to-box-about = Defends, and also gets into the opponents' box.
role-winger-about = Stays wide, dribbles at defenders and crosses.
role-inside-forward-about = Cuts in from the wing to shoot.
role-target-man-about = Wins high balls, and lays them off.
role-poacher-about = Stays level with the last defender, ready to run in behind.
role-false-nine-about = Drops into midfield, and passes to players who run past him.
role-pressing-forward-about = Chases defenders down.

## How a role moves, listed after "Movement:"

role-movement-hold = holds his position
role-movement-overlap = overlaps
role-movement-come-inside = comes inside
role-movement-drop = drops deep
role-movement-step-up = steps into midfield
role-movement-run-behind = runs in behind
role-movement-seek-ball = comes to the ball
role-movement-hold-up = is the target for high balls
role-movement-track-back = tracks back
role-movement-sweep = sweeps behind the line
role-movement-step-out = follows his man out

## Presets for a player's 30 points, besides the roles

preset-ball-playing-back = Ball-playing back
preset-number-ten = Number ten
preset-wide-forward = Wide forward

## Ready tactics

ready-positional = Positional 4-3-3
ready-positional-about = Short, patient passing. The wingers stay wide and the full-backs come inside, making a 2-3-5.
ready-gegenpress = Gegenpress
ready-gegenpress-about = Presses the keeper, tries to win every lost ball back at once, and attacks quickly.
ready-low-block = Low block and counter
ready-low-block-about = Two compact lines of four wait near their own box, then counter-attack quickly.
ready-route-one = Route one
ready-route-one-about = Long balls to the target man, while the others fight for the second ball.
ready-catenaccio = Catenaccio
ready-catenaccio-about = A sweeper behind man-markers, one attacking full-back, and a deep playmaker to start counter-attacks.
ready-brazilian-box = Brazilian box 4-2-2-2
ready-brazilian-box-about = Two holding midfielders and two playmakers form a box in the middle. Only the full-backs play wide.
ready-wing-play = Wing play 3-5-2
ready-wing-play-about = The wing-backs defend in a back five, then run down the wings and cross for two strikers.
ready-total-football = Total football
ready-total-football-about = A libero steps into a midfield diamond and a false nine drops deep, with a high offside trap.

## A coach's orders in words. Several may be joined by full stops, so none ends in one.

order-tactic = Play { $tactic }
order-substitution = Bring on { $on } for { $off }
order-hand-back = Hand back to the strategy
# $order is one of the "less" and "more" messages below, and $scale is an order's name in lower case.
order-with-value = { $order } ({ $scale } { $value })
order-set = Set { $scale } to { $value }
order-set-for-player = Set { $scale } to { $value } for { $player }
order-line-less = Defend deeper
order-line-more = Hold a higher line
order-engage-less = Start pressing further back
order-engage-more = Press higher up
order-counter-press-less = Regroup when the ball is lost
order-counter-press-more = Win the ball back at once
order-width-less = Attack narrower
order-width-more = Attack wider
order-compactness-less = Spread out in defence
order-compactness-more = Stay closer together in defence
order-tempo-less = Slow the game down
order-tempo-more = Move the ball quicker
order-directness-less = Pass shorter
order-directness-more = Be more direct
order-mentality-less = Take fewer risks
order-mentality-more = Send more players forward
order-time-wasting-less = Waste less time
order-time-wasting-more = Waste time when ahead
order-runs-less = Tell { $player } to stay back
order-runs-more = Tell { $player } to get forward
order-dribbling-less = Tell { $player } to dribble less
order-dribbling-more = Tell { $player } to run with the ball
order-shooting-less = Tell { $player } to shoot less
order-shooting-more = Tell { $player } to shoot more
order-crossing-less = Tell { $player } to cross less
order-crossing-more = Tell { $player } to cross more
order-risk-less = Tell { $player } to keep it simple
order-risk-more = Tell { $player } to try riskier passes
order-closing-down-less = Tell { $player } to hold his position
order-closing-down-more = Tell { $player } to close down more
order-tackle-hard = Tackle hard
order-tackle-passively = Tackle cautiously
order-tackle-normally = Tackle as usual
order-offside-trap = Play the offside trap
order-no-offside-trap = Stop playing the offside trap
order-chase-score = Take more risks if behind
order-ignore-score = Play the same way whatever the score
order-attack-anywhere = Attack wherever there is room
order-attack-centre = Attack through the middle
order-attack-left = Attack down the left
order-attack-right = Attack down the right
order-corners-mixed = Vary the corners
order-corners-near = Send corners to the near post
order-corners-far = Send corners to the far post
order-corners-edge = Send corners to the edge of the box
order-corners-short = Take corners short
order-corners-target = Aim corners at { $player }
order-corners-no-target = Aim corners at anybody
order-free-kicks-mixed = Vary the free kicks
order-free-kicks-near = Send free kicks to the near post
order-free-kicks-far = Send free kicks to the far post
order-free-kicks-edge = Send free kicks to the edge of the box
order-free-kicks-short = Take free kicks short
order-free-kicks-target = Aim free kicks at { $player }
order-free-kicks-no-target = Aim free kicks at anybody
order-zonal-marking = Use zonal marking at set pieces
order-man-marking = Use man marking at set pieces
order-stay-up = Leave { $count } upfield at their set pieces
order-move = Move { $player } to { $place }
order-move-with-ball = With the ball, move { $player } to { $place }
order-place-middle = { $along } m from our goal line, in the middle
order-place-left = { $along } m from our goal line, { $across } m left of centre
order-place-right = { $along } m from our goal line, { $across } m right of centre
order-role = Play { $player } as { $role }
order-mark-nobody = Tell { $player } to stay in his zone
order-mark-playmaker = Tell { $player } to mark their playmaker
order-mark-striker = Tell { $player } to mark their striker
order-mark-number = Tell { $player } to mark their number { $number }

## An order that was typed wrongly. All but the first follow its key, such as "line". Keys and values stay in English.

order-error-syntax = an order is a key and a value, such as line=8 or 6.mark=10
order-error-not-for-team = is not a team order; a player order starts with his shirt number, as in 9.runs
order-error-not-for-player = is not a player order
order-error-flag = must be true or false
order-error-target = must be a shirt number or none
order-error-mark = must be a shirt number, playmaker, striker or none
order-error-place = must be x,y
order-error-choice = must be one of { $choices }
order-error-number = needs a whole number from { $low } to { $high }

## Where a problem is. A colon and the problem follow.

problem-of-player = player { $number } ({ $name })
problem-of-tactic = tactic { $name }
problem-of-strategy = strategy { $name }
problem-of-switch = strategy { $name }, switch { $number }

## Problems with a field. $what is one of the fields below, an attribute, or a key of a team file.

problem-empty = { $what } is empty
problem-too-long = { $what } is longer than { $most } characters
problem-control-character = { $what } contains a line break or another control character
problem-out-of-range = { $what } is { $value }, but must be from { $low } to { $high }
problem-field-name = the name
problem-field-coach = the coach's name
problem-field-shirt-name = the shirt name
problem-field-number = the shirt number
problem-field-height = height
problem-field-weight = weight
problem-field-heading = heading
problem-field-intelligence = intelligence
problem-field-experience = experience
problem-field-form = form
problem-field-age = age
problem-field-player-order = number { $number }'s { $key }
problem-field-mark = the shirt number to mark
problem-field-minute = the minute
problem-field-until = the last minute ("until")

## Problems with a team and its players

problem-short-name = the short name must be 1 to { $most } letters or digits
problem-colour = "{ $text }" is not a colour; write it like "#e5484d"
problem-number-taken = { $name } already wears number { $number }
problem-too-many-points = the attributes add up to { $total } points, but the maximum is { $most }
# "plays" is a key of a team file.
problem-position-twice = plays lists { $position } twice
problem-cannot-play = { $team } cannot play: { $problem }
problem-no-strategy = { $team } cannot play: it has no strategy
problem-unknown-strategy = { $team } has no strategy called { $name }; it has: { $known }

## Problems with a tactic

problem-tactic-name-taken = another tactic is already called { $name }
problem-not-in-squad = the squad has no number { $number }
problem-picked-twice = number { $number } is picked twice
problem-player-count = a tactic needs { $needed } players, but this one has { $count }
problem-no-keeper = no goalkeeper is chosen
problem-keeper-not-placed = the goalkeeper, number { $number }, has no position
problem-off-the-pitch = number { $number } is off the pitch: { $axis } is { $value }, but must be from { $low } to { $high }
problem-outfield-role = number { $number } is the goalkeeper, so his role cannot be { $role }
problem-keeper-role = number { $number } is not the goalkeeper, so his role cannot be { $role }
problem-keeper-marks = number { $number } is the goalkeeper, so he cannot mark

## Problems with a set piece. $set_piece is one of the first two, with any article that the others need.

problem-corner = corner
problem-free-kick = free kick
problem-target-not-picked = the { $set_piece }'s target, number { $number }, is not in the line-up
problem-target-is-keeper = the { $set_piece }'s target, number { $number }, is the goalkeeper
problem-set-piece-not-picked = number { $number } has a place at a { $set_piece }, but is not in the line-up
problem-set-piece-keeper = number { $number } has a place at a { $set_piece }, but is the goalkeeper
problem-set-piece-two-places = number { $number } has two places at a { $set_piece }

## Problems with a strategy

problem-strategy-name-taken = another strategy is already called { $name }
problem-no-tactic = no tactic is chosen
problem-unknown-tactic = the team has no tactic called { $name }
problem-draft-tactic = the tactic { $name } is a draft
problem-nobody-off = the player who goes off is not chosen
problem-nobody-on = the player who comes on is not chosen
problem-replaces-himself = a player cannot replace himself
# These two say why a switch can never happen.
problem-switch-outranked = whenever it applies, a switch further down the list applies too and takes priority
problem-switch-needless = that tactic is already in use whenever this switch applies

## What deleting a player or a tactic would affect, as items of a list

deletion-tactic = the tactic “{ $name }”
deletion-strategy = the strategy “{ $name }”
