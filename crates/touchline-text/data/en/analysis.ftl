### What decided a match. A finding is a heading and its text. A minute is such as 45+2, and a chance such as 40%.

## Telling apart players or teams with the same name

analysis-namesake-player = { $name } ({ $side } { $number })
analysis-home = home
analysis-away = away
analysis-unknown-player = a player

## The verdict

analysis-fair-draw = A fair draw
analysis-close-match = A close match
analysis-deserved-win = { $team } deserved their win
analysis-deserved-more = { $team } deserved more than a draw
analysis-lucky-win = { $team } won against the run of play
analysis-even-chances = The chances were about even: { $team } had { $ours } expected goals to { $theirs }.
analysis-better-chances = { $team } had the better chances, { $ours } expected goals to { $theirs }.
analysis-result-odds = With those same shots they would win { $win } of matches, draw { $draw } and lose { $loss }.

## Findings

# The $shots of those findings that do not name the noun.
analysis-shots = { $count ->
    [0] no shots
    [one] { $count } shot
   *[other] { $count } shots
}
analysis-few-chances = Too few chances
analysis-few-chances-text = { $team } had { $shots }, worth { $xg } expected goals.
analysis-poor-shots = Many shots, few chances
analysis-poor-shots-text = { $team } had { $shots } shots, but only about one in { $one_in } such shots goes in. They took { $outside } from outside the box, and had { $blocked } blocked.
analysis-source = Where the chances came from
analysis-source-text = { $team } had { $inside } of their { $shots } inside the box. The best was by { $player } at { $minute }′, a { $chance } chance.
analysis-source-maker = { $player } set up { $shots } shots.
analysis-chances-taken = Chances taken
analysis-chances-missed = Chances missed
analysis-finishing-text = { $team } scored { $goals ->
    [0] no goals
    [one] { $goals } goal
   *[other] { $goals } goals
} from chances worth { $xg }, with { $on_target } of { $shots } on target.
analysis-worst-miss = { $player } missed a { $chance } chance at { $minute }′.
analysis-keeper = The keeper
analysis-keeper-text = { $name } saved { $saves } of the { $faced } shots on target; seven in ten is usual.
analysis-set-pieces = Set pieces
analysis-set-pieces-text = { $team } scored { $goals } of their { $all } goals from corners, free kicks or penalties.
analysis-own-goal = Own goal
analysis-own-goal-text = { $team } put the ball in their own net: { $scorers }.
analysis-own-goal-scorer = { $player } at { $minute }′
analysis-possession = Possession without chances
analysis-possession-text = { $team } had { $possession } of the ball, but { $shots } inside the box to their opponents' { $theirs }.
analysis-better-after-change = Better after the change
analysis-worse-after-change = Worse after the change
analysis-change-text = { $team } switched to { $tactic } at { $minute }′. Expected goals were { $before } before, and { $after } after.
# Expected goals for and against, under one tactic.
analysis-spell = { $ours }–{ $theirs } in { $minutes } minutes
analysis-sent-off = A player sent off
analysis-sent-off-text = { $name } was sent off at { $minute }′. From then on { $team } scored { $scored } and let in { $let_in }.
