### Importing teams: the dialog, and the notes, warnings and errors about a squad list.

## Choosing a file

import-file-types = Choose a team file or a squad list: CSV, Excel, OpenDocument, a web page with a table, or openfootball text.
import-drop-or-paste = Or drop a file on this window, or copy cells in a spreadsheet and press { $key }+V.
import-paste = Or copy cells in a spreadsheet and press { $key }+V.
import-one-file = drop one file at a time
# Stands for the file's name.
import-pasted = Pasted squad

## Checking the import

import-check-title = Check the import
import-team-name = Team name
import-team-name-hint = The list has no club name
# Always more than one.
import-several-teams = Import { $count } teams
import-one-team = Import the team
import-not-ready = First resolve the highlighted problems
import-another-file = Another file
import-failed = Nothing was imported. { $cause }
import-team-exists = { $team } already exists:
# Always more than one.
import-teams-exist = { $count } teams already exist:
import-keep-both = Keep both
import-replace = Replace
import-skip = Skip
import-ratings = Ratings
import-detect-scale = Detect automatically
import-scale-points = Touchline points
import-columns = Columns
import-meaning-of = Meaning of { $column }
import-unnamed-column = Column { $number }
import-formula-cell = (a formula)
import-date-cell = (a date)
import-only-this-team = Only this team (of { $count })
# $squad is such as "18 players".
import-team-ready = { $squad }, ready to play in { $tactic }.
import-team-incomplete = { $squad }. The team cannot play until you complete it.
import-refused = This cannot be imported
import-fix-columns-or-file = Correct the columns on the left, or fix the file and open it again.
import-fix-file = Fix the file and open it again.

## Column heads of the preview, of up to three letters

import-head-position = POS
import-head-height = CM
import-head-weight = KG

## What a column can hold. Inside a sentence, these are put in lower case.

import-meaning-ignored = Ignored
import-meaning-first-name = First name
import-meaning-particle = Surname prefix
import-meaning-last-name = Last name
import-meaning-club = Club
import-meaning-season = Season
import-meaning-status = Status
import-meaning-number = Shirt number
import-meaning-other-positions = Other positions
import-meaning-overall = Overall rating
import-meaning-height = Height
import-meaning-height-inches = Height in inches
import-meaning-weight = Weight
import-meaning-weight-pounds = Weight in pounds
import-meaning-foot = Foot
import-meaning-left-foot = Left foot
import-meaning-right-foot = Right foot
import-meaning-heading = Heading
import-meaning-intelligence = Intelligence
import-meaning-experience = Experience
import-meaning-form = Form

## Places in a file

import-row-of-sheet = row { $row } of { $sheet }
import-row = row { $row }
import-table = table { $number }
import-and-more = { $items } and { $count } more

## Notes on rows. Each is followed by a colon and one row or more.

import-rows-not-players = skipped, not a player
import-rows-former-players = skipped, no longer in the squad
import-rows-coach = read as the coach
import-rows-sections = read as the position of the players below
import-rows-uneven = more or fewer cells than the other rows, so check that each is in the right column
import-rows-unknown-positions = unknown positions were ignored
import-rows-unknown-ages = ages that are not a number from 14 to 60 were ignored
import-rows-unrated = no ratings, so the attributes come from the position, at the strength of an average player
import-rows-partly-rated = attributes with no rating were filled in from the position
import-rows-no-position = no position or attributes, so a position was chosen
import-rows-no-number = no shirt number, so one was assigned
import-rows-renumbered = the shirt number is taken or not from 1 to 99, so another was assigned
import-rows-joined = listed again in another position, and kept as one player
import-rows-namesakes = listed twice in one team, and kept as two players
import-rows-odd-names = does not look like a person's name

## Other notes

# One item of the next message, such as: shirt number from "No"
import-note-column-used = { $meaning } from { $columns }
import-note-columns-used = columns used: { $columns }
import-note-columns-ignored = ignored columns: { $columns }
import-note-encoding = the file is not UTF-8 and was read as { $encoding }; check the accents
import-note-hidden-sheets = skipped hidden sheets: { $sheets }
import-note-no-header = no header was found, so the columns were guessed from their values
import-note-above-header = skipped row { $row }, which is above the header
import-note-other-tables = skipped tables that do not look like the squad: { $tables }
import-note-club-named-once = each club is named only once, so the rows below it were read as its players
import-note-no-club = the players with no club were put in the team "{ $team }"
import-note-several-seasons = a club that is listed in several seasons or tournaments gets a team for each
import-note-dc-forward = DC was read as a centre-forward, not a centre-back, based on the other positions
import-note-dc-back = DC was read as a centre-back, not a centre-forward, based on the other positions
import-note-split = split into parts, because a team can have at most { $most } players: { $teams }
import-note-team-name = the list has no club name, so the team is called { $team }
import-note-small-squads = fewer than eleven players, so no tactic yet: { $teams }
import-note-own-points = the attributes are already in Touchline points, and were not changed
import-note-scale-guessed = guessed that the ratings are on a { $scale } scale, and converted them to the 30 points
import-note-scale-chosen = converted the ratings from a { $scale } scale to the 30 points
import-note-other-scale = guessed that { $meaning } is on a { $scale } scale

## Warnings

import-warning-several-squads = many shirt numbers repeat, so this may be several squads: { $teams }
import-warning-guessed-column = "{ $heading }" was read as the { $meaning }, based only on its values
import-warning-unknown-positions = most values in "{ $heading }" are not known positions
import-warning-ignored-positions = "{ $heading }" was ignored, but looks like positions
import-warning-ignored-statistic = "{ $heading }" was ignored, because its numbers look like a statistic and not a rating
import-warning-ignored-codes = "{ $heading }" was ignored, but may hold positions in an unknown code
import-warning-ignored-names = "{ $heading }" was ignored, but looks like names
import-warning-unused-ratings = there is no column for { $attributes }, and these were ignored but look like ratings: { $unused }
import-warning-few-ratings = each player's strength depends on "{ $heading }", because there are almost no other ratings
import-warning-low-ratings = the ratings were read on a { $scale } scale, but none is above { $best }

## What to do about a warning, on the command line. The words after = are typed as they are.

import-fix-wrong-column = if that is wrong, add --column "{ $value }"
import-fix-ignored-column = to use it, add --column "{ $value }"
import-fix-not-a-rating = if it is not a rating, add --column "{ $value }"
import-fix-odd-names = remove any row that is not a player, or choose the column of names with --column HEADING=name
import-fix-several-squads = to separate them, add --column HEADING=season or --column HEADING=club
import-fix-unused-ratings = to use one, add an option such as --column HEADING={ $meaning }
import-fix-scale = if that is wrong, set the scale with --scale

## Errors in a row. Each follows the file's name and the row's number.

import-error-no-name = the player has no name
import-error-in-team = the team: { $problem }
import-error-open-quote = a quotation mark (") opens a cell and is not closed
import-error-openfootball-line = { $line } is not in the form "9, Kevin Lopes, FW"
import-error-formula-in-cell = a cell is a formula with no saved result; open the file in a spreadsheet and save it again
import-error-formula-in-column = { $heading } is a formula with no saved result; open the file in a spreadsheet and save it again
import-error-extra-cells = the row has { $cells } cells, but the header has { $headings }; put quotation marks around any cell that contains the separator
import-error-too-many-points = the attributes add up to { $total } points, but the maximum is { $budget }
# $expected is one of the six that follow.
import-error-wrong-value = { $heading } is { $found }, but must be { $expected }
import-expected-shirt-number = a shirt number
import-expected-number = a number
import-expected-rating = from 0 to { $top }
import-expected-points = a whole number of points
# These must be words that data/squad-words.toml knows.
import-expected-foot = left, right or both
import-expected-measure = from { $low } to { $high } { $unit }, or include its unit

## Errors in the whole file. Each follows the file's name and a colon.

import-error-empty = is empty
import-error-side-by-side = has tables side by side; put one below the other, or each on its own sheet
import-error-no-players = has no players
import-error-no-name-column = cannot find the column with the players' names; the columns are { $headings }
import-error-no-club-column = has { $players } players and no column for their clubs, but a team can have at most { $most }
import-error-no-such-team = has no team called { $wanted }, only { $teams }
import-error-no-table = is a web page or XML with no table in it
import-error-damaged-workbook = cannot be read as a workbook ({ $cause }); save it again, or save it as CSV
import-workbook-inconsistent = its contents are inconsistent
import-error-password = has a password; save a copy without one
import-error-zip = is a zip file, but not an xlsx or ods workbook; unzip it, and import the list inside
# $what is one of the eight that follow.
import-error-unsupported = { $what }; Touchline reads team files, CSV, TSV, xlsx, xls, ods, HTML and openfootball squad lists
import-is-pdf = is a PDF
import-is-picture = is a picture
import-is-gzip = is compressed with gzip
import-is-rtf = is rich text (RTF)
import-is-database = is a database
import-is-json = is JSON
import-is-wiki = is wiki markup
import-is-binary = is not text, because it contains a zero byte

## Limits. Each follows the file's name and a colon.

import-limit-size = is over { $most } MiB, the limit for a squad list
import-limit-unpacked = unpacks to more than { $most } MiB, the limit for a workbook of its size; save the squad as CSV
import-limit-columns = has more than { $most } columns, the limit for a squad list
import-limit-cells = has more than { $most } cells, the limit for a squad list
import-limit-text = has more than { $most } MiB of text, the limit for a squad list
import-limit-rows = has more than { $most } rows, the limit for a squad list
import-limit-parts = has more than { $most } files inside it, the limit for a squad list
import-limit-nested-tables = has more than { $most } tables inside each other, the limit for a squad list
