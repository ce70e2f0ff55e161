### Leagues, cups and careers.

## Formats and coaches

competition-league-two-legs = League, home and away
competition-cup-two-legs = Cup, two legs
competition-league = League
competition-cup = Cup
# Ends a list of details, such as "League, 8 teams".
competition-rules-equal-traits = , equal traits
competition-coach-you = You
competition-coach-easy = Easy
competition-coach-medium = Medium
competition-coach-hard = Hard

## Errors in a new league or cup

competition-league-too-few-teams = a league needs at least two teams, but has { $count }
competition-cup-too-few-teams = a cup needs at least two teams, but has { $count }
competition-too-many-teams = a league has at most { $most } teams, but this one has { $count }
competition-entered-twice = { $team } is entered twice
competition-same-short-name = { $one } and { $other } have the same short name, { $short_name }; change one of them
competition-bad-name = a competition's name must be one line of 1 to { $most } characters

## Rounds

competition-round = Round { $number }
competition-first-leg = { $stage }, first leg
competition-second-leg = { $stage }, second leg
competition-final = Final
competition-semi-finals = Semi-finals
competition-quarter-finals = Quarter-finals
competition-first-round = First round
competition-round-of = Round of { $teams }
competition-winner = Winner

## Results

competition-abandoned = abandoned
competition-after-extra-time = after extra time
competition-on-aggregate = { $home }–{ $away } on aggregate
competition-on-penalties = { $home }–{ $away } on penalties

## Changes to a line-up

competition-note-injured = { $player } is injured.
competition-note-rested = { $player } is rested.
competition-note-suspended = { $player } is suspended ({ $cause }).
competition-note-injured-replaced = { $player } is injured, so { $stand_in } starts.
competition-note-rested-replaced = { $player } is rested, so { $stand_in } starts.
competition-note-suspended-replaced = { $player } is suspended ({ $cause }), so { $stand_in } starts.
competition-note-strategy-gone = The strategy { $strategy } no longer exists, so the team plays { $instead }.
competition-note-no-starting-tactic = { $strategy } has no tactic to start with, so it starts with { $instead }.
competition-note-fills-place = { $player } fills an empty place in { $tactic }.
competition-note-goes-in-goal = { $player } goes in goal.
competition-note-switch-dropped = The change planned for minute { $minute } is cancelled.
competition-note-tactic-filled = { $tactic } was short of players, so the coach has filled it.
competition-absence-red-card = red card
competition-absence-second-yellow = second yellow
competition-absence-yellow-cards = { $count } { $count ->
    [one] yellow card
   *[other] yellow cards
}
competition-absence-injured = injured
competition-absence-rested = rested

## Career: the season

competition-division = Division { $number }
competition-day-summer-window = Summer transfer window
competition-day-winter-window = Winter transfer window
competition-day-review = End of the season
competition-day-league = League, round { $number }
# The stage is in lower case.
competition-day-cup = Cup, { $stage }
# A side of the pitch.
competition-flank-left = left
competition-flank-middle = middle
competition-flank-right = right

## Career: the board

# Each target completes "The board wants you to ...".
competition-target-promotion = win promotion
competition-target-survival = avoid relegation
competition-target-title = win the league
competition-target-place = finish in the top { $place }
# Each of these completes "The board is ...".
competition-board-delighted = delighted
competition-board-satisfied = satisfied
competition-board-disappointed = disappointed
competition-board-angry = angry

## Career: records

competition-record-season-points = Most points in a season
competition-record-season-goals = Most goals in a season
competition-record-goals = Most goals
competition-record-matches = Most matches
competition-record-fee = Highest transfer fee
competition-record-your-goals = Most goals for you
competition-record-your-matches = Most matches for you
competition-record-your-win = Your biggest win
competition-record-your-defeat = Your heaviest defeat
competition-record-your-unbeaten-run = Your longest unbeaten run
competition-record-fee-holder = { $player }, to { $club }
competition-record-against = Against { $club }

## Career: news

competition-news-injured = { $player } was injured, and ruled out for { $match_days ->
    [one] one match day
   *[other] { $match_days } match days
}.
competition-news-attribute-up = { $player }'s { $attribute } is up to { $to }.
competition-news-attribute-down = { $player }'s { $attribute } is down to { $to }.
competition-news-retired = { $player } has retired at { $age }.
competition-news-retired-replaced = { $player } has retired at { $age }, and { $successor } takes his place.
competition-news-youth = { $player } ({ $position }) joins from the youth team. He can reach { $potential } points.

## Career: transfers

competition-money-thousands = { $amount }k
competition-money-millions = { $amount }M
competition-transfer-closed = the transfer window is closed
competition-transfer-gone = he is no longer at that club
competition-transfer-just-moved = he has already moved in this window
competition-transfer-needed = he cannot leave: a club needs 18 players, with 2 keepers, 5 defenders, 4 midfielders and 3 forwards
competition-transfer-squad-full = a squad has at most { $most } players; sell or release one first
competition-transfer-over-budget = that is more than the budget of { $budget }
competition-transfer-too-low = the offer is refused; his club wants { $price }
competition-transfer-no-offer = no club has made an offer for him

## Career: errors at the start

competition-career-size = a career has { $fewest_divisions } to { $most_divisions } divisions of { $fewest_clubs } to { $most_clubs } clubs
competition-career-too-many-clubs = there is room for { $room } other clubs, but { $asked } were named
competition-career-same-short-name = two of the clubs have the short name { $short_name }
