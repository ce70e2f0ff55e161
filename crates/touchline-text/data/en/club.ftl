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
