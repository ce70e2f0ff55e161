### The database: what its lists show, and its errors.

## Stored matches and competitions

store-played-at = { $date }, { $time }
store-what-if = what if
store-live-orders = live orders
store-matches-played = { $played } of { $all } { $all ->
    [one] match
   *[other] matches
} played
store-won-by = Won by { $winner }

## Refusals

store-short-name-taken = the short name { $short_name } already belongs to { $owner }
store-ambiguous-name = several teams are called { $name }; use a short name: { $short_names }
store-team-deleted = the team has been deleted from the database
# $name is a team's name, or the next message.
store-changed = { $name } has been changed by another program
store-the-career = the career
store-team-too-large = { $team } would be over 1 MiB as a team file, which is the limit; delete some tactics, strategies or switches
store-no-such-match = there is no stored match { $id }
store-no-such-competition = there is no stored competition { $id }
store-no-such-career = there is no stored career { $id }
store-cannot-open-match = match { $id } cannot be opened: { $cause }
store-cannot-open-fixture = that match cannot be opened: { $cause }
store-not-played = it has not been played

## A database that cannot be used

store-no-data-folder = there is no home folder to keep the database in; choose a file with --db
store-newer = { $path } is from a newer version of Touchline and was left untouched; upgrade, or choose another file with --db
store-unavailable = cannot use the database { $path }: { $cause }
store-locked = another program has locked it
store-disk-full = the disk is full; free some space
store-read-only = the file or its folder is read-only
store-cannot-open = it cannot be opened; check the permissions of the file and its folder
store-is-folder = it is a folder

## Damage

store-damaged = { $path } is damaged or not a Touchline database ({ $cause }) and was left untouched; restore a backup, or choose another file with --db
store-empty = it is empty
store-foreign-tables = it contains another program's tables
store-unknown-coach = a coach's level is unknown
store-stray-result = a result does not belong to any fixture
store-damaged-team = the team { $team } cannot be read, because a stored value is damaged
store-damaged-team-column = the team { $team } cannot be read, because a value in the column "{ $column }" is damaged
store-damaged-career = career { $id } is damaged ({ $cause }); restore a backup of the database, or delete the career
store-inconsistent-career = its data is inconsistent
# These two stand in place of a file's name, in an error about a stored team file.
store-a-club = a club
store-an-entrant = a team in a competition

## Backups

store-not-copied = cannot copy the database to { $path }: { $cause }
store-name-of-journal = that is the name of a database's journal
store-name-taken = a file or folder with that name already exists
