### Why the server refused a request. Each starts in lower case and has no full stop.

## Any request

server-signed-out = sign in first; a token lasts { $days } days, unless it is revoked
server-internal = the server had an error; its log has the details
server-disk-full = the server's disk is full or failing, so nothing was changed; tell its administrator
server-too-large = the request is too large; the limit is { $size } KiB
server-no-page = there is no such page
server-cross-site = that form was sent from another site
server-timeout = the request took too long
server-wrong-method = that method is not allowed here
server-unreadable-request = the request cannot be read
server-busy = the server is busy; try again in a moment
server-too-many-requests = too many requests; try again in { $seconds } s
server-too-many-downloads = too many downloads and uploads; try again in { $seconds } s
server-too-many-sign-ups = too many sign-ups from this address; try again in { $seconds } s
server-too-many-sign-ins = too many sign-ins from this address; try again in { $seconds } s
server-too-many-guesses = too many password attempts for this account; try again in { $seconds } s

## Accounts

server-invite-needed = this server needs a valid invite code; ask its administrator for one
server-wrong-name-or-password = the name or the password is wrong
server-wrong-password = the password is wrong
server-invalid-password = a password must have { $least } to { $most } characters
server-invalid-name = a name must have { $least } to { $most } characters, begin with a letter or a digit, and use only letters, digits, spaces and _ - . '
server-name-taken = that name is already taken
server-banned = this account is banned
server-no-user = there is no such user

## Forms

server-stale-form = that form is out of date, or from another site; open its page again
server-unreadable-form = the form cannot be read
# Stands for the name of an upload that has none, before a colon.
server-unnamed-file = the file
server-invalid-time = enter a valid date and time
server-no-entry = choose a team and a strategy
server-time-past = the kick-off time is in the past
server-time-too-far = the kick-off time must be within { $days } days

## Teams

server-many-clubs = the list has { $count } clubs, such as { $names }; enter the name of yours
server-too-few-players = { $file_name }: a team needs { $least } players, and this list has { $found }
server-no-tactic = there is no such tactic
server-too-many-teams = you can have up to { $most } teams; delete one first
server-no-team = you have no team with that short name

## Challenges

server-challenge-yourself = you cannot challenge yourself
server-too-many-open-challenges = you can have up to { $most } open challenges; withdraw one first
server-too-many-challenges-today = you can send up to { $most } challenges a day
server-no-challenge = there is no such challenge
server-only-opponent-accepts = only the user who was challenged can accept
server-only-opponent-declines = only the user who was challenged can decline
server-only-challenger-withdraws = only the challenger can withdraw
server-challenge-not-open = this challenge is no longer open ({ $status })

## Matches

server-engine-changed = the server's engine has changed since this match, so its full recording can no longer be made
server-no-match = there is no such match
server-only-players-reveal = only the two users who played a match can reveal it
server-cannot-reveal = this match cannot be revealed: its recording has expired, or one of the accounts was deleted
server-recording-expired = this recording has expired; recordings are kept for { $days } days
server-no-minute = the match has no such minute

## Leagues and cups

server-no-competition = there is no such competition
server-invalid-competition-name = a competition's name must be one line of 1 to { $most } characters
server-invalid-gap = the time between rounds must be from 1 minute to 30 days
server-too-many-competitions = you can organise up to { $most } competitions at a time
server-competition-full = the competition is full; the limit is { $most } teams
server-round-due = a round is being played; try again in a moment
server-begun-keep-team = the competition has started, so you must keep playing with { $team }
server-begun-no-joining = the competition has started, so nobody else can join
server-begun-no-leaving = the competition has started, so nobody can leave
server-only-organiser-cancels = only the organiser can cancel the competition
server-competition-finished = the competition has already finished
server-no-start = enter the time of the first round

## The command line

server-no-database = there is no server database in { $folder }
# This and the next follow the database's path and a colon.
server-database-newer = it is from a newer Touchline; upgrade to use it
server-database-foreign = it is not the database of a Touchline server
