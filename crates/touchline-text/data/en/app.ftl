### The app's window: its tabs, its shared controls, and why it may fail to open.

## The top bar

tab-match = Match
tab-teams = Teams
tab-lab = Lab
tab-competitions = Competitions
tab-career = Career
tab-online = Online
tab-history = History
tab-lessons = Lessons
tab-clubhouse = Clubhouse
app-language = Language
app-unsaved-edit = An edit to { $team } is not saved
app-setting-not-saved = Setting not saved: { $error }

## Shared controls

app-nobody-left = Nobody is left
# $column is a column's name, in lower case.
app-sort-by = Sort by { $column }
# A tooltip that gives a keyboard shortcut.
app-shortcut = Key: { $key }
# The space bar.
app-key-space = Space
app-try-again = Try again

## Progress

app-progress-time-left = { $count } { $count ->
    [one] match
   *[other] matches
}, { $time } left
app-progress-stop-hint = The results so far are kept
app-progress-stopping = Stopping…
app-progress-done = Played { $count } { $count ->
    [one] match
   *[other] matches
} in { $time }
app-progress-stopped = Stopped after { $count } { $count ->
    [one] match
   *[other] matches
}
app-seconds = { $seconds } s
app-minutes-seconds = { $minutes } min { $seconds } s
app-hours-minutes = { $hours } h { $minutes } min

## When the database cannot be opened

app-recovery-title = Your teams and matches cannot be opened
app-recovery-backup = Backup
app-recovery-restore = Restore this backup
app-recovery-new-database = Start a new database
app-recovery-quit = Quit
app-recovery-file-kept = Either way, the current file is kept in its folder as { $name }.
app-recovery-newer = { $path } is from a newer version of Touchline. Install that version to open it.
app-recovery-damaged = { $path } is damaged, or is not a Touchline database ({ $cause }).

## When the window or the graphics fail

app-no-display = there is no display ({ $cause })
app-missing-libraries = the window needs { $libraries }, which could not be loaded; on Debian or Ubuntu, run: sudo apt install { $packages }
# $advice is one of the two messages about installing a driver.
app-no-opengl = OpenGL 3.3 or OpenGL ES 3.0 is not working ({ $cause }); { $advice }
app-no-egl = pictures are drawn through EGL, which is not working ({ $cause }); { $advice }
app-window-failed = the window failed: { $cause }
app-install-driver-linux = install a graphics driver; on Debian or Ubuntu, run: sudo apt install libgl1 libegl1 libgl1-mesa-dri
app-install-driver = install or update the graphics driver
app-display-not-answering = nothing answers at { $variable }={ $display }
app-display-not-set = neither DISPLAY nor WAYLAND_DISPLAY is set
app-driver-too-old = the driver has only version { $major }.{ $minor }
app-no-pixel-format = the driver offers no pixel format
app-no-window = no window was created
app-no-egl-device = EGL offers no device
app-system-without-egl = this system has no EGL
app-shader-did-not-compile = a shader did not compile: { $log }
app-shader-did-not-link = a shader did not link: { $log }
app-no-depth-buffer = the driver has no depth buffer of { $width } × { $height }
app-missing-glyph = the embedded font lacks a glyph
app-picture-too-large = the graphics driver cannot draw a picture of that size
