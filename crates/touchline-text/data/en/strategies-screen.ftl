### The Strategies page, and a strategy's switches wherever they are shown.

## The page

strategies-none-title = No strategies yet
strategies-none-advice = A strategy is the tactic to start with, and the switches that change it by minute and score.
strategies-new = New strategy
strategies-duplicate-hint = Add a copy of this strategy, with its switches
strategies-delete = Delete strategy
strategies-name = Strategy name
strategies-start-with = Start with
strategies-choose-tactic = Choose a tactic…
strategies-add-switch = + Switch
strategies-no-switches-title = No switches
strategies-no-switches-advice = The team keeps one tactic all match. Choose + Switch to change it, or to bring on a substitute.
strategies-never-triggered = This switch can never be triggered: { $cause }
strategies-edit = Edit
strategies-done = Done
strategies-move-up = Move up
strategies-move-up-hint = Move up. If two switches change the tactic in the same minute, the lower one in the list is used.
strategies-remove = Remove switch
strategies-remove-hint = Remove this switch

## The switch editor, which reads: At minute [60] or up to [80] if [score] and [players], then at the next stoppage [Bring on] [player] for [player]

strategies-editor-at-minute = At minute
strategies-editor-or-up-to = or up to
strategies-editor-if = if
strategies-editor-and = and
strategies-editor-then = then at the next stoppage
strategies-editor-for = for
strategies-until = Until
strategies-until-hint = The switch is checked every minute up to this one. Leave it empty to check only once.
strategies-men = Players on the pitch
strategies-men-any = Any number of players
strategies-men-fewer = We have fewer players
strategies-men-more = We have more players
strategies-order = Order
strategies-order-play = Play { $tactic }
strategies-order-bring-on = Bring on
strategies-order-substitute = Bring on a substitute
strategies-comes-on = Comes on
strategies-goes-off = Goes off

## A switch as a sentence, made of the parts that follow

strategies-sentence = { $when }, { $action }.
strategies-sentence-if = { $when }, if { $condition }, { $action }.
strategies-action-if = { $action } if { $condition }.
strategies-when-at = At minute { $minute }
strategies-when-between = From minute { $minute } to { $until }
strategies-action-tactic = switch to { $tactic }
strategies-action-substitution = bring on { $on } for { $off }
strategies-on-best-fit = the best fit
strategies-off-most-tired = the most tired
strategies-off-booked = a booked player
strategies-off-worst = the lowest rated
strategies-condition-fewer = playing with fewer men
strategies-condition-more = playing with more men
strategies-score-any = Any score
strategies-score-level = level
strategies-score-ahead = ahead
strategies-score-behind = behind
strategies-score-level-or-ahead = level or ahead
strategies-score-level-or-behind = level or behind
strategies-score-ahead-by = { $goals } ahead
strategies-score-behind-by = { $goals } behind
strategies-score-or-better = { $score } or better
strategies-score-or-worse = { $score } or worse

## The chart

strategies-chart-title = Tactic by minute and score
strategies-chart-key = at a constant score, with no player sent off  ·  an arrow is a substitution
strategies-chart-no-tactic = Not chosen
strategies-chart-tactic-from = { $tactic } from { $minute }′

## A strategy during a match

# The next two stand in a narrow column of minutes.
strategies-plan-start = Start
strategies-plan-now = Now
strategies-plan-no-switches = No switches: the same tactic to the end.
strategies-plan-orders = Orders from the touchline
strategies-status-too-late = Triggered at { $minute }′, but play never stopped again.
strategies-status-triggered = Triggered at { $minute }′. Waiting for the next stoppage.
strategies-status-done = Carried out at { $minute }′.
strategies-status-partly-done = Carried out at { $minute }′, but { $reason }.
strategies-status-skipped = Skipped at { $minute }′: { $reason }.
strategies-status-match-ended = Skipped: the match ended first.
strategies-status-not-triggered = Skipped: it was not triggered before the match ended.
strategies-status-suspended = Suspended: the coach is in charge.
strategies-status-waiting-minute = Waiting for minute { $minute }.
strategies-status-waiting-score = Waiting: the score does not meet its condition.
strategies-status-waiting-check = Waiting to be checked again, at the next whole minute.
