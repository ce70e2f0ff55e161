### The Teams tab: the list, the Club and Players pages, and its dialogs.

## The list and the header

teams-none-title = No teams yet
teams-none-advice = Choose New team to create one, or Import to load a squad list.
teams-new = New team
teams-club = Club
teams-tactics = Tactics
teams-strategies = Strategies
teams-redo = Redo
# $step is one of the next five messages.
teams-undo-hint = Undo { $step }. Key: { $key }
teams-redo-hint = Redo { $step }. Key: { $key }
teams-step-unsaved = the unsaved edit
teams-step-add = adding { $team }
teams-step-delete = deleting { $team }
teams-step-edit = the edit to { $team }
teams-step-import = importing { $count } { $count ->
    [one] team
   *[other] teams
}
teams-saved = All changes saved
teams-not-saved = Not saved

## The footer

teams-not-saved-because = Not saved: { $reason }
teams-play = Play a match
teams-ready = Ready to play.
teams-keep-mine = Keep mine
teams-keep-mine-hint = Save the team as it is here. Undo restores the other program's version.
teams-try-again = Try again
teams-show-error = Show me
teams-discard = Discard
teams-discard-hint = Go back to before this edit
teams-next-players = Next: players
teams-fill-eleven = Fill up to 11 players
teams-next-tactic = Next: a tactic
teams-complete-tactic = Complete the tactic
teams-next-strategy = Next: a strategy
teams-complete-strategy = Complete the strategy
teams-needs-players = This team cannot play yet: it has { $count } of { $needed } players.
teams-needs-tactic = This team cannot play yet: it needs a tactic.
teams-needs-strategy = This team cannot play yet: it needs a strategy.
teams-tactic-is-draft = This team cannot play yet: the tactic “{ $name }” is a draft.
teams-strategy-is-draft = This team cannot play yet: the strategy “{ $name }” is a draft.

## Fields

teams-choose = Choose…
teams-name-with-draft = { $name } (draft)
teams-name-with-error = { $name } (error)
teams-correct-first = Correct the unsaved entry first
# $field is a box's label, in lower case.
teams-not-a-whole-number = { $field } must be a whole number from { $least } to { $most }

## Confirmations

teams-failed-title = Nothing was changed
teams-delete-team-title = Delete { $team }?
teams-delete-team-warning = Its players, tactics and strategies are deleted too. You can undo this until you close the app.
teams-delete-part-title = Delete “{ $name }”?
teams-delete-yes = Yes, delete
teams-delete-no = Keep
teams-delete-new-drafts = These become drafts, which cannot be played until you complete them:
teams-delete-also-changed = These change too:
teams-delete-affects-nothing = No other tactic or strategy is affected.
teams-delete-discards-entry = An unsaved entry is discarded too: { $reason }.
teams-unsaved-title = Your latest changes to { $team } are not saved
teams-unsaved-discard = Discard them
teams-unsaved-keep = Keep editing

## The Club page

teams-club-heading = The club
teams-short-name = Short name
teams-optional = Optional
teams-my-club = This is my club
teams-my-club-hint = Your club is selected by default everywhere. In its matches, the orders and the advice are for it.
teams-export = Export…
teams-kit = Kit
teams-kit-pattern = Pattern
teams-kit-shirt = Shirt
teams-kit-shirt-colour = Shirt colour
teams-kit-second = Second
teams-kit-second-colour = Second colour
teams-kit-shorts = Shorts
teams-kit-shorts-colour = Shorts colour
teams-kit-number = Number
teams-kit-number-colour = Number colour
teams-kit-shirt-adjusted = That shirt would be hard to see on the grass, so a darker or lighter shade is used.
teams-kit-number-adjusted = That number would be hard to read on that shirt, so another colour is used.
teams-colour-white = white
teams-colour-black = black
teams-colour-red = red
teams-colour-claret = claret
teams-colour-orange = orange
teams-colour-yellow = yellow
teams-colour-green = green
teams-colour-sky-blue = sky blue
teams-colour-blue = blue
teams-colour-navy = navy
teams-colour-purple = purple
teams-colour-pink = pink

## The squad table

teams-no-players-title = No players yet
teams-no-players-advice = Add them one at a time below, or choose Fill up to 11 players and rename them as you like.
teams-no-free-number = Every shirt number from 1 to 99 is taken.
teams-shirt-number = Shirt number
teams-player-name = Player name
teams-points-spent = Points spent
# $column is a column's title, in lower case.
teams-sort-by = Sort by { $column }
teams-number-taken = { $player } already wears number { $number }

## A player's card

teams-positions = Positions
teams-positions-none = Positions…
teams-positions-and-more = { $position } and { $count } more
teams-positions-hint = Pick his best position first. If you pick none, it is worked out from his attributes.
# The next two buttons share a narrow row with the points that are left.
teams-attributes = Attributes
teams-traits = Traits
teams-points-left = { $left } of { $budget } left
teams-points-over = { $over } over the { $budget }
teams-preset = Role preset
teams-preset-none = Role preset…
teams-delete-player = Delete player
teams-shirt-name = Shirt name
teams-shirt-name-hint = His last name
teams-age-hint = used in a career
teams-traits-are-free = Traits cost no points.
teams-build = Build
teams-height = Height
teams-weight = Weight
teams-centimetres = cm
teams-kilograms = kg
teams-foot = Foot
teams-trait-heading = Heading
teams-trait-intelligence = Intelligence
teams-trait-experience = Experience
teams-trait-form = Form
teams-fatigue-heading = Fatigue over a match
teams-fatigue-after = After { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}

## The New team dialog

teams-new-create = Create
teams-new-name = Team name
teams-new-name-hint = Leave empty to generate a name
teams-new-squad = Squad
teams-new-generated = Generated
teams-new-copy = A copy of { $team }
teams-new-empty = Empty
teams-new-generated-about = 18 players with { $points } points each, ready to play. { $tactic }
teams-new-copy-about = The same players, tactics and strategies.
teams-new-empty-about = No players. You add them yourself.
teams-new-strength = Strength
teams-new-amateur = Amateur
teams-new-semi-pro = Semi-pro
teams-new-professional = Professional
teams-new-top-class = Top class
teams-new-names = Names
teams-new-names-international = International
teams-new-names-brazilian = Brazilian

## The Export dialog

teams-export-title = Export the team
teams-export-team-file = Team file
teams-export-csv = Squad as CSV
teams-export-team-file-about = Everything: players, tactics, strategies and kit. It can be imported again unchanged.
teams-export-csv-about = Only the players, for a spreadsheet. It can be imported again unchanged.
teams-export-failed = Could not write the file: { $cause }
