### Choosing a team, a strategy, a seed or a file.

## Teams and strategies

picker-find-team = Find a team
picker-no-team-found = No teams found.
picker-no-strategy-ready = None ready
picker-add-strategy = Add one on the Teams tab.
picker-draft = Draft
picker-draft-because = Draft: { $problem }
picker-draft-no-strategy = Draft: it has no strategy

## Seeds

picker-seed-too-big = A seed is at most { $most }
picker-seed-invalid = A seed is a whole number from 0 up, such as 4711

## Files

picker-path = Path
picker-path-hint = File path
picker-browse = Browse…
picker-nothing-picked = Nothing was picked. If no file dialog opened, type the path.
picker-path-empty = Enter a path for the file
picker-path-is-database = { $path } is a database
picker-path-is-folder = That is a folder; add a name for the file
picker-no-folder = There is no folder { $folder }
picker-file-exists = A file with that name already exists
picker-written = Written: { $path }
picker-replace = Replace
