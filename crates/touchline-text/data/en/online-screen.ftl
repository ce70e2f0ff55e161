### The Online tab.

## Signing in

online-welcome = Challenge a friend
online-welcome-note = Neither of you sees the other's strategy. Somebody starts a server with touchline serve, and shares its address.
online-have-account = I have an account
online-am-new = I am new
online-server = Server
online-server-hint = such as football.example.org
online-password = Password
online-invite-code = Invite code
online-invite-hint = if the server asks for one
online-not-https = This address is not HTTPS, so others on the network could read the password.
online-waiting = Waiting for the server…

## The bar and the form

online-name-and-rating = { $name }, rated { $rating }
online-connecting = Connecting to { $server }…
online-more-on-the-web = For leagues, cups, your account and revealing a strategy, go to { $server }
online-sign-out = Sign out
online-needs-team = Make a team on the Teams tab first.
online-your-team = Your team
online-own-traits = Own traits, if both agree
# The team is its short name.
online-upload-note = Challenging or accepting uploads this team as it is now, and replaces your { $team } on the server.
online-upload = Only upload the team
online-upload-hint = For a league or a cup
online-opponent-hint = User name on the server
# This and the next two are when the match is played.
online-when-accepted = On acceptance
online-in-an-hour = In an hour
online-in-a-day = In a day
online-knockout = Knockout
online-send-challenge = Send the challenge
online-done-uploaded = Team uploaded.
online-done-sent = Challenge sent.
online-done-accepted = Challenge accepted.
online-done-cancelled = Challenge cancelled.

## The lists

online-challenges = Challenges
online-your-matches = Your matches
# In place of the name of a deleted account.
online-former-user = a former user
online-no-challenges = No challenges are waiting. Type a name to challenge somebody.
online-you-challenged = You challenged { $name }
online-challenged-you = { $name } challenged you with { $team }
online-term-knockout = knockout
online-term-own-traits = own traits, if both agree
online-withdraw = Withdraw
online-accept = Accept
online-decline = Decline
online-no-matches = No matches yet.
online-report = Report
online-ladder-empty = Play a match to join the ladder.
online-challenge-user = Challenge { $name }
online-time = { $weekday } { $day } { $month }, { $time }
online-weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}

## A challenge's status

online-status-open = open
online-status-accepted = accepted
online-status-played = played
online-status-declined = declined
online-status-withdrawn = withdrawn
online-status-expired = expired

## Errors. Each starts in lower case and has no full stop.

online-sign-in-not-saved = your sign-in could not be saved: { $error }
online-no-sheet = choose a team and a strategy that are ready to play
online-fault = the request failed because of a bug in Touchline
online-unreachable = the server cannot be reached; check its address, or try again later ({ $cause })
online-down = the server is down; try again later
online-not-touchline = that is not a Touchline server, or it is newer than this app; check the address, or upgrade the app
online-signed-out = you have been signed out; sign in again
online-not-open = this challenge is no longer open
online-recording-expired = the server no longer has the recording of this match
online-too-many-teams = you have too many teams on the server; delete one on its website first
online-too-many-open-challenges = you have too many open challenges; withdraw one first
online-too-many-challenges-today = you have reached the daily limit of challenges; try again later
