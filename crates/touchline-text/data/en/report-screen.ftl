### The report after a match.

## Tabs and buttons

report-tab-summary = Summary
report-tab-advice = Advice
report-tab-shots = Shots
report-tab-passing = Passing
report-tab-heat-maps = Heat maps
report-tab-tactics = Tactics
report-what-if = What if…
# These two follow the caption of a chart.
report-attacking-right = Attacking to the right.
report-attacking-left = Attacking to the left.

## Summary

report-what-decided = What decided the match
report-expected-goals = Expected goals
report-best-player = Player of the match
report-incidents = Match events
report-no-incidents = No goals, cards or changes.
report-share-goal = Save this goal in 3D, to share
# In a narrow list, beside the sign for a substitution.
report-substitution = { $on } for { $off }
report-injured = { $player } injured

## Advice

report-advice-for = Advice for { $tactic }.
report-no-weakness = No clear weakness
report-no-weakness-hint = No problems were found on the flanks, behind the defence, in marking or in playing out from the back. For more ideas, try Improve on the Lab tab.
report-try = Try it
report-trial-helps = It helps.
report-trial-harms = It makes the team worse.
report-trial-unclear = It makes no clear difference.
report-try-hint = Plays { $count } matches against { $opponents } with this change, and { $count } without it.
report-trial-result = { $points } points per match, over { $count } matches each. The 95% confidence interval is { $low } to { $high }.

## Shots

report-shots-total = { $team }: { $count } { $count ->
    [one] shot
   *[other] shots
}, { $xg } xG
# One of these three is followed by any of the next three, separated by commas.
report-shot-from = Shot from { $metres } m
report-header-from = Header from { $metres } m
report-penalty-from = Penalty from { $metres } m
report-after-corner = after a corner
report-from-free-kick = from a free kick
report-set-up-by = set up by { $player }
# $outcome is one of the next five messages.
report-shot-chance = { $outcome }. The chance of scoring was { $chance }%.
report-shot-goal = Goal
report-shot-saved = Saved
report-shot-blocked = Blocked
report-shot-woodwork = Woodwork
report-shot-off-target = Off target
report-shots-hint = Click a shot to see it
report-no-shots = Nobody had a shot.
report-shot-size = Larger circles are better chances
report-shot-by = { $minute } shot by { $player }

## Players

report-column-minutes = Min
report-column-minutes-hint = Minutes played
report-column-goals-hint = Not counting own goals
report-column-assists = Assists
report-column-assists-hint = Passes that led to a goal
report-column-shots = Shots
report-column-shots-hint = Shots on target / all shots
report-column-xg = xG
report-column-xg-hint = Expected goals
report-column-key-passes = Key
report-column-key-passes-hint = Key passes: passes that led to a shot
report-column-passes = Passes
report-column-passes-hint = Completed passes / all passes
report-column-dribbles = Dribbles
report-column-dribbles-hint = Tackles that he got past
report-column-tackles = Tackles
report-column-tackles-hint = Tackles won / all tackles, not counting fouls
report-column-interceptions = Int.
report-column-interceptions-hint = Interceptions
report-column-fouls = Fouls
report-column-fouls-hint = Fouls committed
report-column-saves = Saves
report-column-saves-hint = Shots saved
report-column-distance = km
report-column-distance-hint = Distance covered
report-came-on = On { $minute }′
report-went-off = Off { $minute }′

## Passing and heat maps

report-passes-completed = { $completed } of { $count } { $count ->
    [one] pass
   *[other] passes
} completed
report-passing-caption = Starters' average positions on the ball.
report-passes = { $count } { $count ->
    [one] pass
   *[other] passes
}
report-outfield = Outfield players
report-heat-caption = Lighter areas mean more time spent there with the ball in play.

## Tactics

report-without-ball = Without the ball
report-with-ball = With the ball
report-as-planned = As planned
report-as-played = As played, on average
report-tactic-minutes = Minutes
report-tactic-possession = Poss. %
report-tactic-figures = This team's figure comes first, then its opponent's.
report-show-tactic = Show { $tactic }, { $minutes }
report-strategy = Strategy: { $name }
