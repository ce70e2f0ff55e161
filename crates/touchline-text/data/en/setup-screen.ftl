### Setting up a match.

## Teams and strategies

setup-home-team = Home team
setup-away-team = Away team
setup-home-strategy = Home strategy
setup-away-strategy = Away strategy
setup-finish-draft = Finish it on the Teams tab
setup-plan-start = Start
setup-plan-then = Then
setup-no-switches = No switches: the same tactic to the end.
setup-no-teams = No teams yet
setup-go-to-teams = Go to Teams
setup-no-teams-hint = Create a team or import a squad list on the Teams tab.

## Options

setup-knockout = Knockout
setup-knockout-hint = Extra time and penalties after a draw
setup-two-players = Two players
setup-two-players-hint = Each picks a strategy in turn, hidden from the other until full time
setup-random-seed = Random
setup-seed-hint = The same seed replays the same match
setup-kick-off = Kick off

## Two players

setup-team-taken = That team is locked in by the other player
setup-pick-home = Pick the home strategy
setup-pick-away = Pick the away strategy
setup-not-picked = Not picked yet
setup-not-picked-hint = Ask the other player to look away first.
setup-look-away = Look away
setup-look-away-hint = The other player is picking.
setup-lock-in = Lock it in and hide it
setup-locked-in = Locked in
setup-locked-in-hint = The strategy stays hidden until full time.
setup-pick-again = Pick again
