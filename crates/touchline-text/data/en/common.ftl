### Words that many screens share.

back = Back
cancel = Cancel
close = Close
delete = Delete
duplicate = Duplicate
export = Export
import = Import
open = Open
pause = Pause
stop = Stop
undo = Undo
watch = Watch
yes = Yes
age = Age
away = Away
coach = Coach
draw = Draw
goals = Goals
home = Home
match = Match
matches = Matches
minute = Minute
name = Name
opponent = Opponent
player = Player
players = Players
points = Points
position = Position
score = Score
seed = Seed
strategy = Strategy
tactic = Tactic
team = Team
teams = Teams
level-traits = Equal traits
level-traits-hint = Heading, intelligence, experience and form count as 5 for every player, and nobody is two-footed
secret-title = Closed until full time
secret-note = A player has locked in a secret strategy. To give it up, untick Two players on the Match tab, or leave the match.
versus = { $home } v { $away }
range = { $low } to { $high }
column-played = P
column-won = W
column-drawn = D
column-lost = L
column-goals-for = GF
column-goals-against = GA
column-goal-difference = GD
column-points = Pts
count-matches = { $count } { $count ->
    [one] match
   *[other] matches
}
count-players = { $count } { $count ->
    [one] player
   *[other] players
}
count-teams = { $count } { $count ->
    [one] team
   *[other] teams
}
count-goals = { $count } { $count ->
    [one] goal
   *[other] goals
}
count-points = { $count } { $count ->
    [one] point
   *[other] points
}
count-minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
