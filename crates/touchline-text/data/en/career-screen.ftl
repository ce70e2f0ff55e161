### The Career tab.

## Stored careers, and starting one

career-list-title = Your careers
career-list-row = Career of { $club }
career-season-and-division = Season { $season }, division { $division }
career-delete-title = Delete this career?
career-delete-which = { $club }, in season { $season }.
career-delete-warning = The matches that you watched stay in the history. This cannot be undone.
career-delete-confirm = Yes, delete
# Declines to delete a career or to release a player.
career-keep = Keep
career-new-title = New career: choose your club
# "Coach" is a verb.
career-choose-club = Coach { $team }
career-your-club = Your club
career-draft = Draft
career-rival = Rival
career-play-against = Play against { $team }
career-no-team = No team chosen
career-about = Coach a club over many seasons, with promotion, a cup, transfers and players who age. The career uses its own copies of the teams.
career-divisions = Divisions
career-clubs-per-division = Clubs per division
career-other-clubs = Other clubs
career-rival-counts = { $stored } stored, { $generated } generated
career-generate-all = Generate all
career-random-seed = Random
career-start = Start the career
career-playing-friendlies = Playing the pre-season friendlies…

## The bar of an open career

career-tab-home = Home
career-tab-squad = Squad
career-tab-plans = Plans
career-tab-scouting = Scouting
career-tab-transfers = Transfers
career-tab-tables = Tables
career-tab-past-seasons = Past seasons
career-all-careers = All careers
career-all-careers-hint = Back to all careers. This one is saved
career-continue = Continue
career-playing = Playing…
career-continue-match-hint = Play the match without watching it
career-continue-hint = Go to your next match or decision
career-watch-live = Watch live
career-failure-title = That could not be done

## The home page

career-no-match-today = You have no match today.
career-table-forecast = { $division }: forecast
# $target begins with a verb, as in "win promotion".
career-board-target = The board wants you to { $target }.
career-forecast-hint = Expected points, based on the squads and their past matches
career-table-hint = See the full table
career-forecast-place = You are forecast to finish { $place }.
career-halfway-place = Halfway through the season you are { $place }.
career-budget = Budget
career-strength = Strength
career-look-for-players = Look for players
career-sell-or-train = Sell or train a player
career-window-note = Continue closes the transfer window. The other clubs then make their transfers.
career-transfer-line = { $player } moved from { $from } to { $to } for { $fee }.
career-last-match = Last match
career-against = v { $team }
career-won-on-penalties = Won { $yours }–{ $theirs } on penalties
career-lost-on-penalties = Lost { $yours }–{ $theirs } on penalties
career-last-match-hint = See the goals, report and replay
career-news-title = Your players
career-news-empty = Injuries and young players' progress will appear here.

## The next match

career-scout-team = Scout { $team }
career-scout-hint = See the scouting report
career-opponent-place = { $place } in { $division }
career-opponent-strength = strength { $theirs } (yours { $yours })
# The user's wins, draws and defeats against this club.
career-opponent-record = you: W{ $won } D{ $drawn } L{ $lost }
career-your-strategy = Your strategy
career-rest-tired = Rest tired players
career-rest-tired-hint = { $count ->
    [one] A fresh reserve replaces { $count } tired starter
   *[other] Fresh reserves replace { $count } tired starters
}
career-rest-tired-disabled = No tired starter has a fresh reserve in his position
career-rest-nobody = Rest nobody
career-low-stamina = Low on stamina: { $players }.
career-absences = Unavailable, and replaced automatically: { $players }.
career-no-absences = Everybody is available and fully fit.

## The end of a season

career-review-champions = You are the champions!
career-review-promoted = You are promoted!
career-review-relegated = You are relegated.
career-review-place = You finished { $place }.
# Follows the verdict. "It" is the board.
career-grant-usual = It gives you the usual money for transfers.
career-grant-share = It gives you { $share }% of the usual money for transfers.
career-review-verdict = The board asked you to { $target }, and is { $mood }.
career-champions = Champions
career-cup-winners = Cup winners
career-promoted-clubs = Promoted
career-relegated-clubs = Relegated
career-top-scorer = Top scorer
career-your-best-player = Your best player
career-player-rated = { $player }, rated { $rating }

## Tables of players. A column has a short heading, and a hint that says it in full

career-column-position = Pos
career-column-potential = Pot
career-column-potential-hint = Potential: the most points that he can reach
career-ability = Ability
career-ability-hint = Ability in his position. A typical player with 30 points has 30
career-value = Value
career-matches-played = Matches played
career-column-goals = G
career-column-assists = A
career-assists = Assists
career-column-rating = Rating
career-column-rating-hint = Average rating
career-column-shirt-hint = Shirt number
career-column-shirt = No
career-column-fitness = Fit
career-column-fitness-hint = Fitness: each 10% lost costs a point of stamina
career-form = Form
career-form-hint = Form, from 0 to 10
career-column-status = Status
career-status-injured = Injured ({ $days })
career-status-rested = Rested
career-status-suspended = Suspended
career-status-starter = Starter
career-status-reserve = Reserve
career-club = Club
career-column-season-number = No
career-season = Season
career-column-start-points-hint = Points at the start of the season

## A player's page

career-player-gone = He no longer plays.
career-seasons = Seasons
career-player-summary = { $positions } · age { $age } · { $club }
career-player-build = { $height } cm · { $weight } kg · foot: { $foot }
career-player-retiring = Retires at the end of this season
career-points-and-potential = { $points } (can reach { $potential })
career-fitness-and-stamina = { $fitness }, stamina −{ $lost }
career-injured-for = Injured for { $days } { $days ->
    [one] match day
   *[other] match days
}
career-fitness = Fitness
career-form-out-of-ten = { $form } out of 10
career-next-match = Next match
career-rest-player = Rest him
career-training = Training
career-train = Train
career-train-for-position = What his position needs
career-training-note = His next point goes to { $attribute }. He improves four times as fast if he plays every minute.
career-training-over = He has stopped improving.
career-transfer = Transfer
career-player-joined = He has joined { $club } for { $fee }.
career-pick-new-player = Add him to your line-up under Plans.
career-offer-note = Your budget is { $budget }. A club asks more for a player who is important to it.
# Thousands, after the number in the field for a fee.
career-fee-unit = k
career-fee-field = Fee in thousands
career-make-offer = Make the offer
career-best-bid = Best offer: { $fee }, from { $club }.
career-sell = Sell him
career-release = Release him
career-release-title = Release { $player }?
career-release-warning = You get nothing for him, and he leaves the game.
career-release-confirm = Yes, release

## Whether a player would improve the team

career-trial-title = In your tactic
career-trial-about = The lab simulates your division twice: with him in place of { $player }, and without him.
career-trial-start = Would he help?
career-trial-better = He would help.
career-trial-worse = The team is better without him.
career-trial-close = Too close to tell.
career-trial-early = Too early to tell.
career-trial-points = { $points } points a season
career-trial-interval = The 95% confidence interval is { $low } to { $high }, after { $matches } matches with him and as many without.
career-trial-more = Play more

## Scouting

career-scouting-unplayed = They have not played yet, so there is no report.
career-scouting-no-match = No matches left
career-scouting-no-match-note = Your next opponents will be known after the new season's draw.
career-with-ball = With ball
career-without-ball = Without ball
career-scouting-caption = Average positions in their last match with this tactic. They attack to the right.
career-scouting-matches = { $matches ->
    [one] Their last match
   *[other] Their last { $matches } matches
}
career-scouting-goals = Goals per match: { $scored } for, { $conceded } against.
career-scouting-xg = Expected goals: { $scored } for, { $conceded } against.
career-threats = Threats
career-threat-row = Threat: { $player }
career-threat-injured = { $player } (injured)
career-threat-figures = Goals { $goals } · shots { $shots } · chances created { $chances_made }
career-attack-flanks = Where they attack
career-defence-flanks = Where they are attacked
career-their-left = Their left
career-their-middle = Middle
career-their-right = Their right
career-no-weak-side = Neither side is clearly weaker.
# A side is left or right, never the middle.
career-their-weak-side = Their { $theirs } is the weak side: attack down your { $yours }.
career-your-weak-side = They know that your { $side } is weak, and may attack there.

## Transfers

career-market = Market
career-deals = Deals
career-filter-all = All
career-filter-goal = Goal
career-filter-defence = Defence
career-filter-midfield = Midfield
career-filter-attack = Attack
career-filter-affordable = Within my budget
career-search-hint = Name or club
career-search = Search the market
career-budget-window-open = Budget { $budget } · window open
career-budget-window-closed = Budget { $budget } · window closed
career-no-deals = No deals yet
career-no-deals-note = The other clubs buy and sell at the end of each transfer window.
career-no-players = No players found
career-no-players-note = Change the filters, or sell a player to raise your budget.
career-deal-in-winter = Season { $season }, winter
career-deal-in-summer = Season { $season }, summer
career-column-window = Window
career-column-from = From
career-column-to = To
career-column-fee = Fee

## Past seasons

career-standing-played = Played
career-standing-won = Won
career-standing-drawn = Drawn
career-standing-lost = Lost
career-standing-goals-for = Goals for
career-standing-goals-against = Goals against
career-standing-goal-difference = Goal difference
career-honours = Honours
career-records = Records
career-head-to-head = Head to head
career-former-players = Former players
career-season-number = Season { $season }
career-history-empty = Nothing yet
career-history-empty-note = This page fills in as you play more seasons.
career-place-in-division = { $place } in division { $division }
career-column-season = Season
career-column-you = You
career-column-board = The board
career-column-place = Place
career-promoted = Promoted
career-relegated = Relegated
career-column-titles = Titles
career-column-cups = Cups
career-column-promotions = Promotions
career-column-relegations = Relegations
career-column-record = Record
career-column-holder = Held by
career-column-opponent = Opponent
career-column-latest-scores = Latest scores
career-no-longer-plays = No longer plays
career-column-last-season = Last season
career-column-current-club = Current club
