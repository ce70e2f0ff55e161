### The server's web pages. A link or a time may be an argument.

## Every page

# The home page of somebody who is signed in.
web-play = Play
web-leagues = Leagues
web-ladder = Ladder
web-sign-in = Sign in
web-not-found = Not found
web-server-error = Server error
web-refused = Request refused
web-back-home = Back to the home page
# Follows the label of a date and time, in place of "(UTC)".
web-your-time = (your time)
web-entry = Your team and strategy
web-needs-team = You need a team first.
web-get-team = Get a team
web-penalties-short = { $home }–{ $away } pens
web-copy-link = Copy the link
web-link-copied = Copied

## The home page

web-welcome-note = Choose a team and a strategy. Your opponent does the same, and neither of you sees the other's strategy. The match is played at the agreed time, even if you are not there, and anybody can watch it afterwards.
web-sign-up = Sign up
web-no-challenges = No challenges are waiting.
web-new-challenge = Challenge somebody
web-challenged-you = { $name } challenged you
web-tag-waiting = waiting
# A verb: the challenge needs your answer.
web-tag-answer = answer

## Accounts

web-choose-password = Password (at least { $least } characters)
web-have-account = Have an account?
web-new-here = New here?
web-forgot-password = If you forgot your password, this server's administrator can reset it.
web-your-account = Your account
web-signed-in-as = You are signed in as { $name }.
web-sign-out-everywhere = Sign out everywhere
web-password-title = Change your password
web-current-password = Current password
web-new-password = New password
web-password-changed = Password changed. You are signed out everywhere else.
web-change-password = Change password
web-delete-account-title = Delete your account
web-delete-account-note = Your teams and challenges are deleted permanently. Your matches stay, without your name, and your team keeps playing in any competition that has started.
web-delete-account = Delete my account

## The ladder, and users

web-ladder-empty = Nobody is here yet. Play a match to join the ladder.
web-user-record = Rating { $rating }. Won { $won }, drawn { $drawn }, lost { $lost }.
# A user's Elo rating.
web-rating = Rating
web-previous-page = Previous
web-next-page = Next
# A verb, on a button.
web-challenge-user = Challenge
web-results = Results

## Teams

web-your-teams = Your teams
web-no-teams = You have no teams yet. Generate one, or upload your own.
web-no-strategy-ready = No strategy is ready to play
web-generate-title = Generate a team
web-generate-name = Name (leave empty for a random one)
web-generate-tactic = Built for this tactic
web-generate = Generate
web-upload-title = Upload a team
web-upload-file = A team file from the app, or a squad list: CSV, a spreadsheet or a saved web page
web-upload-name = For a squad list, the club's name
web-upload = Upload
web-upload-note = A team file replaces your team with the same short name. A squad list replaces your team with the same name.
web-import-warning = Check this: { $warning }.
web-team-has-drafts = A tactic or strategy is incomplete: { $problem }.
web-team-note = Only you can see the attributes and the strategies. To change them, download the file and import it in the app.
web-delete-team-question = Delete this team permanently?
web-download = Download
web-squad = Squad
web-strategies = Strategies
web-starting-tactic = Starting tactic: { $tactic }
web-draft = Draft

## Challenges

web-opponent-name = Opponent's name
web-kick-off-field = Kick-off; leave empty to play as soon as the challenge is accepted
web-knockout-field = Extra time and penalties after a draw
web-offer-own-traits = Offer to play with each team's own traits instead of equal traits
web-challenge-note = Your team will play as it is now; later changes do not count. Your opponent sees only its names, numbers and kit.
web-challenge-title = Challenge
web-challenge-heading = { $challenger } challenges { $opponent }
web-home-team = Home team
web-kick-off = Kick-off
web-if-drawn = If drawn
web-extra-time = Extra time and penalties
web-draw-stands = The draw stands
web-traits = Traits
web-traits-equal = Equal
web-traits-own-if-agreed = Each team's own, if both agree
web-seed-hash = Seed hash
web-waiting-until = Waiting for an answer until { $time }.
web-agree-own-traits = Agree to play with each team's own traits
web-being-played = The match is being played…
web-accepted = Accepted. The match will be played even if you are not here.
web-challenge-ended = This challenge is no longer open ({ $status }).

## Matches

# This and the next two stand under the score.
web-abandoned = abandoned
web-on-penalties = { $home }–{ $away } on penalties
web-after-extra-time = after extra time
web-own-goal-mark = (og)
web-penalty-mark = (pen)
web-statistics = Statistics
web-stat-possession = Possession %
web-stat-xg = Expected goals
web-stat-shots = Shots
web-stat-on-target = On target
web-stat-passes = Passes
web-stat-pass-completion = Passes completed %
web-stat-tackles = Tackles won
web-stat-corners = Corners
web-stat-fouls = Fouls
web-stat-yellow-cards = Yellow cards
web-stat-red-cards = Red cards
web-commentary = Commentary
web-replay-expired = This replay has expired. Replays are kept for { $days } days.
web-replay-failed = The replay could not be loaded. Trying again…
web-replay-picture = The match, from above
web-replay-position = Time in the match
# Starts the replay.
web-replay-play = Play
web-highlights-hint = Go to the next goal, penalty or red card
web-highlights = Highlights
web-replay-speed = Speed
web-replay-needs-script = The replay needs JavaScript.
web-played-at = Played
web-see-competition = See the competition
web-traits-own = Each team's own
# A checksum of the whole match.
web-digest = Digest
web-reveal-question = Once you both reveal, your opponent can see your players' attributes and your strategy for this match. Continue?
web-download-recording = Download the recording
web-reveal = Reveal my strategy
web-both-revealed = You have both revealed your strategies, so your download includes them.
web-you-revealed = You have offered to reveal. Nothing is shown until your opponent does too.
web-opponent-revealed = Your opponent has offered to reveal.

## Leagues and cups

web-competitions-title = Leagues and cups
web-your-competitions = Your leagues and cups
web-no-competitions = You are not in any league or cup. Create one, or ask a friend for a link.
web-new-competition = New competition
web-kind = Type
web-league = League
web-cup = Cup
web-two-legs = Home and away
web-first-round = First round; friends can join until then
web-gap = Time between rounds
web-gap-day = 1 day
web-gap-week = 1 week
web-gap-hour = 1 hour
web-create-competition = Create
web-competition-open = open
web-competition-running = in progress
web-competition-finished = finished
web-competition-cancelled = cancelled
# The format is such as "League" or "Cup".
web-competition-about = { $format }, organised by { $organiser }. Played with equal traits.
web-join-until = Anybody with this page's link can join until { $time }.
web-cancelled-note = The organiser cancelled it, or fewer than two teams had joined when it was due to start.
web-won-by = Won by { $name }, with { $team }.
web-next-round = Next: { $round }, { $time }.
web-cancel-competition-question = Cancel the competition for everybody?
web-cancel-competition = Cancel competition
web-sign-in-to-join = Sign in to join
web-strategy-lost = The strategy that you chose was deleted or is incomplete. Choose another.
web-change-entry = Change
web-join = Join
web-leave = Leave
web-entry-note = Each round is played with the latest version of your team.
web-table = Table
web-no-members = Nobody has joined yet.
web-suspended = { $count ->
   *[other] suspended: { $names }
}
# Between the teams of a match that has not been played.
web-versus = v
web-seed-hashes = Seed hashes
