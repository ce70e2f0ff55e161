### Experiments that play many matches: their results and errors.

## Errors

lab-no-matches = there must be at least one match
lab-no-teams = there must be at least one team
lab-seed-overflow = { $matches } matches from seed { $first } would go past the last seed, { $last }; start from a lower seed
lab-cannot-start-jobs = cannot start the jobs: { $cause }
lab-match-failed = seed { $seed }: { $cause }
lab-too-many-strategies = a payoff table takes at most { $most } strategies per team, and { $team } has more
lab-match-over = the match is over by then; choose an earlier moment
lab-change-impossible = that change cannot be made: { $cause }
lab-plays-differently = this build does not play that match as it was recorded, so changes cannot be tried in it; you can still watch the replay
lab-no-such-tactic = { $team } has no tactic called { $tactic }; it has: { $known }

## Runs of matches

lab-one-seed = 1 match, seed { $seed }
# There are always two or more.
lab-seeds = { $matches } matches, seeds { $first } to { $last }
lab-always-strategy = always { $strategy }
lab-with-change = With the change
lab-without-change = Without the change
lab-substitution = { $on } for { $off }

## Statistics

lab-statistic-possession = Possession %
lab-statistic-xg = Expected goals
lab-statistic-shots = Shots
lab-statistic-on-target = On target
lab-statistic-passes = Passes
lab-statistic-passes-completed = Completed
lab-statistic-pass-completion = Completed %
lab-statistic-tackles-won = Tackles won
lab-statistic-corners = Corners
lab-statistic-offsides = Offsides
lab-statistic-fouls = Fouls
lab-statistic-yellow-cards = Yellow cards
lab-statistic-red-cards = Red cards

## Which of two plans is better

lab-better = { $plan } is better, by { $gain } points per match.
lab-interval = The 95% interval is { $low } to { $high }.
lab-cannot-tell = This sample cannot tell which is better.
lab-matches-needed = About { $matches } matches each would probably show a gap of { $gap } points, if there is one.
lab-no-difference = No difference was found.
lab-identical = Every seed gave both the same score and statistics.

## The result of a search for a better tactic

lab-nothing-better = The search found nothing better.
lab-no-change-helped = No change clearly helped in { $matches } { $matches ->
    [one] match
   *[other] matches
}.
lab-gain-confirmed = Confirmed: a gain of { $gain } points per match.
lab-gain-interval = The 95% interval is { $low } to { $high }, on { $seeds } seeds that the search never used.
lab-no-gain = No gain was confirmed.
lab-check-stopped = The check was stopped after { $seeds } { $seeds ->
    [one] seed
   *[other] seeds
}, and only a complete check counts.
lab-not-clearly-better = On { $seeds } new seeds, the best tactic found was not clearly better than the original.
lab-not-checked = The best tactic found has not been checked.

## Changes that the search suggests

# Each of these, or a name, is the $who of the changes below.
lab-who-team = the team
lab-who-keeper = the keeper
lab-who-defenders = the defenders
lab-who-midfielders = the midfielders
lab-who-forwards = the forwards
lab-change-nothing = Change nothing
lab-change-no-orders = Remove the special orders
lab-change-best-eleven = Put each player in his best position
lab-change-short-passes = Play short passes
lab-change-long-balls = Play long balls
lab-change-wings = Use the wings
lab-change-counter = Play on the counter
lab-change-mixed-passing = Mix short and long passes
lab-change-press-high = Press high
lab-change-press-low = Sit back
lab-change-press-halfway = Press from halfway
lab-change-formation = Play { $formation }
lab-change-ready-tactic = Play the ready tactic { $tactic }
lab-change-starter = Start { $player } instead of { $other }
lab-change-with-ball = { $change } with the ball
lab-change-without-ball = { $change } without the ball
lab-change-deeper = Play { $who } { $metres } m deeper
lab-change-higher = Play { $who } { $metres } m higher
lab-change-narrower = Play { $who } { $metres } m narrower
lab-change-wider = Play { $who } { $metres } m wider
lab-change-less = Give { $who } less { $attribute }
lab-change-more = Give { $who } more { $attribute }
lab-change-shorter = Make { $who } { $size } cm shorter
lab-change-taller = Make { $who } { $size } cm taller
lab-change-lighter = Make { $who } { $size } kg lighter
lab-change-heavier = Make { $who } { $size } kg heavier
