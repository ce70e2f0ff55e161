### The Competitions tab.

## The list

competitions-screen-new = New competition
competitions-screen-none-yet = No competitions yet
competitions-screen-none-yet-advice = Enter your team in a league or a cup against computer coaches.
competitions-screen-delete-question = Delete this competition?
competitions-screen-delete-warning = The matches that you watched stay in the history. This cannot be undone.
competitions-screen-delete = Yes, delete
competitions-screen-keep = Keep
competitions-screen-you-coach = You coach { $team }

## A new competition

competitions-screen-format = Format
competitions-screen-home-and-away = Home and away
competitions-screen-two-legs = Two legs
competitions-screen-your-team = Your team
competitions-screen-no-team = None: just watch
competitions-screen-computer-coaches = Computer coaches
competitions-screen-easy-hint = They always play their first strategy.
competitions-screen-medium-hint = They pick their best eleven, replace tired players and react to the score.
competitions-screen-hard-hint = They also try their plans against each opponent in the lab, so a round takes longer.
competitions-screen-random = Random
competitions-screen-make-draw = Make the draw
competitions-screen-entrants = Teams to enter
competitions-screen-enter-none = None
competitions-screen-enter-all = All
competitions-screen-no-teams = No teams yet
competitions-screen-no-teams-advice = Make some on the Teams tab, or import a squad list there.
competitions-screen-draft = Draft
competitions-screen-size = Teams: { $teams }.  Rounds: { $rounds }.  Matches: { $matches }.
competitions-screen-enter-team = Enter { $team }
competitions-screen-coach-of = Coach of { $team }
competitions-screen-easy-coach = Easy coach
competitions-screen-medium-coach = Medium coach
competitions-screen-hard-coach = Hard coach

## An open competition

# The button that goes back to all the competitions.
competitions-screen-back = All
competitions-screen-all-competitions = All competitions
competitions-screen-busy = Wait for the matches, or stop them
competitions-screen-progress = { $played } of { $matches } { $matches ->
    [one] match
   *[other] matches
} played, seed { $seed }
competitions-screen-table = Table
competitions-screen-bracket = Bracket
competitions-screen-fixtures = Fixtures
competitions-screen-forecast = Forecast

## Table, bracket and fixtures

# A team's latest five results.
competitions-screen-form = Form
competitions-screen-show-fixtures = Show this team's fixtures
competitions-screen-bye = Bye
competitions-screen-tie = { $upper } against { $lower }
competitions-screen-one-team = Filter by team
competitions-screen-all-teams = All teams
# In place of the score, between two teams.
competitions-screen-unplayed = v
competitions-screen-first-leg = First leg
competitions-screen-second-leg = Second leg
competitions-screen-report = Report
competitions-screen-replay = Replay
competitions-screen-watch-live = Watch live

## Players

competitions-screen-no-goals = Nobody has scored yet.
competitions-screen-assists = Assists
competitions-screen-no-assists = Nobody has an assist yet.
competitions-screen-average-rating = Average rating
competitions-screen-no-ratings = Nobody has played yet.
competitions-screen-suspended = Suspended: matches to miss
competitions-screen-no-suspensions = Nobody is suspended.

## Forecast

competitions-screen-nothing-to-forecast = Nothing is left to forecast
competitions-screen-all-played = Every match has been played.
competitions-screen-forecast-question = Who will win?
competitions-screen-forecast-starting = Playing the first runs…
competitions-screen-run-forecast = Run the forecast
competitions-screen-points-hint = Average points at the end
competitions-screen-forecast-advice = Each run plays the { $matches ->
    [one] match that is
   *[other] { $matches } matches that are
} left, with the same coaches and your chosen strategy.
competitions-screen-forecast-caption = The chance of each place, in %. Runs so far: { $runs }
# There are always 20 or more.
competitions-screen-runs = { $runs } runs

## The next match

competitions-screen-results = Results
competitions-screen-no-results = No match has been played yet.
competitions-screen-no-match-this-round = Your team has no match left in this round.
competitions-screen-watch-others = To watch any match of the round live, click it under Fixtures.
competitions-screen-your-strategy = Your strategy
competitions-screen-none-ready = None ready
competitions-screen-get-result = Get the result
competitions-screen-play-round = Play the round
competitions-screen-play-to-end = Play to the end
competitions-screen-next-round = Next: { $round }
competitions-screen-result = Result: { $result }
competitions-screen-first-leg-level = Level at { $more }–{ $fewer } after the first leg.
competitions-screen-first-leg-lead = { $team } lead { $more }–{ $fewer } after the first leg.

## The end

competitions-screen-you-won = You have won it. Congratulations!
competitions-screen-you-played-all = Your team has played all its matches.
competitions-screen-you-finished = You finished { $place } of { $teams }.
# The stage is in lower case.
competitions-screen-you-lost = You lost in the { $stage }.
competitions-screen-champions = Champions
competitions-screen-cup-winners = Cup winners
