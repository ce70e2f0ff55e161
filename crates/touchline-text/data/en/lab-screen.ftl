### The Lab tab.

## Pages

lab-screen-forecast = Forecast
lab-screen-compare = Compare
lab-screen-payoff = Payoff table
lab-screen-improve = Improve
lab-screen-what-if = What if

## Fields that the pages share

lab-screen-no-teams = make a team on the Teams tab first
lab-screen-your-team = Your team
lab-screen-your-strategy = Your strategy
lab-screen-their-strategy = Their strategy
lab-screen-knockout = Knockout
lab-screen-knockout-hint = Extra time and penalties if level
lab-screen-first-seed = First seed
lab-screen-random = Random
lab-screen-bad-match-count = the number of matches must be a whole number from 1 to { $most }
# How many matches each plan, or each pair of strategies, plays. It has about 15 characters.
lab-screen-matches-each = Matches each

## The list of matches

lab-screen-click-to-watch = Click to watch
lab-screen-watch-match = Watch { $column }, seed { $seed }

## Forecast

lab-screen-run-forecast = Run the forecast
lab-screen-forecast-question = Who would win?
lab-screen-forecast-introduction = One match is mostly luck. This plays hundreds, and gives the odds, the likely scores and the average statistics. You can watch any of the matches.
lab-screen-scores = Scores, % of matches
lab-screen-averages = Averages
lab-screen-average-score = { $home_plan } against { $away_plan }. Average score { $home_goals }–{ $away_goals }.
lab-screen-team-wins = { $team } win
lab-screen-interval = 95% interval: { $low } to { $high }
lab-screen-unpick-score = Click it again to list them all.
lab-screen-pick-score = Click a score to list its matches.

## Compare

lab-screen-compare-them = Compare them
lab-screen-other-strategy = Compare with
lab-screen-compare-question = Which plan is better?
lab-screen-compare-introduction = Both strategies play the same opponent on the same seeds. You see which wins more points or, if it is too close to say, how many matches are needed.
lab-screen-compare-about = { $team } against { $opponent } ({ $strategy })
lab-screen-verdict-pending = The result comes at the end.
lab-screen-early-lead = An early lead is often luck.
lab-screen-no-match-played = No match was played.
lab-screen-averages-from-moment = Averages from that moment on
lab-screen-won = Won
lab-screen-drawn = Drawn
lab-screen-lost = Lost
lab-screen-level = level
lab-screen-gap-scale = Luck-adjusted points per match, 95% interval
lab-screen-stopped-early = Stopping early can exaggerate the gap.

## Payoff table

lab-screen-fill-table = Fill the table
lab-screen-payoff-size = { $rows } × { $columns } strategies: { $matches } { $matches ->
    [one] match
   *[other] matches
} in all.
lab-screen-payoff-question = What if I don't know their plan?
lab-screen-payoff-introduction = Each of your strategies plays each of theirs. The table shows which are never worth picking, and the mix that does best if they know your habits.
lab-screen-no-result = No result yet.
# The mix is "always Press", or "Press 70%, Sit deep 30%".
lab-screen-equilibrium = Equilibrium: { $mix }
lab-screen-equilibrium-so-far = Equilibrium so far: { $mix }
lab-screen-opponent-mix = For { $opponent }: { $mix }. Your expected payoff is { $worth }.
lab-screen-equilibrium-caveat = This is from a sample. Where cells differ by less than their margins, more matches may change it.
lab-screen-payoff-title = Rows { $home }, columns { $away }: wins minus losses for { $home }, %
lab-screen-cell = { $ours } against { $theirs }
lab-screen-cell-results = { $name }: won { $won }, drew { $drawn }, lost { $lost }
lab-screen-dominated = Dominated
lab-screen-dominated-hint = { $strategy } did at least as well against everything.
lab-screen-maybe-dominated = Dominated?
lab-screen-maybe-dominated-hint = { $strategy } did at least as well against everything, though that may be luck.
# How often to use a strategy, as a percentage.
lab-screen-play-share = Play { $share }

## Improve

lab-screen-start-search = Start the search
lab-screen-against-all = Against all the other teams
lab-screen-time = Time
lab-screen-improve-question = Can my tactic be improved?
lab-screen-discard-question = Discard the search?
lab-screen-discard-warning = The best tactic found is not saved.
lab-screen-discard = Discard
lab-screen-keep = Keep
lab-screen-none-ready = None ready
lab-screen-your-tactic = Your tactic
lab-screen-best-found = Best found
lab-screen-best-so-far = Best so far, unchecked
lab-screen-yours = Yours
lab-screen-searching = Searching…
lab-screen-checking = Checking the best on new seeds…
lab-screen-new-tactic-name = Name of the new tactic
lab-screen-save-tactic = Save as a new tactic
lab-screen-save-unconfirmed = Save unconfirmed
lab-screen-team-deleted = the team has been deleted
lab-screen-improve-introduction = This tries other positions, roles, orders and line-ups against one opponent or all. Then it checks the best on new seeds, and reports a gain only if the check confirms it.
lab-screen-search-method = Each match tries a new mix of changes, and those that do well are tried more often. The last 40% of the time is for the check.
lab-screen-gains-note = Goals per match, estimated from { $matches } { $matches ->
    [one] match
   *[other] matches
}, starting at seed { $seed }
lab-screen-search-about = { $team }'s { $tactic } against { $opposition }.
lab-screen-saved = Saved as the tactic and the strategy “{ $name }”.
lab-screen-not-saved = Not saved: { $cause }

## What if

lab-screen-what-if-about = { $team } at { $time }: { $change }
lab-screen-moment-and-score = At { $time }, { $home }–{ $away }
lab-screen-play-rest = Simulate the rest
lab-screen-no-such-moment = the match has no such moment
lab-screen-moment = Moment
lab-screen-back-to-results = Back to the last results
lab-screen-what-if-question = What if I had made that change?
lab-screen-pick-match = Pick a match…
lab-screen-stored-match = Stored match
lab-screen-no-stored-match = No match is stored yet. Finish one on the Match tab.
lab-screen-change = The change, and who makes it
lab-screen-clear = Clear
lab-screen-new-tactic = New tactic
lab-screen-take-off = Take off
lab-screen-bring-on = Bring on
lab-screen-keep-switches = Keep the strategy's switches
lab-screen-keep-switches-hint = Otherwise a change of tactic suspends them, since they might undo it
lab-screen-open-single-orders = Single orders…
lab-screen-single-orders-hint = Push up, mark a player and so on
lab-screen-single-orders = Single orders
lab-screen-done = Done
lab-screen-what-if-introduction = Pick a stored match, or press W while watching one. From any moment, the rest is played hundreds of times with your change and without it.
lab-screen-picked-match = { $home } v { $away }, seed { $seed }
lab-screen-current-tactic = { $tactic } (keep it)
